//! A tile, held as its exponent.

use std::fmt;
use std::num::NonZeroU8;
use std::str::FromStr;

use crate::support::text::excerpt;

/// A tile: a power of two from 2 to [`Tile::MAX`].
///
/// ```
/// use board2048::Tile;
///
/// let tile: Tile = "2048".parse()?;
/// assert_eq!((tile.value(), tile.exponent()), (2048, 11));
/// assert_eq!(Tile::new(12), None);
/// # Ok::<(), board2048::ParseTileError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU8);

impl Tile {
    /// The smallest tile.
    pub const TWO: Self = Self::from_exponent(1).unwrap();
    /// The rarer of the two tiles that spawn.
    pub const FOUR: Self = Self::from_exponent(2).unwrap();
    /// The largest tile, 2<sup>48</sup>, which takes over 10<sup>13</sup> moves to build.
    /// Two of them do not merge, so neither a tile nor a score can overflow.
    pub const MAX: Self = Self(NonZeroU8::new(48).unwrap());

    /// The tile that shows `value`, if there is one.
    pub const fn new(value: u64) -> Option<Self> {
        if value.is_power_of_two() { Self::from_exponent(value.ilog2() as u8) } else { None }
    }

    /// The tile 2<sup>`exponent`</sup>. An exponent of 0 stands for an empty cell and gives `None`.
    pub const fn from_exponent(exponent: u8) -> Option<Self> {
        match NonZeroU8::new(exponent) {
            Some(exponent) if exponent.get() <= Self::MAX.exponent() => Some(Self(exponent)),
            _ => None,
        }
    }

    /// The number on the tile.
    pub const fn value(self) -> u64 {
        1 << self.exponent()
    }

    /// The base-2 logarithm of the value: 1 for a 2, 11 for a 2048.
    pub const fn exponent(self) -> u8 {
        self.0.get()
    }

    /// The tile that two of these merge into; `None` for [`Tile::MAX`].
    pub const fn doubled(self) -> Option<Self> {
        Self::from_exponent(self.exponent() + 1)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tile({self})")
    }
}

/// The text is not the value of a [`Tile`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a tile: expected a power of two from 2 to {max}", max = Tile::MAX)]
pub struct ParseTileError(String);

impl FromStr for Tile {
    type Err = ParseTileError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or_else(|| ParseTileError(excerpt(text)))
    }
}
