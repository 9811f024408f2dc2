//! Play and study 2048 and gomoku in a window.

fn main() -> std::process::ExitCode {
    play::run()
}
