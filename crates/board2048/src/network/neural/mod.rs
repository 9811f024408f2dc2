//! The neural network: a few cells choose a row of channels, and two small layers read their sum.

pub(crate) mod features;
mod file;
pub(crate) mod layers;
pub(crate) mod net;
