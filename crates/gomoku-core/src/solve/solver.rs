//! The solver as callers see it.

use std::fmt;
use std::sync::Arc;

use std::time::Duration;

use super::progress::SharedProgress;
use super::stages::Question;
use super::table::MAX_ENTRIES;
use super::{SolveError, Verdict, WinBy};
use crate::eval::network::Network;
use crate::support::job::Job;
use crate::{Game, Point, Proof, Stepper};

/// The most nodes spent on shortening a proof, however large the budget.
const MOST_SHORTENING: u64 = 20_000_000;

/// A search for a forced win of the side to move. It works only while it is stepped, and its
/// tables never outgrow 48 MiB, or 56 with [`WinBy::AnyMoves`].
///
/// ```
/// use gomoku_core::{Game, Rules, Solver, WinBy, parse_moves};
///
/// let game = Game::from_moves(Rules::standard(), parse_moves("h8 a1 i8 a3 j9 o15 j10 o13")?)?;
/// let verdict = Solver::new(&game, WinBy::Threats)?.with_nodes(100_000).run();
/// let proof = verdict.proof().ok_or("no win")?;
/// proof.check(&game)?;
/// assert!(game.is_legal(proof.point()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    question: Arc<Question>,
    job: Job<Verdict>,
    progress: SharedProgress,
    budget: u64,
    /// How much of the budget may go on after the first proof.
    shortening: u64,
}

impl Solver {
    /// A solver with no budget: in a hard position, it works until the caller stops. It gives the
    /// first win that it proves.
    ///
    /// # Errors
    /// If the game is over, or its opening is not.
    pub fn new(game: &Game, by: WinBy) -> Result<Self, SolveError> {
        Self::starting_with(game, by, None, Network::built_in())
    }

    /// With a `first` move, looks only for a win by threats that starts with it.
    pub(crate) fn starting_with(
        game: &Game,
        by: WinBy,
        first: Option<Point>,
        network: Network,
    ) -> Result<Self, SolveError> {
        if game.outcome().is_some() {
            return Err(SolveError::GameOver);
        }
        if game.opening_step().is_some() {
            return Err(SolveError::Opening);
        }
        let question = Question { game: game.clone(), by, first, table_entries: MAX_ENTRIES };
        Ok(Self::start(Arc::new(question), network))
    }

    fn start(question: Arc<Question>, network: Network) -> Self {
        let progress = SharedProgress::default();
        let job = Job::new(question.clone().answer(network, progress.clone()));
        Self { question, job, progress, budget: u64::MAX, shortening: 0 }
    }

    /// Gives up after this many positions, give or take a few hundred. The same budget gives the
    /// same verdict on every machine.
    ///
    /// After a first proof, what is left of the budget goes on finding a shorter one, up to 20 million
    /// positions. `u64::MAX` counts as no budget.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        let shortening = if nodes == u64::MAX { 0 } else { MOST_SHORTENING };
        Self { budget: nodes, shortening, ..self }
    }

    /// Spends at most this many positions after the first proof.
    pub(crate) fn with_shortening(self, nodes: u64) -> Self {
        Self { shortening: nodes, ..self }
    }

    /// Orders the threats by `network`, and starts again. A network decides how soon a win is
    /// found, but never whether a claimed one holds.
    #[must_use]
    pub fn with_network(self, network: Network) -> Self {
        Self {
            budget: self.budget,
            shortening: self.shortening,
            ..Self::start(self.question, network)
        }
    }

    /// Takes one [step](Stepper::advance). Gives the verdict once there is one, and from then on.
    pub fn step(&mut self) -> Option<Verdict> {
        if self.job.step().is_none() && self.is_spent() {
            self.job = Job::Done(self.verdict_so_far());
        }
        self.job.result().cloned()
    }

    fn is_spent(&self) -> bool {
        let progress = self.progress.lock();
        let since_proof = progress.nodes - progress.nodes_at_first_proof;
        // A win by fours is promised to be a shortest one, which takes little longer.
        let is_short_enough = self.question.by != WinBy::Fours && since_proof >= self.shortening;
        progress.nodes >= self.budget || progress.proof.is_some() && is_short_enough
    }

    fn verdict_so_far(&self) -> Verdict {
        let may_be_longer = self.question.by != WinBy::Fours;
        let proof = self.proof().filter(|_| may_be_longer || self.is_shortest());
        proof.map_or(Verdict::Unknown, Verdict::Win)
    }

    /// Steps to the verdict.
    pub fn run(&mut self) -> Verdict {
        self.run_until(|| false)
    }

    /// Steps to the verdict, or until `stop` is true: pass it a look at a clock or a flag. It then
    /// gives the best win so far, or [`Verdict::Unknown`], and a later call carries on from there.
    /// A win by fours counts only once it is known to be the shortest.
    pub fn run_until(&mut self, mut stop: impl FnMut() -> bool) -> Verdict {
        loop {
            match self.step() {
                Some(verdict) => return verdict,
                None if stop() => return self.verdict_so_far(),
                None => {}
            }
        }
    }

    /// The positions visited so far, those of the check included.
    pub fn nodes(&self) -> u64 {
        self.progress.lock().nodes
    }

    /// The shortest win proved so far. There can be one before the verdict.
    pub fn proof(&self) -> Option<Proof> {
        self.progress.lock().proof.clone()
    }

    /// Whether there is a win, and every shorter one of the kind asked for has been ruled out.
    pub fn is_shortest(&self) -> bool {
        self.progress.lock().is_shortest
    }
}

impl Stepper for Solver {
    type Output = Verdict;

    fn advance(&mut self, _: Duration) -> Option<Verdict> {
        self.step()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("nodes", &self.nodes()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;
    use crate::eval::position::tests::game;

    #[test]
    fn a_table_that_forgets_most_of_the_search_still_yields_proofs() {
        // Each is a win by threats in 11 plies.
        for (rules, moves) in [
            (Rules::freestyle(), "i6j5f9g10f7h9i8h10h7i10"),
            (Rules::freestyle(), "f10j7e7j9k5g5f7k8"),
            (Rules::freestyle(), "f7h8h11f8h7h5g8g9"),
            (Rules::standard(), "g6j9k8i8e8j7j5j10j8"),
            (Rules::standard(), "f6j5k8g6i11i6j9i4i10l7k6"),
            (Rules::standard(), "f10e11g9j7k9k8e9g10f8i6h5h9i8j5"),
            (Rules::renju(), "f10h6j9g9e7e10i10g8h11g12i9f11d9g7g6i12j11"),
            (Rules::renju(), "h9j11i6k11i7j12i8i9j7k6"),
            (Rules::renju(), "j8k7e10k6f5f9f11j6d9c8e8i6l6"),
        ] {
            let game = game(rules, moves);
            let question = Question { game, by: WinBy::Threats, first: None, table_entries: 64 };
            let solver =
                Solver::start(Arc::new(question), Network::built_in()).with_nodes(20_000_000);
            assert!(solver.with_shortening(0).run().proof().is_some(), "{moves}");
        }
    }
}
