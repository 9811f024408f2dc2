//! Everything outside the program: storage, clock, clipboard, files, sound and locale.

#[cfg(all(unix, not(target_os = "macos")))]
mod alsa;
#[cfg(not(target_arch = "wasm32"))]
mod background;
mod event;
#[cfg(not(target_arch = "wasm32"))]
mod file_dialog;
mod host;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(not(target_arch = "wasm32"))]
mod managed;
#[cfg(not(target_arch = "wasm32"))]
pub mod memory;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod program;
mod sound;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(windows)]
pub mod windows;
#[cfg(target_os = "linux")]
pub mod x11;

pub use event::{Chord, Chosen, Event, Key, WASD};
pub use host::{Desktop, Entry, FILE_LIMIT, Host, Services, check_size};
#[cfg(not(target_arch = "wasm32"))]
pub use native::Native as System;
pub use program::{Allowance, News, Program};
pub use sound::Sound;
#[cfg(target_arch = "wasm32")]
pub use web::Web as System;
