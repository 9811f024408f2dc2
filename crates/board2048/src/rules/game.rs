//! A seeded game, with its history.

use crate::support::random::draw;
use crate::{Board, Direction, Rules, Size, Turn};

/// A position is kept this many moves apart, and those between are played again when needed.
/// The long games of a large board then cost about two bytes a move.
const CHECKPOINT_GAP: usize = 64;

/// A game as it stands after some moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Position {
    board: Board,
    score: u64,
    /// The number of moves that led here.
    ply: usize,
}

/// A game: a board, a score, and a history to undo and redo.
///
/// Each spawn depends on the seed and the move number alone, so undo cannot reroll it, and the
/// same seed and moves give the same game on every platform and in every version.
///
/// ```
/// use board2048::{Game, Rules};
///
/// let mut game = Game::new(Rules::default(), 42);
/// let direction = game.board().legal_moves().iter().next().ok_or("no move")?;
/// let turn = game.play(direction)?;
/// assert_eq!(game.undo(), Some(turn));
/// assert_eq!(game.play(direction)?, turn);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    seed: u64,
    now: Position,
    /// The moves played, then the moves undone. Each is legal in its turn.
    history: Vec<Direction>,
    /// The position after every `CHECKPOINT_GAP` moves of `history`, from the start.
    checkpoints: Vec<Position>,
}

impl Game {
    /// The most moves that a game or a replay holds.
    pub const MAX_MOVES: usize = 100_000_000;

    /// A new game, whose `seed` fixes every spawn.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let mut board = Board::empty(rules.size());
        for index in 0..rules.start().count() {
            board.spawn_from(rules.starting_fours(), draw(seed, index.into()));
        }
        Self::starting_at(rules, board, seed)
    }

    /// A game that starts from `board`, with a score of 0.
    ///
    /// # Errors
    /// If the board has no tile, or is not of the size in `rules`.
    pub fn from_board(rules: Rules, board: Board, seed: u64) -> Result<Self, SetupError> {
        if board.size() != rules.size() {
            return Err(SetupError::Size { board: board.size(), rules: rules.size() });
        }
        board.max_tile().ok_or(SetupError::Empty)?;
        Ok(Self::starting_at(rules, board, seed))
    }

    fn starting_at(rules: Rules, board: Board, seed: u64) -> Self {
        let now = Position { board, score: 0, ply: 0 };
        Self { rules, seed, now, history: Vec::new(), checkpoints: vec![now] }
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The seed that fixes every spawn.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The board now.
    pub const fn board(&self) -> &Board {
        &self.now.board
    }

    /// The board before the first move.
    pub fn first_board(&self) -> &Board {
        &self.checkpoints[0].board
    }

    /// The points gained so far.
    pub const fn score(&self) -> u64 {
        self.now.score
    }

    /// The moves that led to the board now.
    pub fn moves(&self) -> &[Direction] {
        &self.history[..self.now.ply]
    }

    /// The moves that [`redo`](Self::redo) would play, in that order.
    pub fn undone(&self) -> &[Direction] {
        &self.history[self.now.ply..]
    }

    /// Whether the target tile has been reached. Play goes on after it.
    pub fn has_won(&self) -> bool {
        self.now.board.max_tile() >= Some(self.rules.target())
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.now.board.is_over()
    }

    /// Slides the tiles and spawns a new one. Any undone moves are forgotten.
    ///
    /// # Errors
    /// If the move changes nothing, or the game holds [`Game::MAX_MOVES`]. The game is then
    /// unchanged.
    pub fn play(&mut self, direction: Direction) -> Result<Turn, PlayError> {
        let ply = self.now.ply;
        if ply == Self::MAX_MOVES {
            return Err(PlayError::TooLong);
        }
        let mut next = self.now;
        let turn = self.advance(&mut next, direction).ok_or_else(|| {
            if self.is_over() { PlayError::Over } else { PlayError::Blocked(direction) }
        })?;
        self.now = next;
        self.history.truncate(ply);
        self.history.push(direction);
        self.checkpoints.truncate(ply / CHECKPOINT_GAP + 1);
        if next.ply.is_multiple_of(CHECKPOINT_GAP) {
            self.checkpoints.push(next);
        }
        Ok(turn)
    }

    /// Takes back the last move, and returns it. `None` at the start of the game.
    pub fn undo(&mut self) -> Option<Turn> {
        self.seek(self.now.ply.checked_sub(1)?);
        self.turn(self.now.ply)
    }

    /// Plays the next undone move again. `None` if there is none.
    pub fn redo(&mut self) -> Option<Turn> {
        let mut next = self.now;
        let turn = self.follow(&mut next)?;
        self.now = next;
        Some(turn)
    }

    /// Undoes or redoes until `moves` moves stand, or none is left to redo.
    /// The time taken does not depend on the distance.
    pub fn seek(&mut self, moves: usize) {
        self.now = self.position(moves.min(self.history.len()));
    }

    /// What happened in move number `index`, from 0, whether it stands or was undone.
    pub fn turn(&self, index: usize) -> Option<Turn> {
        self.history.get(index)?;
        self.follow(&mut self.position(index))
    }

    /// What happened in each move that led to the board now.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let mut position = self.checkpoints[0];
        std::iter::from_fn(move || self.follow(&mut position)).take(self.now.ply)
    }

    fn position(&self, ply: usize) -> Position {
        let mut position = self.checkpoints[ply / CHECKPOINT_GAP];
        for _ in position.ply..ply {
            self.follow(&mut position);
        }
        position
    }

    /// Plays the move that the history holds for `position`.
    fn follow(&self, position: &mut Position) -> Option<Turn> {
        self.advance(position, *self.history.get(position.ply)?)
    }

    /// Plays a move and its spawn on `position`. It gives `None` if the move changes nothing.
    fn advance(&self, position: &mut Position, direction: Direction) -> Option<Turn> {
        let slide = position.board.slide(direction)?;
        let mut board = slide.board();
        let index = u64::from(self.rules.start().count()) + position.ply as u64;
        // A slide that changes the board always leaves an empty cell.
        let spawn = board.spawn_from(self.rules.fours(), draw(self.seed, index))?;
        *position =
            Position { board, score: position.score + slide.gained(), ply: position.ply + 1 };
        Some(Turn { slide, spawn, board, target: self.rules.target() })
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// Nothing slides or merges that way, though another move is legal.
    #[error("no tile can move {0}")]
    Blocked(Direction),
    /// No move is left.
    #[error("the game is over")]
    Over,
    /// The game holds [`Game::MAX_MOVES`].
    #[error("a game holds at most {} moves", Game::MAX_MOVES)]
    TooLong,
}

/// Why a game cannot start from a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The board and the rules disagree.
    #[error("the board is {board}, but the rules are for {rules}")]
    Size {
        /// The size of the board.
        board: Size,
        /// The size in the rules.
        rules: Size,
    },
    /// There is nothing to move.
    #[error("the board has no tile")]
    Empty,
}
