//! Play and study 2048 and gomoku in a window.
//!
//! An event becomes an `Action`, a screen's controller carries it out, and the screen's
//! view describes the next frame. Only `window`, `render` and `platform` touch the outside world.
//!
//! This library exists for the `play` program and the fuzzer; its API is not stable.

mod action;
mod app;
mod context;
mod fonts;
mod gomoku;
mod options;
mod platform;
mod render;
mod settings;
mod shelf;
mod store;
mod strings;
mod theme;
mod tiles;
mod ui;
mod window;

use std::process::ExitCode;

#[cfg(not(target_arch = "wasm32"))]
pub use app::audit::audit_save;

/// Reads the command line, opens the window, and runs until it is closed.
pub fn run() -> ExitCode {
    let options: options::Options = platform::System::options();
    let host = platform::System::start(options.saves.clone());
    match app::App::new(Box::new(host), &options) {
        Ok(app) => {
            window::run(app, options.trace);
            ExitCode::SUCCESS
        }
        Err(error) => platform::System::fail(&format!("{error:#}")),
    }
}
