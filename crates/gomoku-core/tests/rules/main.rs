//! The rules, the opening rules and the record tree, through the public API.

mod fouls;
mod judge;
mod notation;
mod openings;
mod record;
mod shapes;
mod support;
