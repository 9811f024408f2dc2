//! What a stone makes on its four lines together.

use super::{Pattern, Role};

/// A set of facts about a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Threats(pub(crate) u8);

impl Threats {
    pub(crate) const NONE: Self = Self(0);
    /// Wins at once. No other fact is set with it.
    pub(crate) const FIVE: Self = Self(1);
    /// An open four or two fours: no one stone stops the five.
    pub(crate) const WINNING_FOUR: Self = Self(1 << 1);
    /// A four and an open three.
    pub(crate) const FOUR_THREE: Self = Self(1 << 2);
    /// A four that also builds an open two or better on another line.
    pub(crate) const LIVELY_FOUR: Self = Self(1 << 3);
    /// Any four.
    pub(crate) const FOUR: Self = Self(1 << 4);
    /// Any open three.
    pub(crate) const THREE: Self = Self(1 << 5);
    /// Two apparent threes for Black in renju: a foul if both are real.
    pub(crate) const SUSPECT: Self = Self(1 << 6);
    /// An overline or a double four for Black in renju. No other fact is set with it.
    pub(crate) const FOUL: Self = Self(1 << 7);

    /// Whether the two sets share a fact.
    pub(crate) fn has(self, any: Self) -> bool {
        self.0 & any.0 != 0
    }

    pub(super) fn of(patterns: [Pattern; 4], role: Role) -> Self {
        let count = |pattern| patterns.iter().filter(|&&p| p == pattern).count();
        let open_fours = count(Pattern::OpenFour);
        let fours = count(Pattern::Four) + open_fours;
        let threes = count(Pattern::OpenThree);
        let lesser = count(Pattern::Three) + count(Pattern::OpenTwo);
        let has_fouls = role == Role::RenjuBlack;
        if count(Pattern::Five) > 0 {
            return Self::FIVE;
        }
        if has_fouls && (count(Pattern::Foul) > 0 || fours > 1) {
            return Self::FOUL;
        }
        [
            (Self::WINNING_FOUR, fours + open_fours > 1),
            (Self::FOUR_THREE, fours > 0 && threes > 0),
            (Self::LIVELY_FOUR, fours > 0 && fours + open_fours + threes + lesser > 1),
            (Self::FOUR, fours > 0),
            (Self::THREE, threes > 0),
            (Self::SUSPECT, has_fouls && threes > 1),
        ]
        .into_iter()
        .fold(Self::NONE, |all, (fact, holds)| if holds { all | fact } else { all })
    }
}

impl std::ops::BitOr for Threats {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
