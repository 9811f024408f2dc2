//! Play and study 2048 and gomoku in a window.
//!
//! The folders are layers, and each uses only those before it: `platform` and `strings`, `ui`,
//! `boards`, `common`, `screens`, `app`. An event becomes a screen's command, the screen carries it
//! out and says what should happen next, and its view describes the next frame.
//!
//! This library exists for the `play` program and the fuzzer; its API is not stable.

mod app;
mod boards;
mod common;
mod platform;
mod screens;
mod strings;
mod ui;

use std::process::ExitCode;

#[cfg(not(target_arch = "wasm32"))]
pub use app::audit::{audit_paste, audit_save};

/// Reads the command line, opens the window, and runs until it is closed.
pub fn run() -> ExitCode {
    let options: app::options::Options = platform::System::options();
    let host = platform::System::start(options.saves.clone());
    match app::App::new(Box::new(host), &options) {
        Ok(app) => {
            app::window::run(app, options.trace);
            ExitCode::SUCCESS
        }
        Err(error) => platform::System::fail(&format!("{error:#}")),
    }
}
