//! The shell, which alone knows all the screens, and the window that it runs in.

#[cfg(not(target_arch = "wasm32"))]
pub mod audit;
mod engine_list;
mod events;
mod link;
mod mounted;
pub mod options;
mod overlays;
mod page;
mod router;
mod saving;
mod shell;
#[cfg(test)]
mod tests;
mod top_bar;
pub mod window;

pub use shell::App;
