//! The solver as callers see it.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::stages::Question;
use super::table::MAX_ENTRIES;
use super::{SolveError, Verdict, WinBy};
use crate::eval::network::Network;
use crate::support::job::Job;
use crate::{Game, Point, Stepper};

/// A search for a forced win of the side to move. It works only while it is stepped, and its
/// tables never outgrow 48 MiB.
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
    /// The work writes its count here at the end of each step.
    nodes: Arc<AtomicU64>,
    budget: u64,
}

impl Solver {
    /// A solver with no budget: in a hard position, it works until the caller stops.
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
        let nodes = Arc::new(AtomicU64::new(0));
        let job = Job::new(question.clone().answer(network, nodes.clone()));
        Self { question, job, nodes, budget: u64::MAX }
    }

    /// Gives up after this many positions, give or take a few hundred. The same budget gives the
    /// same verdict on every machine.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { budget: nodes, ..self }
    }

    /// Orders the threats by `network`, and starts again. A network decides how soon a win is
    /// found, but never whether a claimed one holds.
    #[must_use]
    pub fn with_network(self, network: Network) -> Self {
        Self::start(self.question, network).with_nodes(self.budget)
    }

    /// Takes one [step](Stepper::advance). Gives the verdict once there is one, and from then on.
    pub fn step(&mut self) -> Option<Verdict> {
        if self.job.step().is_none() && self.nodes() >= self.budget {
            self.job = Job::Done(Verdict::Unknown);
        }
        self.job.result().cloned()
    }

    /// Steps to the verdict.
    pub fn run(&mut self) -> Verdict {
        self.run_until(|| false)
    }

    /// Steps to the verdict, or gives [`Verdict::Unknown`] once `stop` is true: pass it a look at
    /// a clock or a flag. A later call carries on from there.
    pub fn run_until(&mut self, mut stop: impl FnMut() -> bool) -> Verdict {
        loop {
            match self.step() {
                Some(verdict) => return verdict,
                None if stop() => return Verdict::Unknown,
                None => {}
            }
        }
    }

    /// The positions visited so far, those of the check included.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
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
            let solver = Solver::start(Arc::new(question), Network::built_in());
            assert!(solver.with_nodes(20_000_000).run().proof().is_some(), "{moves}");
        }
    }
}
