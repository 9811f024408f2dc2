//! How often a new tile is a 4.

use std::fmt;
use std::str::FromStr;

use crate::Tile;
use crate::support::random::choose;
use crate::support::text::excerpt;

/// The chance that a new tile is a 4, as an exact fraction in lowest terms, written as in `1/10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Odds {
    numerator: u16,
    denominator: u16,
}

impl Odds {
    /// The original game's one in ten.
    pub const STANDARD: Self = Self { numerator: 1, denominator: 10 };
    pub(crate) const ONE_IN_EIGHT: Self = Self { numerator: 1, denominator: 8 };
    pub(crate) const NEVER: Self = Self { numerator: 0, denominator: 1 };

    /// `numerator` times in `denominator`.
    ///
    /// # Errors
    /// If that is not a fraction from 0 to 1.
    pub fn new(numerator: u16, denominator: u16) -> Result<Self, OddsError> {
        if denominator == 0 || numerator > denominator {
            return Err(OddsError(format!("{numerator}/{denominator}")));
        }
        let divisor = greatest_common_divisor(numerator, denominator);
        Ok(Self { numerator: numerator / divisor, denominator: denominator / divisor })
    }

    /// The chance, from 0 to 1.
    pub fn probability(self) -> f64 {
        f64::from(self.numerator) / f64::from(self.denominator)
    }

    /// Whether the random `bits` give a 4.
    #[inline]
    pub(crate) const fn gives_four(self, bits: u64) -> bool {
        choose(bits, self.denominator as u64).0 < self.numerator as u64
    }

    /// The tile that the random `bits` give.
    #[inline]
    pub(crate) const fn tile(self, bits: u64) -> Tile {
        if self.gives_four(bits) { Tile::FOUR } else { Tile::TWO }
    }

    /// The tiles that can spawn, each with its chance.
    #[inline]
    pub(crate) fn tiles(self) -> impl Iterator<Item = (Tile, f64)> + Clone {
        let four = self.probability();
        [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)]
            .into_iter()
            .filter(|&(_, chance)| chance > 0.0)
    }
}

fn greatest_common_divisor(a: u16, b: u16) -> u16 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

impl Default for Odds {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}

/// The numbers or the text are not [`Odds`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a chance: expected a fraction from 0/1 to 1/1 with terms up to 65535")]
pub struct OddsError(String);

impl FromStr for Odds {
    type Err = OddsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('/').map(|(above, below)| (above.parse(), below.parse())) {
            Some((Ok(numerator), Ok(denominator))) => Self::new(numerator, denominator),
            _ => Err(OddsError(excerpt(text))),
        }
    }
}
