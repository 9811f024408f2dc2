//! The tile that appears after a move.

use std::fmt;
use std::str::FromStr;

use rand::Rng;

use crate::random::choose;
use crate::text::excerpt;
use crate::{Board, Cell, Tile};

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
        let (mut divisor, mut rest) = (denominator, numerator);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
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

/// A new tile, and where it appeared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spawn {
    /// The cell, which was empty.
    pub cell: Cell,
    /// A 2 or a 4.
    pub tile: Tile,
}

impl Board {
    /// Adds a 2 or a 4 on an empty cell, each cell equally likely. `None` if the board is full.
    ///
    /// It takes one `u64` from `rng`, a generator of `rand` 0.10, and what that gives is the same in
    /// every version.
    pub fn spawn<R: Rng + ?Sized>(&mut self, fours: Odds, rng: &mut R) -> Option<Spawn> {
        self.spawn_from(fours, rng.next_u64())
    }

    pub(crate) fn spawn_from(&mut self, fours: Odds, bits: u64) -> Option<Spawn> {
        let size = self.size();
        let (pick, rest) = choose(bits, self.empty_count() as u64);
        let tile = if fours.gives_four(rest) { Tile::FOUR } else { Tile::TWO };
        let slots = self.as_mut_slice().iter_mut().enumerate();
        let (index, slot) = slots.filter(|(_, slot)| slot.is_none()).nth(pick as usize)?;
        *slot = Some(tile);
        Some(Spawn { cell: size.cell(index), tile })
    }

    /// Every tile that can spawn here, with its probability.
    ///
    /// ```
    /// use board2048::{Board, Odds};
    ///
    /// let board: Board = "2 0/0 4".parse()?;
    /// let chances: Vec<f64> = board.spawns(Odds::new(1, 4)?).map(|(_, chance)| chance).collect();
    /// assert_eq!(chances, [0.375, 0.125, 0.375, 0.125]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn spawns(&self, fours: Odds) -> impl Iterator<Item = (Spawn, f64)> + Clone + use<> {
        let (four, cells) = (fours.probability(), self.empty_count() as f64);
        let tiles = [(Tile::TWO, (1.0 - four) / cells), (Tile::FOUR, four / cells)];
        self.empty_cells()
            .flat_map(move |cell| tiles.map(|(tile, chance)| (Spawn { cell, tile }, chance)))
            .filter(|&(_, chance)| chance > 0.0)
    }
}
