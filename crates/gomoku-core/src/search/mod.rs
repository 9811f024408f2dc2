//! Principal variation search, ordered and pruned by the network's policy.
//!
//! | File | Step |
//! |---|---|
//! | `deepening` | Iterative deepening and aspiration windows at the root |
//! | `entering` | What settles a node before any move is tried: the table, pruning, fours |
//! | `evaluation` | The network's value, and how the search adjusts it |
//! | `alpha_beta` | The loop over a node's moves |
//! | `ordering` | How likely each of those is to be best |
//! | `selectivity` | Which moves are skipped, reduced or extended |
//! | `fours` | The quiescence search, by fours |
//!
//! The search is an `async fn` only so that it can be suspended: it yields every so many nodes,
//! and whoever polls it decides whether it goes on. To stop it is to drop it.

mod alpha_beta;
mod cache_lines;
mod context;
mod correction;
mod deepening;
mod effort;
mod entering;
mod evaluation;
mod experience;
mod fours;
mod history;
mod logarithm;
mod memory;
mod node;
mod ordering;
mod path;
mod picker;
mod principal;
mod ranking;
mod root_moves;
mod selectivity;
mod shortlist;
mod table;
mod task;
mod tuning;
pub(crate) mod value;
mod worker;

pub(crate) use memory::Memory;
pub(crate) use root_moves::{allowed_cells, root_moves};
pub(crate) use task::{Noise, Progress, Shared, Task};
pub use tuning::Tuning;
pub(crate) use worker::Worker;
