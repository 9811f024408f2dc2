//! What an opening rule asks of a player.

use std::fmt;

use crate::rules::action::{Action, Choice};
use crate::rules::point::Point;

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
    pub(super) fn contains(self, centre: Point, point: Point) -> bool {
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
