//! A seeded game, with its history.

use crate::support::random::draw;
use crate::{Board, Direction, Rules, Size, Spawn, Tile, Turn};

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
/// same seed and moves give the same game on every platform and in every version. Only
/// [`play_with`](Self::play_with) chooses a spawn.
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
    /// For each move of `history` up to the last that has one, the spawn that was chosen for it.
    chosen: Vec<Option<Spawn>>,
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
        Self { rules, seed, now, history: Vec::new(), chosen: Vec::new(), checkpoints: vec![now] }
    }

    /// This game, as if it had had `score` points before its first move.
    #[must_use]
    pub fn with_first_score(mut self, score: u64) -> Self {
        self.checkpoints[0].score = score;
        for index in 1..self.checkpoints.len() {
            self.checkpoints[index] =
                self.position_from(self.checkpoints[index - 1], index * CHECKPOINT_GAP);
        }
        self.seek(self.now.ply);
        self
    }

    pub(super) fn first_score(&self) -> u64 {
        self.checkpoints[0].score
    }

    pub(super) fn chosen_spawns(&self) -> &[Option<Spawn>] {
        &self.chosen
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
        self.record(direction, None)
    }

    /// As [`play`](Self::play), but with a new tile of the caller's choice, as when a game from
    /// elsewhere is entered. Undo, redo and a [`Replay`](crate::Replay) keep it.
    ///
    /// # Errors
    /// As `play`, or if the tile is neither a 2 nor a 4, or its cell is not empty after the slide.
    pub fn play_with(&mut self, direction: Direction, spawn: Spawn) -> Result<Turn, PlayError> {
        self.record(direction, Some(spawn))
    }

    /// Plays a move with the `chosen` spawn, or else with the seed's.
    fn record(&mut self, direction: Direction, chosen: Option<Spawn>) -> Result<Turn, PlayError> {
        let ply = self.now.ply;
        if ply == Self::MAX_MOVES {
            return Err(PlayError::TooLong);
        }
        let mut next = self.now;
        let turn = self.advance(&mut next, direction, chosen).ok_or_else(|| match chosen {
            _ if self.is_over() => PlayError::Over,
            Some(spawn) if self.board().slide(direction).is_some() => PlayError::Spawn(spawn),
            _ => PlayError::Blocked(direction),
        })?;
        self.now = next;
        self.history.truncate(ply);
        self.history.push(direction);
        self.chosen.truncate(ply);
        if chosen.is_some() {
            self.chosen.resize(ply, None);
            self.chosen.push(chosen);
        }
        while self.chosen.pop_if(|spawn| spawn.is_none()).is_some() {}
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
        self.position_from(self.checkpoints[ply / CHECKPOINT_GAP], ply)
    }

    fn position_from(&self, mut position: Position, ply: usize) -> Position {
        for _ in position.ply..ply {
            self.follow(&mut position);
        }
        position
    }

    /// Plays the move that the history holds for `position`.
    fn follow(&self, position: &mut Position) -> Option<Turn> {
        let chosen = self.chosen.get(position.ply).copied().flatten();
        self.advance(position, *self.history.get(position.ply)?, chosen)
    }

    /// Plays a move and its spawn on `position`. It gives `None` if either is not legal.
    fn advance(
        &self,
        position: &mut Position,
        direction: Direction,
        chosen: Option<Spawn>,
    ) -> Option<Turn> {
        let slide = position.board.slide(direction)?;
        let mut board = slide.board();
        let index = u64::from(self.rules.start().count()) + position.ply as u64;
        let spawn = match chosen {
            Some(spawn @ Spawn { cell, tile: Tile::TWO | Tile::FOUR }) => {
                board.place(cell, spawn.tile).ok().map(|()| spawn)?
            }
            Some(_) => return None,
            // A slide that changes the board always leaves an empty cell.
            None => board.spawn_from(self.rules.fours(), draw(self.seed, index))?,
        };
        let score = position.score.saturating_add(slide.gained());
        *position = Position { board, score, ply: position.ply + 1 };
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
    /// The chosen tile is neither a 2 nor a 4, or its cell is not empty after the slide.
    #[error("a {} cannot appear in row {}, column {}", .0.tile, u16::from(.0.cell.row) + 1, u16::from(.0.cell.column) + 1)]
    Spawn(Spawn),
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
