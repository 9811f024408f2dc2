//! Play and study 2048 and gomoku in a window.
//!
//! An event becomes an [`action::Action`], a screen's controller carries it out, and the screen's
//! view describes the next frame. Only `window`, `render` and `platform` touch the outside world.

mod action;
mod app;
mod context;
mod fonts;
mod gomoku;
mod options;
mod platform;
mod render;
mod settings;
mod store;
mod strings;
mod theme;
mod tiles;
mod ui;
mod window;

use std::process::ExitCode;

fn main() -> ExitCode {
    let (host, options) = platform::System::start();
    match app::App::new(Box::new(host), &options) {
        Ok(app) => {
            window::run(app, options.trace);
            ExitCode::SUCCESS
        }
        Err(error) => platform::System::fail(&format!("{error:#}")),
    }
}
