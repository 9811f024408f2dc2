//! What the searches know about a position without searching: the patterns of its lines, the
//! threats that those make, and the network's value and policy.

pub(crate) mod network;
pub(crate) mod pattern;
pub(crate) mod position;
