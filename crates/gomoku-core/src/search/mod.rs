//! Alpha-beta search, ordered and pruned by the network's policy.
//!
//! The search is an `async fn` only so that it can be suspended: it yields every so many nodes,
//! and whoever polls it decides whether it goes on. To stop it is to drop it.

mod alpha_beta;
mod fours;
mod history;
mod picker;
mod root;
mod table;
mod tuning;
pub(crate) mod value;
mod worker;

pub(crate) use root::{Progress, Task, root_moves};
pub(crate) use table::Table;
pub use tuning::Tuning;
pub(crate) use worker::{Blur, Shared, Worker};
