//! The player and its settings.

use super::{Advice, Search};
use crate::{Board, Direction, Exact, Network, Odds, Rules};

/// A player and adviser: expectimax over a learned [`Network`] on 4×4, and over rules of thumb on
/// other sizes. It plays to survive, which is how scores grow.
///
/// It holds only settings, so it is cheap to clone and to share between threads, and the same
/// board always gets the same advice. The move that it picks may change between versions.
///
/// ```
/// use board2048::{Ai, Board, Direction};
///
/// let board: Board = "4 8 16 32/8 16 32 64/128 32 64 128/256 512 1024 0".parse()?;
/// let advice = Ai::new().advise(&board);
/// assert_eq!(advice.value(Direction::Up), None); // not legal
/// assert!(advice.best().is_some_and(|best| board.slide(best).is_some()));
/// # Ok::<(), board2048::ParseBoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ai {
    network: Option<Network>,
    exact: Option<Exact>,
    effort: u32,
    fours: Odds,
}

impl Ai {
    /// The effort of a new AI.
    pub const DEFAULT_EFFORT: u32 = 4000;

    /// An AI with the built-in network; without the feature `weights`, with none.
    pub fn new() -> Self {
        let ai = Self::without_network();
        #[cfg(feature = "weights")]
        let ai = ai.with_network(Network::built_in());
        ai
    }

    /// An AI that judges every size by rules of thumb, until it is given a network.
    pub const fn without_network() -> Self {
        Self { network: None, exact: None, effort: Self::DEFAULT_EFFORT, fours: Odds::STANDARD }
    }

    /// This AI, judging 4×4 boards with `network`.
    #[must_use]
    pub fn with_network(self, network: Network) -> Self {
        Self { network: Some(network), ..self }
    }

    /// This AI, answering from `exact` for every board that it has values for. Solve it with the
    /// odds of the game that is played.
    #[must_use]
    pub fn with_exact(self, exact: Exact) -> Self {
        Self { exact: Some(exact), ..self }
    }

    /// This AI, answering exactly for all of `boards` or else for none, so that values compare.
    pub(crate) fn alike_for(mut self, mut boards: impl Iterator<Item = Board>) -> Self {
        self.exact.take_if(|exact| boards.any(|board| Advice::exact(exact, &board).is_none()));
        self
    }

    /// This AI, with a limit on the boards that it judges for one move. A large board counts as
    /// several, and a search stops early when the choice is clear or little is at stake. At 0 it
    /// judges each legal move once and does not search. A search takes about ten bytes for each
    /// unit, and at most 16 MB.
    #[must_use]
    pub fn with_effort(self, effort: u32) -> Self {
        Self { effort, ..self }
    }

    /// This AI, expecting 4s as often as `rules` spawn them.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { fours: rules.fours(), ..self }
    }

    /// The limit set by [`with_effort`](Self::with_effort).
    pub const fn effort(&self) -> u32 {
        self.effort
    }

    /// The best move; `None` if the game is over.
    pub fn choose(&self, board: &Board) -> Option<Direction> {
        self.advise(board).best()
    }

    /// The value of every move.
    pub fn advise(&self, board: &Board) -> Advice {
        let mut search = self.start(board);
        while !search.step() {}
        search.advice()
    }

    /// Begins a search that the caller steps, for a program that must not block.
    pub fn start(&self, board: &Board) -> Search {
        match self.exact.as_ref().and_then(|exact| Advice::exact(exact, board)) {
            Some(advice) => Search::known(advice),
            None => Search::new(self.network.as_ref(), board, self.fours, self.effort),
        }
    }
}

impl Default for Ai {
    fn default() -> Self {
        Self::new()
    }
}
