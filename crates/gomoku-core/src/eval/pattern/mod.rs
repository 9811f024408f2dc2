//! What a stone on an empty point would make, tabulated for every line and rule.
//!
//! The tables only speak of fives that run through the point itself. Those depend on nothing
//! farther than five steps away, so the verdicts are exact under every rule.

mod half;
mod line;
mod tables;
mod threats;

pub(crate) use half::Half;
pub(crate) use line::{Pattern, SHAPES, Shape};
pub(crate) use tables::{Code, Tables};
pub(crate) use threats::Threats;

use crate::{Colour, Rule};

/// The rule of the game as one colour lives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Freestyle,
    Standard,
    RenjuBlack,
    RenjuWhite,
    Caro,
    CaroOverline,
}

impl Role {
    pub(crate) const COUNT: usize = Self::ALL.len();
    pub(crate) const ALL: [Self; 6] = {
        use Role::*;
        [Freestyle, Standard, RenjuBlack, RenjuWhite, Caro, CaroOverline]
    };

    pub(crate) fn of(rule: Rule, colour: Colour) -> Self {
        match (rule, colour) {
            (Rule::Freestyle, _) => Self::Freestyle,
            (Rule::Standard, _) => Self::Standard,
            (Rule::Renju, Colour::Black) => Self::RenjuBlack,
            (Rule::Renju, Colour::White) => Self::RenjuWhite,
            (Rule::Caro, _) => Self::Caro,
            (Rule::CaroOverline, _) => Self::CaroOverline,
        }
    }

    /// How many steps from a point can matter. The fifth only tells what lies next to a five.
    pub(crate) fn reach(self) -> u8 {
        if matches!(self, Self::Freestyle | Self::RenjuWhite) { 4 } else { 5 }
    }

    /// Whether a five with enemy stones at both ends is void.
    pub(crate) fn ends_count(self) -> bool {
        matches!(self, Self::Caro | Self::CaroOverline)
    }

    fn overline_wins(self) -> bool {
        matches!(self, Self::Freestyle | Self::RenjuWhite | Self::CaroOverline)
    }
}
