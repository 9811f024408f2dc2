//! The n-tuple network: a sum of weights, each chosen by the tiles on a few cells.

pub(crate) mod shape;
pub(crate) mod tables;
