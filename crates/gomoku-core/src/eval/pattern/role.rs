//! A rule, from the side of one colour.

use crate::{Colour, Rule};

/// The rule of the game as it applies to one colour. Only renju treats the colours differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Five or more in a row win.
    Freestyle,
    /// Exactly five win.
    Standard,
    /// Exactly five win, and there are fouls.
    RenjuBlack,
    /// Five or more win, and so does a four whose block is a foul.
    RenjuWhite,
    /// Exactly five win, unless enemy stones close both ends.
    Caro,
    /// As caro, but six or more win too.
    CaroOverline,
}

impl Role {
    /// How many there are.
    pub const COUNT: usize = Self::ALL.len();
    /// Every role, in the order of their numbers.
    pub const ALL: [Self; 6] = {
        use Role::*;
        [Freestyle, Standard, RenjuBlack, RenjuWhite, Caro, CaroOverline]
    };

    /// The role that `colour` has under `rule`.
    pub fn of(rule: Rule, colour: Colour) -> Self {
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
    pub(crate) fn voids_closed_fives(self) -> bool {
        matches!(self, Self::Caro | Self::CaroOverline)
    }

    pub(super) fn overline_wins(self) -> bool {
        matches!(self, Self::Freestyle | Self::RenjuWhite | Self::CaroOverline)
    }

    pub(crate) fn has_fouls(self) -> bool {
        self == Self::RenjuBlack
    }

    /// Whether even its plainest four may win, because the block may be a foul.
    pub(crate) fn can_force_a_foul(self) -> bool {
        self == Self::RenjuWhite
    }
}
