//! What every screen is built on: its contract with the shell, the saves, and the settings.

pub mod adviser;
pub mod choices;
mod context;
mod engines;
pub mod notation;
mod pace;
mod screen;
mod settings;
mod shelf;
pub mod solving;
pub mod store;
mod tile_ai;
mod transition;

pub use context::{COURTESY, Context, Notice};
pub use engines::{AnalysisOptions, Engines, Listed, ProgramId};
pub use pace::Pace;
pub use screen::{Screen, ScreenCommand, ScreenUi, Signal};
pub use settings::Settings;
pub use shelf::{Shelf, Shelved};
pub use tile_ai::Absence;
pub use transition::{Prompt, Route, Transition};
