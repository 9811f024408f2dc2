//! What a student of the game wants from the engine and the solver together.

mod maker;
mod puzzle;
mod review;

pub use maker::PuzzleMaker;
pub use puzzle::{Attempt, Grade, Judgement, Puzzle};
pub use review::{Review, ReviewedMove};

use std::time::Duration;

use crate::support::job::pause;
use crate::{Game, Point, Proof, Report, Search, Solver, ThinkError, Verdict, WinBy};

/// The memory of the engines that these tools keep for themselves.
const ENGINE_MEMORY: usize = 4 << 20;

/// Steps a search with a node limit to its end. `None` if it did not start.
async fn think(search: Result<Search, ThinkError>) -> Option<Report> {
    let mut search = search.ok()?;
    while !search.step(Duration::ZERO) {
        pause().await;
    }
    pause().await;
    Some(search.report())
}

/// Steps a solver to its verdict. A game that it refuses has no win.
async fn solve(game: &Game, by: WinBy, first: Option<Point>, nodes: u64) -> Verdict {
    let Ok(solver) = Solver::starting_with(game, by, first) else { return Verdict::NoWin };
    let mut solver = solver.with_nodes(nodes);
    loop {
        let verdict = solver.step();
        pause().await;
        if let Some(verdict) = verdict {
            return verdict;
        }
    }
}

/// The solver's `verdict` as a proof. If the engine's `report` has a quicker win, or the only one,
/// the solver tries that move too.
async fn best_proof(game: &Game, verdict: Verdict, report: &Report, nodes: u64) -> Option<Proof> {
    let proof = verdict.proof().cloned();
    let is_quicker = |plies| proof.as_ref().is_none_or(|proof| plies < proof.plies());
    if !report.score().win_in().is_some_and(is_quicker) {
        return proof;
    }
    let other = solve(game, WinBy::Threats, Some(report.best()), nodes).await;
    other.proof().filter(|other| is_quicker(other.plies())).cloned().or(proof)
}
