//! The rules and the opening rules, through the public API.

mod fouls;
mod judge;
mod notation;
mod openings;
#[cfg(feature = "serde")]
mod serde;
mod shapes;
mod support;
mod symmetry;
