//! What a solver is asked, and what it answers.

use crate::Proof;

/// The kind of win to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WinBy {
    /// Every move is a four (VCF). The win found is a shortest one. A longer one is usually known
    /// sooner, to [`Solver::proof`](crate::Solver::proof).
    Fours,
    /// Every move is a four or threatens a win by fours (VCT). A solver with a budget goes on
    /// to look for the shortest.
    Threats,
    /// Any moves, quiet ones too. It can never deny a win, so its verdict is not
    /// [`Verdict::NoWin`], and with no win to find it searches on and on: give it a budget.
    AnyMoves,
}

/// What a [`Solver`](crate::Solver) has found.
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
