//! Opening rules, which even out Black's advantage, and the 26 named openings.

mod named;
mod progress;

use std::fmt;
use std::str::FromStr;

pub use named::NamedOpening;
pub use progress::OpeningError;
pub(crate) use progress::Progress;

use crate::rules::action::{Action, Choice};
use crate::rules::point::Point;
use crate::support::excerpt::excerpt;

/// How the first stones are placed and the colours settled; see [`Game::with_opening`](crate::Game::with_opening).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum OpeningRule {
    /// Black starts in the centre and plays move 3 outside the central 5×5.
    Pro,
    /// As Pro, with move 3 outside the central 7×7.
    LongPro,
    /// The first player places three stones and the second picks a colour.
    Swap,
    /// As Swap, or the second player adds two stones and the first picks.
    Swap2,
    /// One of the 26 openings, a swap, and two fifth moves to pick from.
    Rif,
    /// As RIF, with the number of fifth moves declared along with the opening.
    Yamaguchi,
    /// As RIF, with one to eight fifth moves declared after move 4, and a second swap.
    Soosyrv8,
    /// A swap after each of five ever wider moves, or ten fifth moves in place of the last two.
    Taraguchi10,
}

impl OpeningRule {
    /// Every opening rule.
    pub const ALL: &[OpeningRule] = &[
        OpeningRule::Pro,
        OpeningRule::LongPro,
        OpeningRule::Swap,
        OpeningRule::Swap2,
        OpeningRule::Rif,
        OpeningRule::Yamaguchi,
        OpeningRule::Soosyrv8,
        OpeningRule::Taraguchi10,
    ];

    /// The side of the smallest board that has room for every step.
    pub const fn min_size(self) -> u8 {
        match self {
            OpeningRule::Swap | OpeningRule::Swap2 => 5,
            _ => 9,
        }
    }
}

impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            OpeningRule::Pro => "pro",
            OpeningRule::LongPro => "long-pro",
            OpeningRule::Swap => "swap",
            OpeningRule::Swap2 => "swap2",
            OpeningRule::Rif => "rif",
            OpeningRule::Yamaguchi => "yamaguchi",
            OpeningRule::Soosyrv8 => "soosyrv-8",
            OpeningRule::Taraguchi10 => "taraguchi-10",
        })
    }
}

/// The text is not an [`OpeningRule`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not an opening rule: expected pro, long-pro, swap, swap2, rif, yamaguchi, soosyrv-8 or taraguchi-10"
)]
pub struct ParseOpeningRuleError(String);

impl FromStr for OpeningRule {
    type Err = ParseOpeningRuleError;

    fn from_str(text: &str) -> Result<OpeningRule, ParseOpeningRuleError> {
        let bare = |name: &str| name.replace(['-', ' ', '_'], "").to_ascii_lowercase();
        (OpeningRule::ALL.iter().copied())
            .find(|rule| bare(&rule.to_string()) == bare(text))
            .ok_or_else(|| ParseOpeningRuleError(excerpt(text)))
    }
}

/// One of the two people at the board. A swap changes their colours; this stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Starts as Black.
    First,
    /// Starts as White.
    Second,
}

impl Player {
    /// The other player.
    pub const fn opponent(self) -> Player {
        match self {
            Player::First => Player::Second,
            Player::Second => Player::First,
        }
    }
}

/// What an opening rule asks of [`Game::player`](crate::Game::player) now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OpeningStep {
    /// Play a stone in this zone. It has the colour to move, which need not be the player's own.
    Place(Zone),
    /// Answer with one of these, as [`Action::Choose`].
    Choose(&'static [Choice]),
    /// Say how many fifth moves are to be offered, as [`Action::Declare`].
    Declare {
        /// The most that may be declared; the least is one.
        max: u8,
    },
    /// Offer a fifth move, as [`Action::Offer`].
    Offer {
        /// How many are still to come, this one included.
        remaining: u8,
    },
    /// Keep one of [`Game::offers`](crate::Game::offers), by playing it.
    Pick,
}

impl fmt::Display for OpeningStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            OpeningStep::Place(zone) => write!(f, "place a stone {zone}"),
            OpeningStep::Choose(choices) => {
                let words: Vec<String> =
                    choices.iter().map(|&choice| Action::Choose(choice).to_string()).collect();
                write!(f, "choose {}", words.join(" or "))
            }
            OpeningStep::Declare { max } => write!(f, "declare from 1 to {max} fifth moves"),
            OpeningStep::Offer { remaining } => write!(f, "offer a fifth move ({remaining} to go)"),
            OpeningStep::Pick => f.write_str("pick one of the offered fifth moves"),
        }
    }
}

/// Where a stone of an opening may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Zone {
    /// On any vacant point.
    Anywhere,
    /// In the central square of this side; 1 is the centre itself.
    Inside(u8),
    /// Outside the central square of this side.
    Outside(u8),
}

impl Zone {
    fn contains(self, centre: Point, point: Point) -> bool {
        match self {
            Zone::Anywhere => true,
            Zone::Inside(side) => centre.distance(point) <= side / 2,
            Zone::Outside(side) => centre.distance(point) > side / 2,
        }
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Zone::Anywhere => f.write_str("anywhere"),
            Zone::Inside(1) => f.write_str("on the centre"),
            Zone::Inside(side) => write!(f, "in the central {side}×{side}"),
            Zone::Outside(side) => write!(f, "outside the central {side}×{side}"),
        }
    }
}
