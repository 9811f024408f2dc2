//! Matches, self-play and training.

#[cfg(target_os = "linux")]
mod huge_pages;

fn main() -> std::process::ExitCode {
    lab::main()
}
