//! The rules and the opening rules, through the public API.

mod contest;
mod encoding;
mod fouls;
mod judge;
mod notation;
mod openings;
mod random;
#[cfg(feature = "serde")]
mod serde;
mod shapes;
mod support;
mod symmetry;
