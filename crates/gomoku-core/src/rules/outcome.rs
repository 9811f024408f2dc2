//! How a game ends.

use std::fmt;

use crate::rules::foul::Foul;
use crate::rules::judge::Run;
use crate::rules::point::{Colour, Point};

/// Who won a finished game, and how.
///
/// ```
/// use gomoku_core::{Game, Outcome, Rules, format_moves, parse_moves};
///
/// let game = Game::from_moves(Rules::freestyle(), parse_moves("h8 h9 i8 i9 j8 j9 k8 k9 l8")?)?;
/// let Some(Outcome::Five { line, .. }) = game.outcome() else { panic!("Black has five") };
/// assert_eq!(format_moves(line.points()), "h8i8j8k8l8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// A winning row was made.
    Five {
        /// Whose row it is.
        winner: Colour,
        /// The row; the first in [`Direction::ALL`](crate::Direction::ALL) if one stone made several.
        line: Run,
    },
    /// Black played a forbidden point, so White wins.
    Foul {
        /// Where.
        point: Point,
        /// Why it was forbidden.
        foul: Foul,
    },
    /// One side gave up.
    Resignation {
        /// The other side.
        winner: Colour,
    },
    /// Nobody won.
    Draw(DrawReason),
}

/// Why a game is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrawReason {
    /// No point is vacant.
    FullBoard,
    /// Both sides passed, one after the other.
    Passes,
    /// The players agreed.
    Agreement,
}

impl Outcome {
    /// Who won, or `None` for a draw.
    pub fn winner(self) -> Option<Colour> {
        match self {
            Outcome::Five { winner, .. } | Outcome::Resignation { winner } => Some(winner),
            Outcome::Foul { .. } => Some(Colour::White),
            Outcome::Draw(_) => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Five { winner, line } => {
                write!(f, "{winner} wins with the row from {} to {}", line.first(), line.last())
            }
            Outcome::Foul { point, foul } => write!(f, "White wins by Black's {foul} at {point}"),
            Outcome::Resignation { winner } => write!(f, "{winner} wins by resignation"),
            Outcome::Draw(DrawReason::FullBoard) => f.write_str("Draw: the board is full"),
            Outcome::Draw(DrawReason::Passes) => f.write_str("Draw: both sides passed"),
            Outcome::Draw(DrawReason::Agreement) => f.write_str("Draw by agreement"),
        }
    }
}
