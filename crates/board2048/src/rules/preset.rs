//! The named variants of the game.

use std::fmt;
use std::str::FromStr;

use crate::support::text::excerpt;

/// A named way to start and to spawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// `original`: two random tiles, and a 4 one time in ten.
    #[default]
    Original,
    /// `one-in-eight`: two 2s, and a 4 one time in eight.
    OneInEight,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[Self::Original, Self::OneInEight];

    const fn name(self) -> &'static str {
        match self {
            Self::Original => "original",
            Self::OneInEight => "one-in-eight",
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text does not name a [`Preset`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a preset: expected original or one-in-eight")]
pub struct ParsePresetError(String);

impl FromStr for Preset {
    type Err = ParsePresetError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |preset: &Self| preset.name().eq_ignore_ascii_case(text);
        Self::ALL.iter().copied().find(named).ok_or_else(|| ParsePresetError(excerpt(text)))
    }
}
