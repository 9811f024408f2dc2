//! Tools that know nothing of the game.

pub(crate) mod backend;
pub(crate) mod random;
#[cfg(feature = "ai")]
pub(crate) mod stepper;
pub(crate) mod text;
pub(crate) mod vectors;
