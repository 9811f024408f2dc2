//! How a contest ends.

use std::fmt;

use crate::rules::game::Game;
use crate::rules::opening::Player;
use crate::rules::outcome::{DrawReason, Outcome};

/// Who won a [`Contest`](crate::Contest), and how. [`Game::outcome`] has the row or the foul.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Ending {
    /// `None` for a draw.
    pub winner: Option<Player>,
    /// What ended it.
    pub reason: EndReason,
}

/// What ended a [`Contest`](crate::Contest).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum EndReason {
    /// The winner made a winning row.
    Five,
    /// The loser played a forbidden point.
    Foul,
    /// The loser gave up.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The referee ruled against the loser.
    Forfeit,
    /// A draw, since no point is vacant.
    FullBoard,
    /// A draw, since both sides passed.
    Passes,
    /// A draw that one player offered and the other accepted.
    Agreement,
    /// A draw that the referee declared.
    Adjudication,
}

impl Ending {
    pub(super) fn loss(loser: Player, reason: EndReason) -> Ending {
        Ending { winner: Some(loser.opponent()), reason }
    }

    /// The ending that a game has by its own rules.
    pub(super) fn of_game(game: &Game) -> Option<Ending> {
        let outcome = game.outcome()?;
        let reason = match outcome {
            Outcome::Five { .. } => EndReason::Five,
            Outcome::Foul { .. } => EndReason::Foul,
            Outcome::Resignation { .. } => EndReason::Resignation,
            Outcome::Draw(DrawReason::FullBoard) => EndReason::FullBoard,
            Outcome::Draw(DrawReason::Passes) => EndReason::Passes,
            Outcome::Draw(DrawReason::Agreement) => EndReason::Agreement,
        };
        Some(Ending { winner: outcome.winner().map(|colour| game.player_of(colour)), reason })
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let who = match self.winner {
            Some(Player::First) => "The first player wins",
            Some(Player::Second) => "The second player wins",
            None => "Draw",
        };
        write!(f, "{who} {}", self.reason)
    }
}

/// Prints as the words that follow "wins" or "draw", such as `on time`.
impl fmt::Display for EndReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            EndReason::Five => "with five in a row",
            EndReason::Foul => "by the opponent's foul",
            EndReason::Resignation => "by resignation",
            EndReason::Time => "on time",
            EndReason::Forfeit => "by forfeit",
            EndReason::FullBoard => "on a full board",
            EndReason::Passes => "by two passes",
            EndReason::Agreement => "by agreement",
            EndReason::Adjudication => "by the referee's ruling",
        })
    }
}
