//! Small tools that know nothing of the game.

pub(crate) mod excerpt;
#[cfg(feature = "engine")]
pub(crate) mod job;
pub(crate) mod mix;
#[cfg(feature = "engine")]
pub(crate) mod simd;
