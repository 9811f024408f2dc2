//! The rules, the opening rules, records and their formats, through the public API.

#[cfg(feature = "formats")]
mod formats;
mod fouls;
mod judge;
mod notation;
mod openings;
mod record;
#[cfg(feature = "serde")]
mod serde;
mod shapes;
mod support;
mod symmetry;
