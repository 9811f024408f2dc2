//! What can differ from one game to another.

use std::fmt;
use std::str::FromStr;

use super::fields::Fields;
use crate::support::text::trimmed;
use crate::{FieldError, Odds, Preset, Size, Tile};

const USUAL_TARGET: Tile = Tile::new(2048).unwrap();

/// The tiles that a game starts with, each on a random cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Start {
    /// This many tiles, each drawn like any later one.
    Random(u8),
    /// This many 2s.
    Twos(u8),
}

impl Start {
    /// The number of tiles.
    pub const fn count(self) -> u8 {
        let (Self::Random(count) | Self::Twos(count)) = self;
        count
    }
}

/// The size, the winning tile, the odds of a 4 and the starting tiles. The default is the
/// original game.
///
/// ```
/// use board2048::{Preset, Rules};
///
/// let rules = Rules::new(Preset::OneInEight, "5x6".parse()?).with_target("8192".parse()?)?;
/// assert_eq!(rules.to_string(), "size=5x6 target=8192 fours=1/8 start=2-twos");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    target: Tile,
    fours: Odds,
    start: Start,
}

impl Rules {
    /// The rules of `preset` on a board of `size`.
    ///
    /// The target is 2048. On a board of fewer than 11 cells it is the largest tile that 2s alone
    /// can build there: 16 on 2×2, 512 on 3×3.
    pub fn new(preset: Preset, size: Size) -> Self {
        let (fours, start) = match preset {
            Preset::Original => (Odds::STANDARD, Start::Random(2)),
            Preset::OneInEight => (Odds::ONE_IN_EIGHT, Start::Twos(2)),
        };
        let target = Tile::from_exponent(size.area() as u8)
            .map_or(USUAL_TARGET, |tile| tile.min(USUAL_TARGET));
        Self { size, target, fours, start }
    }

    /// These rules with another winning tile.
    ///
    /// # Errors
    /// If `target` is a 2 or a 4, which need no merge.
    pub fn with_target(self, target: Tile) -> Result<Self, RulesError> {
        if target <= Tile::FOUR {
            return Err(RulesError::Target(target));
        }
        Ok(Self { target, ..self })
    }

    /// These rules with other odds of a 4.
    #[must_use]
    pub const fn with_fours(self, fours: Odds) -> Self {
        Self { fours, ..self }
    }

    /// These rules with other starting tiles.
    ///
    /// # Errors
    /// If there would be no tile, or no empty cell.
    pub fn with_start(self, start: Start) -> Result<Self, RulesError> {
        if !(1..self.size.area()).contains(&start.count().into()) {
            return Err(RulesError::Start { count: start.count(), size: self.size });
        }
        Ok(Self { start, ..self })
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The tile that wins. Play goes on after it.
    pub const fn target(&self) -> Tile {
        self.target
    }

    /// The odds that a new tile is a 4.
    pub const fn fours(&self) -> Odds {
        self.fours
    }

    /// The tiles that a game starts with.
    pub const fn start(&self) -> Start {
        self.start
    }

    /// The preset that starts and spawns as these rules do, if any.
    pub fn preset(&self) -> Option<Preset> {
        let matches = |&preset: &Preset| {
            Self { target: self.target, ..Self::new(preset, self.size) } == *self
        };
        Preset::ALL.iter().copied().find(matches)
    }

    /// The odds that a starting tile is a 4.
    pub(crate) const fn starting_fours(&self) -> Odds {
        match self.start {
            Start::Random(_) => self.fours,
            Start::Twos(_) => Odds::NEVER,
        }
    }

    pub(crate) fn read(fields: &mut Fields<'_>) -> Result<Self, FieldError> {
        let rules = Self::new(Preset::Original, fields.parse("size")?)
            .with_target(fields.parse("target")?)
            .map_err(|cause| FieldError::invalid("target", cause))?
            .with_fours(fields.parse("fours")?);
        let start = match fields.required("start")?.split_once('-') {
            Some((count, "random")) => count.parse().ok().map(Start::Random),
            Some((count, "twos")) => count.parse().ok().map(Start::Twos),
            _ => None,
        };
        let start =
            start.ok_or_else(|| FieldError::invalid("start", "expected N-random or N-twos"))?;
        rules.with_start(start).map_err(|cause| FieldError::invalid("start", cause))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Preset::Original, Size::STANDARD)
    }
}

/// Why [`Rules`] cannot be changed that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The target can spawn.
    #[error("the target must be 8 or more, not {0}")]
    Target(Tile),
    /// There are too few or too many starting tiles.
    #[error("a {size} game starts with 1 to {} tiles, not {count}", size.area() - 1)]
    Start {
        /// The number asked for.
        count: u8,
        /// The size of the board.
        size: Size,
    },
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, target, fours, start } = self;
        let kind = match start {
            Start::Random(_) => "random",
            Start::Twos(_) => "twos",
        };
        write!(f, "size={size} target={target} fours={fours} start={}-{kind}", start.count())
    }
}

impl FromStr for Rules {
    type Err = FieldError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut fields = Fields::new(trimmed(text));
        let rules = Self::read(&mut fields)?;
        fields.end()?;
        Ok(rules)
    }
}
