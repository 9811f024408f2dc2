//! The engine and the solver, for work that is itself stepped.

use std::time::Duration;

use crate::support::job::yield_now;
use crate::{
    Engine, Game, Network, Point, Proof, Report, Search, Solver, ThinkError, Verdict, WinBy,
};

const ENGINE_MEMORY: usize = 4 << 20;
/// The nodes that go on shortening a proof while somebody waits for it.
const SHORTENING: u64 = 50_000;

/// An engine that is small enough for each review or puzzle to keep its own.
pub(super) fn small_engine(network: &Network) -> Engine {
    Engine::with_memory(ENGINE_MEMORY).with_network(network.clone())
}

/// Steps a search with a node limit to its end. `None` if it did not start.
pub(super) async fn think(search: Result<Search, ThinkError>) -> Option<Report> {
    let mut search = search.ok()?;
    while !search.step(Duration::ZERO) {
        yield_now().await;
    }
    yield_now().await;
    Some(search.report())
}

/// Steps a solver to its verdict.
pub(super) async fn finish(solver: &mut Solver) -> Verdict {
    loop {
        let verdict = solver.step();
        yield_now().await;
        if let Some(verdict) = verdict {
            return verdict;
        }
    }
}

/// Starts solvers that all have the same network and budget.
pub(super) struct Solvers<'a> {
    pub(super) network: &'a Network,
    pub(super) nodes: u64,
}

impl Solvers<'_> {
    /// Steps a solver to its verdict. With a `first` move, the win must start with it. A game that
    /// the solver refuses has no win.
    pub(super) async fn solve(&self, game: &Game, by: WinBy, first: Option<Point>) -> Verdict {
        self.run(game, by, first, SHORTENING).await
    }

    /// Whether a win by threats starts with `first`, for a caller to whom its length is nothing.
    pub(super) async fn decide(&self, game: &Game, first: Point) -> Verdict {
        self.run(game, WinBy::Threats, Some(first), 0).await
    }

    async fn run(&self, game: &Game, by: WinBy, first: Option<Point>, shortening: u64) -> Verdict {
        let Ok(solver) = Solver::starting_with(game, by, first, self.network.clone()) else {
            return Verdict::NoWin;
        };
        finish(&mut solver.with_nodes(self.nodes).with_shortening(shortening)).await
    }

    /// The solver's `verdict` as a proof. If the engine's `report` has a quicker win, or the only
    /// one, the solver tries that move too.
    pub(super) async fn best_proof(
        &self,
        game: &Game,
        verdict: Verdict,
        report: &Report,
    ) -> Option<Proof> {
        let proof = verdict.proof().cloned();
        let is_quicker = |plies| proof.as_ref().is_none_or(|proof| plies < proof.plies());
        if !report.score().win_in().is_some_and(is_quicker) {
            return proof;
        }
        let other = self.solve(game, WinBy::Threats, Some(report.best())).await;
        other.proof().filter(|other| is_quicker(other.plies())).cloned().or(proof)
    }
}
