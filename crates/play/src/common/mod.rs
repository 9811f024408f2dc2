//! What every screen is built on: its contract with the shell, the saves, and the settings.

pub mod choices;
mod context;
mod engines;
pub mod notation;
mod screen;
mod settings;
mod shelf;
pub mod solving;
pub mod store;
mod tile_ai;
mod transition;

pub use context::{COURTESY, Context, Notice};
pub use engines::{AnalysisOptions, Engines, Listed, ProgramId};
pub use screen::{Pace, Screen, ScreenCommand, ScreenUi, Signal};
pub use settings::Settings;
pub use shelf::{Shelf, Shelved};
pub use tile_ai::{Absence, TileAi};
pub use transition::{Prompt, Route, Transition};
