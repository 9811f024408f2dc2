//! The four moves, and sets of them.

use std::fmt;
use std::str::FromStr;

use crate::support::text::excerpt;

/// A move. `direction as u8` numbers them as the original game does: up 0, right 1, down 2, left 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Direction {
    /// Towards the top row.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the bottom row.
    Down,
    /// Towards the first column.
    Left,
}

impl Direction {
    /// Every direction, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction that has this number, modulo 4.
    #[inline(always)]
    pub(crate) const fn from_number(number: u8) -> Self {
        match number % 4 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }

    const fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    pub(crate) const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    pub(crate) const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter().eq_ignore_ascii_case(&letter))
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text does not name a [`Direction`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a direction: expected up, right, down or left")]
pub struct ParseDirectionError(String);

impl FromStr for Direction {
    type Err = ParseDirectionError;

    /// Reads a name or its first letter, in either case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|direction| direction.name().eq_ignore_ascii_case(text))
            .or_else(|| text.parse().ok().and_then(Self::from_letter))
            .ok_or_else(|| ParseDirectionError(excerpt(text)))
    }
}

/// A set of directions, such as the legal moves of a board.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Directions(pub(crate) u8);

impl Directions {
    #[cfg(feature = "ai")]
    pub(crate) const NONE: Self = Self(0);

    /// Adds `direction` if `wanted`, without a branch.
    #[cfg(feature = "ai")]
    #[inline(always)]
    pub(crate) const fn insert_if(&mut self, direction: Direction, wanted: bool) {
        self.0 |= (wanted as u8) << direction as u8;
    }

    /// Whether `direction` is in the set.
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 != 0
    }

    /// How many directions the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no direction.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set as a mask, with bit `direction as u8` set for each member.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Removes the first member in the order of [`Direction::ALL`], and returns it.
    #[cfg(feature = "ai")]
    #[inline(always)]
    pub(crate) const fn pop_first(&mut self) -> Option<Direction> {
        if self.is_empty() {
            return None;
        }
        let first = Direction::from_number(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(first)
    }

    /// The members, in the order of [`Direction::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |bits, direction| bits | 1 << direction as u8))
    }
}

impl fmt::Debug for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
