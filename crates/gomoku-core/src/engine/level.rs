//! Playing strengths for people to meet.

use std::fmt;
use std::str::FromStr;

use crate::search::value::Value;
use crate::support::excerpt::excerpt;

/// What holds a level back.
pub(super) struct Skill {
    /// The percentage of moves that it plays as a beginner would.
    pub(super) lapse_percent: u64,
    pub(super) depth: u8,
    pub(super) nodes: u64,
    /// The amplitude of the noise on its evaluation.
    pub(super) noise: Value,
    /// Whether it searches its leaves by fours.
    pub(super) sees_fours: bool,
}

/// A depth that the level's nodes never reach.
const UNLIMITED: u8 = u8::MAX;

const SKILLS: [Skill; 10] = [
    Skill { lapse_percent: 100, depth: 1, nodes: 500, noise: 400, sees_fours: false },
    Skill { lapse_percent: 70, depth: 1, nodes: 500, noise: 400, sees_fours: false },
    Skill { lapse_percent: 32, depth: 1, nodes: 500, noise: 380, sees_fours: false },
    Skill { lapse_percent: 0, depth: 2, nodes: 500, noise: 430, sees_fours: false },
    Skill { lapse_percent: 0, depth: 3, nodes: 500, noise: 270, sees_fours: false },
    Skill { lapse_percent: 0, depth: 4, nodes: 1000, noise: 185, sees_fours: true },
    Skill { lapse_percent: 0, depth: UNLIMITED, nodes: 2000, noise: 110, sees_fours: true },
    Skill { lapse_percent: 0, depth: UNLIMITED, nodes: 6000, noise: 55, sees_fours: true },
    Skill { lapse_percent: 0, depth: UNLIMITED, nodes: 25_000, noise: 25, sees_fours: true },
    Skill { lapse_percent: 0, depth: UNLIMITED, nodes: 160_000, noise: 12, sees_fours: true },
];

/// A playing strength, for [`Limits::level`](super::Limits::level). A beginner can beat level 1,
/// and each level wins most games against the one below.
///
/// ```
/// use gomoku_core::{Engine, Game, Level, Limits, Rules};
///
/// let (mut game, mut engine) = (Game::new(Rules::renju()), Engine::new());
/// let (level, seed) = (Level::new(3).ok_or("no such level")?, 7);
/// while game.outcome().is_none() {
///     game.act(engine.decide(&game, Limits::level(level, seed), seed)?)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &{
        let mut all = [Self(1); SKILLS.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index as u8 + 1);
            index += 1;
        }
        all
    };

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// From 1, the weakest.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(super) fn skill(self) -> &'static Skill {
        &SKILLS[usize::from(self.0) - 1]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text is not the number of a [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a level: use a number from 1 to {max}", max = SKILLS.len())]
pub struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().ok().and_then(Self::new).ok_or_else(|| ParseLevelError(excerpt(text)))
    }
}
