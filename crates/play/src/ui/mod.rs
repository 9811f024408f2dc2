//! Widgets and painting, with no knowledge of any game or screen.
//!
//! A view describes a frame to a [`Ui`], which collects it as a [`Scene`]. Widgets are generic over
//! the [`Message`] that they send. Only `render` needs a window, so tests can press the buttons of
//! every screen.

mod containers;
mod editor;
pub mod fonts;
mod frame;
mod geometry;
mod icon;
mod input;
pub mod render;
mod scene;
pub mod theme;
mod timeline;
mod widgets;

pub use editor::{Edit, Editor, TEXT_LIMIT};
pub use fonts::Style;
pub use frame::{Align, Ui};
pub use geometry::{BAR, Column, GAP, Stage, inset, split, square};
pub use icon::Icon;
pub use input::{Input, SLOP};
pub use scene::{Behaviour, Control, Gesture, Message, Scene, Shape};
pub use widgets::{Button, ROW};
