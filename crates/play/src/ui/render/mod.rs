//! Paints a scene's shapes in the window.

mod atlas;
mod renderer;
mod sprites;

pub use renderer::{Renderer, window_icon};
