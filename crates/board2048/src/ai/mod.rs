//! The built-in player.

mod deepening;
mod expectimax;
mod space;
mod table;

use std::fmt;

use deepening::{Deepening, Work};
use space::Heuristic;

use crate::network::position::Position;
use crate::simd::{Kernel, Vector, dispatch};
use crate::{Board, Direction, Directions, Network, Odds, Rules, Size};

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
        Self { network: None, effort: Self::DEFAULT_EFFORT, fours: Odds::STANDARD }
    }

    /// This AI, judging 4×4 boards with `network`.
    #[must_use]
    pub fn with_network(self, network: Network) -> Self {
        Self { network: Some(network), ..self }
    }

    /// This AI, with a limit on the boards that it judges for one move. A large board counts as
    /// several, and a search stops early when the choice is clear. At 0 it judges each legal move
    /// once and does not search. A search takes about two bytes for each unit, and at most 16 MB.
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
        Search(dispatch(Begin(self, board)))
    }
}

impl Default for Ai {
    fn default() -> Self {
        Self::new()
    }
}

/// What an [`Ai`] thinks of the four moves of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    legal: Directions,
    values: [f32; 4],
    depth: u32,
    effort: u64,
}

impl Advice {
    /// The move with the highest value; `None` if the game is over.
    pub fn best(&self) -> Option<Direction> {
        let value = |direction: Direction| self.values[direction as usize];
        self.legal.iter().reduce(|best, next| if value(next) > value(best) { next } else { best })
    }

    /// The value of a move, from 0 for a certain loss to 1 for safety; `None` if it is not legal.
    ///
    /// With a network it estimates the chance of lasting another 2,000 moves or so (a random number
    /// with that mean) when playing on without search. Rules of thumb give only a rough figure on
    /// the same scale.
    pub fn value(&self, direction: Direction) -> Option<f32> {
        self.legal.contains(direction).then(|| self.values[direction as usize].clamp(0.0, 1.0))
    }

    /// The most moves that the search looked ahead, the first included.
    pub const fn depth(&self) -> u32 {
        self.depth
    }

    /// The effort that was spent, in the units of [`Ai::with_effort`].
    pub const fn effort(&self) -> u64 {
        self.effort
    }
}

/// A search in progress, from [`Ai::start`]. To stop it, take its advice and drop it.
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
    Learned(Box<Deepening<Network>>),
    Heuristic(Box<Deepening<Heuristic>>),
}

impl Search {
    /// The effort of one step.
    const SLICE: u32 = 2000;

    /// Works for about a fifth of a millisecond. Returns whether the search has finished.
    pub fn step(&mut self) -> bool {
        match &mut self.0 {
            Kind::Learned(search) => {
                dispatch(Work(search, Self::SLICE));
                search.is_finished()
            }
            Kind::Heuristic(search) => {
                dispatch(Work(search, Self::SLICE));
                search.is_finished()
            }
        }
    }

    /// The advice so far. It covers every legal move, even before the first step.
    pub fn advice(&self) -> Advice {
        match &self.0 {
            Kind::Learned(search) => search.advice,
            Kind::Heuristic(search) => search.advice,
        }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Search").field(&self.advice()).finish()
    }
}

struct Begin<'a>(&'a Ai, &'a Board);

impl Kernel for Begin<'_> {
    type Output = Kind;

    #[inline(always)]
    fn run<V: Vector>(self) -> Kind {
        let Self(&Ai { ref network, effort, fours }, board) = self;
        let (legal, size) = (board.legal_moves(), board.size());
        match network {
            Some(network) if size == Size::STANDARD => {
                let position = Position::lowered(board);
                let search = Deepening::new::<V>(network.clone(), position, legal, fours, effort);
                Kind::Learned(Box::new(search))
            }
            _ => {
                let search = Deepening::new::<V>(Heuristic(size), *board, legal, fours, effort);
                Kind::Heuristic(Box::new(search))
            }
        }
    }
}
