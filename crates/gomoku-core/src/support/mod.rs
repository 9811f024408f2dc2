//! Small tools that know nothing of the game.

#[cfg(feature = "engine")]
pub(crate) mod backend;
pub(crate) mod excerpt;
#[cfg(feature = "engine")]
pub(crate) mod job;
pub(crate) mod mix;
#[cfg(feature = "engine")]
pub(crate) mod stepper;
