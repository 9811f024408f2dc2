//! Proves forced wins: by fours with iterative deepening, by threats with proof numbers.

mod defences;
mod extract;
mod fours;
mod numbers;
mod prover;
mod table;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::support::job::Job;
use crate::{Game, Point, Proof};
use prover::Prover;

/// The kind of win to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WinBy {
    /// Every move is a four (VCF). The win found is a shortest one.
    Fours,
    /// Every move is a four or threatens a win by fours (VCT). A shortest win by fours is looked
    /// for first; any other win need not be the shortest.
    Threats,
}

/// What a [`Solver`] has found.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// The side to move wins. The proof has passed [`Proof::check`].
    Win(Proof),
    /// There is no win of the kind asked for. There may be one with a quiet move.
    NoWin,
    /// The budget ran out.
    Unknown,
}

impl Verdict {
    /// The proof, if it is a win.
    pub fn proof(&self) -> Option<&Proof> {
        match self {
            Self::Win(proof) => Some(proof),
            Self::NoWin | Self::Unknown => None,
        }
    }
}

/// Why there is nothing to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The game has an outcome already.
    #[error("the game is over")]
    GameOver,
    /// The opening rule has steps to go, so the players may yet change colours.
    #[error("the opening is not over")]
    Opening,
}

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
    job: Job<Verdict>,
    nodes: Arc<AtomicU64>,
    budget: u64,
}

impl Solver {
    /// A solver with no budget: in a hard position, it works until the caller stops.
    ///
    /// # Errors
    /// If the game is over, or its opening is not.
    pub fn new(game: &Game, by: WinBy) -> Result<Self, SolveError> {
        Self::starting_with(game, by, None)
    }

    /// With a `first` move, looks only for a win by threats that starts with it.
    pub(crate) fn starting_with(
        game: &Game,
        by: WinBy,
        first: Option<Point>,
    ) -> Result<Self, SolveError> {
        Self::start(game, by, first, table::SLOTS)
    }

    fn start(
        game: &Game,
        by: WinBy,
        first: Option<Point>,
        slots: usize,
    ) -> Result<Self, SolveError> {
        if game.outcome().is_some() {
            return Err(SolveError::GameOver);
        }
        if game.opening_step().is_some() {
            return Err(SolveError::Opening);
        }
        let (game, nodes) = (game.clone(), Arc::new(AtomicU64::new(0)));
        let counter = nodes.clone();
        let work = async move { Prover::new(&game, counter, slots).solve(&game, by, first).await };
        Ok(Self { job: Job::new(work), nodes, budget: u64::MAX })
    }

    /// Gives up after this many positions, give or take a few hundred. The same budget gives the
    /// same verdict on every machine.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { budget: nodes, ..self }
    }

    /// Visits a few hundred positions, well under a millisecond's work. Gives the verdict once
    /// there is one, and from then on.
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
            let solver = Solver::start(&game(rules, moves), WinBy::Threats, None, 64).unwrap();
            assert!(solver.with_nodes(20_000_000).run().proof().is_some(), "{moves}");
        }
    }
}
