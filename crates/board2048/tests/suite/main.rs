//! The library, through its public API.

mod common;
mod exact;
mod game;
mod packed;
mod reference;
mod replay;
mod slide;
mod spawn;
mod text;
