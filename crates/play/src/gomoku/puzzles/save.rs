//! The puzzle in hand, the player's missed wins, and the tally.

use gomoku_core::{Format, Game, Grade, NodeId, ReadOptions, Record, Rule};
use serde::{Deserialize, Serialize};

use crate::store::{self, Saved};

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

/// A game, stored as SGF. Its proof is found again when it is needed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Position(pub Game);

impl Position {
    pub fn is(&self, game: &Game) -> bool {
        self.0.rules() == game.rules()
            && self.0.board() == game.board()
            && self.0.to_move() == game.to_move()
    }
}

impl From<Position> for String {
    fn from(position: Position) -> Self {
        let written = Record::from_game(&position.0).write(Format::Sgf);
        written.map(|sgf| Self::from_utf8_lossy(sgf.bytes()).into_owned()).unwrap_or_default()
    }
}

impl TryFrom<String> for Position {
    type Error = anyhow::Error;

    fn try_from(sgf: String) -> anyhow::Result<Self> {
        let record = Record::read(sgf.as_bytes(), ReadOptions::default().with_format(Format::Sgf))?
            .into_record();
        Ok(Self(record.game_at(record.end_of_line(NodeId::ROOT))?))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Progress {
    pub pile: Pile,
    #[serde(with = "store::text")]
    pub rule: Rule,
    pub current: Option<Position>,
    /// Wins that were missed in play and are still to be found, the next one first.
    pub missed: Vec<Position>,
    /// The puzzles solved without a hint.
    pub solved: u64,
}

impl Default for Progress {
    fn default() -> Self {
        Self { pile: Pile::Easy, rule: Rule::Renju, current: None, missed: Vec::new(), solved: 0 }
    }
}

impl Saved for Progress {
    const NAME: &str = "puzzles.json";
}
