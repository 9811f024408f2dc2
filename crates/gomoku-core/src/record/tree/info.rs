//! What a record says about the game as a whole.

use crate::rules::outcome::Outcome;
use crate::rules::point::Colour;

/// Who played, where, and with what result. A text is empty where nothing is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameInfo {
    /// The player who had Black, after any swaps.
    pub black: String,
    /// The player who had White.
    pub white: String,
    /// The tournament or league.
    pub event: String,
    /// When it was played, as the record has it.
    pub date: String,
    /// The result as stated, which the board need not show.
    pub result: Option<GameResult>,
}

/// The result that a record states.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// `None` for a draw.
    pub winner: Option<Colour>,
    /// How a win came about, in SGF's terms: `R` for resignation, `T` for time, `F` for forfeit,
    /// or nothing.
    pub detail: String,
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> GameResult {
        let detail = if matches!(outcome, Outcome::Resignation { .. }) { "R" } else { "" };
        GameResult { winner: outcome.winner(), detail: detail.to_owned() }
    }
}
