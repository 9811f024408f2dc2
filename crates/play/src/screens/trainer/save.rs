//! What the trainer keeps.

use board2048::{Board, Direction, Game, Odds, Preset, Rules, Size};
use serde::{Deserialize, Serialize};

use crate::common::store::{Saved, merge_lists};

/// The most mistakes that wait; the oldest make way.
pub const MOST_MISTAKES: usize = 200;

/// A board, and how often 4s spawn on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub board: Board,
    pub fours: Odds,
}

impl Position {
    pub fn of(game: &Game) -> Self {
        Self { board: *game.board(), fours: game.rules().fours() }
    }

    /// The rules of the preset that has these odds, or else the original's with them.
    pub fn rules(&self) -> Rules {
        let with = |preset| Rules::new(preset, self.board.size());
        let mut presets = Preset::ALL.iter().copied().map(with);
        let preset = presets.find(|rules| rules.fours() == self.fours);
        preset.unwrap_or(with(Preset::Original).with_fours(self.fours))
    }

    /// `None` if the board is empty.
    pub fn game(&self, seed: u64) -> Option<Game> {
        Game::from_board(self.rules(), self.board, seed).ok()
    }
}

impl Default for Position {
    fn default() -> Self {
        Self { board: Board::empty(Size::STANDARD), fours: Odds::STANDARD }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub position: Position,
    pub played: Direction,
}

/// The moves of drills that have been graded, and how many of them were right.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Tally {
    pub moves: u64,
    pub right: u64,
}

impl Tally {
    pub fn count(&mut self, is_right: bool) {
        self.moves = self.moves.saturating_add(1);
        self.right = self.right.saturating_add(is_right.into());
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    /// The editor's.
    pub position: Position,
    /// The last drill, as it was left.
    pub drill: Option<Game>,
    pub tally: Tally,
    /// The next one to try first.
    pub mistakes: Vec<Mistake>,
}

impl Progress {
    /// Puts a mistake at the front of the notebook, which holds each position once.
    pub fn note(&mut self, mistake: Mistake) {
        self.mistakes.retain(|noted| noted.position != mistake.position);
        self.mistakes.insert(0, mistake);
        self.mistakes.truncate(MOST_MISTAKES);
    }
}

impl Saved for Progress {
    const NAME: &str = "trainer.json";

    fn merge(&mut self, base: Option<Self>, theirs: Self) -> bool {
        let base = base.unwrap_or_default();
        let add = |ours: &mut u64, base, theirs: u64| {
            *ours = ours.saturating_add(theirs.saturating_sub(base));
        };
        add(&mut self.tally.moves, base.tally.moves, theirs.tally.moves);
        add(&mut self.tally.right, base.tally.right, theirs.tally.right);
        merge_lists(&mut self.mistakes, &base.mistakes, theirs.mistakes);
        self.mistakes.truncate(MOST_MISTAKES);
        true
    }
}
