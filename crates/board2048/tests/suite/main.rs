//! The library, through its public API.

#[cfg(feature = "weights")]
mod ai;
mod batch;
mod common;
mod drill;
mod exact;
mod game;
#[cfg(feature = "formats")]
mod import;
#[cfg(feature = "ai")]
mod network;
mod packed;
mod reference;
mod replay;
#[cfg(feature = "weights")]
mod review;
mod slide;
mod spawn;
mod text;
