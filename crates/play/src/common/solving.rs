//! Stepping the solver while somebody waits for it.

use gomoku_core::{Solver, Verdict};

/// Past this many positions, a win that has been found is better than a wait for a shorter one.
const PATIENCE: u64 = 1_000_000;

pub fn step(solver: &mut Solver) -> Option<Verdict> {
    solver
        .step()
        .or_else(|| solver.proof().filter(|_| solver.nodes() >= PATIENCE).map(Verdict::Win))
}
