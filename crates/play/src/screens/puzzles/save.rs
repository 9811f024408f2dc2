//! The puzzle in hand, the player's missed wins, and the tally.

use gomoku_core::{Game, Grade, Rule};
use serde::{Deserialize, Serialize};

use crate::common::store::{Saved, merge_lists};

/// The most missed wins that wait; the oldest make way.
pub const MISSED: usize = 100;

/// The most shown wins that are remembered.
pub const SHOWN: usize = 2 * MISSED;

/// Where puzzles come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pile {
    Easy,
    Medium,
    Hard,
    Expert,
    Missed,
}

impl Pile {
    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::Easy => Some(Grade::Easy),
            Self::Medium => Some(Grade::Medium),
            Self::Hard => Some(Grade::Hard),
            Self::Expert => Some(Grade::Expert),
            Self::Missed => None,
        }
    }
}

/// A game, which equals any other that poses the same puzzle. Its proof is found again when needed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Position(pub Game);

impl Position {
    pub fn is(&self, game: &Game) -> bool {
        self.0.rules() == game.rules()
            && self.0.board() == game.board()
            && self.0.to_move() == game.to_move()
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.is(&other.0)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Progress {
    pub pile: Pile,
    pub rule: Rule,
    pub current: Option<Position>,
    /// Wins that were missed in play and are still to be found, the next one first.
    pub missed: Vec<Position>,
    /// The puzzles solved without a hint.
    pub solved: u64,
    /// The last puzzles whose wins the player has been shown, the latest first. They do not count.
    #[serde(default)]
    pub shown: Vec<Position>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            pile: Pile::Easy,
            rule: Rule::Renju,
            current: None,
            missed: Vec::new(),
            solved: 0,
            shown: Vec::new(),
        }
    }
}

impl Saved for Progress {
    const NAME: &str = "puzzles.json";
    const VERSION: u32 = 2;

    fn merge(&mut self, base: Option<Self>, theirs: Self) -> bool {
        let base = base.unwrap_or_default();
        self.solved = self.solved.saturating_add(theirs.solved.saturating_sub(base.solved));
        merge_lists(&mut self.missed, &base.missed, theirs.missed);
        self.missed.truncate(MISSED);
        merge_lists(&mut self.shown, &base.shown, theirs.shown);
        self.shown.truncate(SHOWN);
        true
    }
}
