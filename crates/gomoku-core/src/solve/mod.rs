//! Proves forced wins: by fours with iterative deepening, and by threats with proof numbers.
//!
//! | File | Job |
//! |---|---|
//! | `stages` | The order in which the searches below are tried |
//! | `fours`, `failures` | The complete search by fours, and its table |
//! | `quick_fours` | The quick search by fours, which every node of the search by threats makes |
//! | `threats`, `table` | Depth-first proof-number search, and its table |
//! | `expansion`, `defences` | The moves of a node of that search |
//! | `proof_number`, `ordering` | Its arithmetic, and the first numbers that the network gives |
//! | `extract` | Reads the proof out of the table |
//! | `guided`, `replay` | Quiet moves: the engine chooses them, and one proof is adapted to every reply |
//! | `shorten` | Looks for ever shorter proofs |
//! | `progress`, `publish` | What the caller sees between steps, and the check that comes first |

mod defences;
mod expansion;
mod extract;
mod failures;
mod fours;
mod guided;
mod history;
mod ordering;
mod progress;
mod proof_number;
mod prover;
mod publish;
mod quick_fours;
mod replay;
mod shorten;
mod solver;
mod stages;
mod table;
mod threats;
mod verdict;

pub use solver::Solver;
pub use verdict::{SolveError, Verdict, WinBy};
