//! Play and study 2048 and gomoku in a window.

// Windows would otherwise open a console beside the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    play::run()
}
