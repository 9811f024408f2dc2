//! What a stone on an empty point would make, tabulated for every line and rule.
//!
//! A point sees eight [`Ray`]s. Two opposite rays make a line, which has a [`Pattern`] such as
//! "open three", and a point's four patterns add up to its [`Threats`], such as "four-three".
//!
//! The tables only speak of fives that run through the point itself. Those depend on nothing
//! farther than five steps away, so the verdicts are exact under every rule.

mod kinds;
mod ray;
mod ray_pair;
mod role;
mod tables;
mod threats;

pub(crate) use kinds::{LINE_SHAPES, Pattern};
pub(crate) use ray::Ray;
pub use role::Role;
pub(crate) use tables::{LineCode, Tables};
pub(crate) use threats::Threats;
