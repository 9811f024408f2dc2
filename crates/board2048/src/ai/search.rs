//! A search that the caller steps.

use std::fmt;
use std::time::Duration;

use fearless_simd::{Level, dispatch};

use super::Advice;
use super::deepening::Deepening;
use super::heuristic::Heuristic;
use crate::network::position::Position;
use crate::{Board, Direction, Network, Odds, Size, Stepper};

/// A search in progress, from [`Ai::start`](crate::Ai::start). To stop it, take its advice and drop it.
///
/// ```
/// use board2048::{Ai, Game, Rules};
///
/// let (ai, game) = (Ai::new(), Game::new(Rules::default(), 1));
/// let mut search = ai.start(game.board());
/// while !search.step() {
///     // Draw a frame, or give up and use the advice so far.
///     assert!(search.advice().best().is_some());
/// }
/// assert_eq!(search.advice(), ai.advise(game.board()));
/// ```
pub struct Search(Kind);

enum Kind {
    Learned { search: Box<Deepening<Network>>, level: Level, book_move: Option<Direction> },
    Heuristic(Box<Deepening<Heuristic>>),
    Known(Advice),
}

impl Search {
    /// The effort of one step.
    const SLICE: u32 = 2000;

    /// A search that has already finished.
    pub(super) fn known(advice: Advice) -> Self {
        Self(Kind::Known(advice))
    }

    pub(super) fn new(network: Option<&Network>, board: &Board, fours: Odds, effort: u32) -> Self {
        let legal = board.legal_moves();
        Self(match network {
            Some(network) if board.size() == Size::STANDARD => {
                let level = network.0.backend.level();
                let position = Position::lowered(board.standard_exponents());
                let search = dispatch!(level, simd => {
                    Deepening::new(simd, network.clone(), position, legal, fours, effort)
                });
                let book_move = network.0.book.best(position).filter(|_| fours == Odds::STANDARD);
                Kind::Learned { search: Box::new(search), level, book_move }
            }
            _ => {
                let space = Heuristic(board.size());
                let search = dispatch!(Level::new(), simd => {
                    Deepening::new(simd, space, *board, legal, fours, effort)
                });
                Kind::Heuristic(Box::new(search))
            }
        })
    }

    /// Works for about a fifth of a millisecond. Returns whether the search has finished.
    pub fn step(&mut self) -> bool {
        match &mut self.0 {
            Kind::Learned { search, level, .. } => {
                dispatch!(*level, simd => search.work(simd, Self::SLICE))
            }
            Kind::Heuristic(search) => {
                dispatch!(Level::new(), simd => search.work(simd, Self::SLICE))
            }
            Kind::Known(_) => true,
        }
    }

    /// The advice so far. It covers every legal move, even before the first step.
    pub fn advice(&self) -> Advice {
        match &self.0 {
            Kind::Learned { search, book_move, .. } => search.advice.favouring(*book_move),
            Kind::Heuristic(search) => search.advice,
            Kind::Known(advice) => *advice,
        }
    }
}

impl Stepper for Search {
    type Output = Advice;

    fn advance(&mut self, _: Duration) -> Option<Advice> {
        self.step().then(|| self.advice())
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Search").field(&self.advice()).finish()
    }
}
