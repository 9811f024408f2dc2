//! The terms of a game, and how it is kept.

use anyhow::Context;
use gomoku_core::{Action, Game, Level, OpeningRule, Player, Rules, SetupError};
use serde::{Deserialize, Serialize};

use crate::shelf::Shelved;
use crate::store::SMALL_LIMIT;

/// Which of the two players the computer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Computer {
    First,
    Second,
    Neither,
}

/// What is chosen before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    pub opening: Option<OpeningRule>,
    pub computer: Computer,
    pub level: Level,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            rules: Rules::renju(),
            opening: None,
            computer: Computer::Second,
            level: Level::ALL[1],
        }
    }
}

impl Terms {
    pub fn game(self) -> Result<Game, SetupError> {
        self.opening
            .map_or(Ok(Game::new(self.rules)), |opening| Game::with_opening(self.rules, opening))
    }

    /// The person who plays against the computer.
    pub fn person(self) -> Option<Player> {
        match self.computer {
            Computer::First => Some(Player::Second),
            Computer::Second => Some(Player::First),
            Computer::Neither => None,
        }
    }

    pub fn is_computer(self, player: Player) -> bool {
        self.person() == Some(player.opponent())
    }
}

/// One game, with who plays it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Round {
    pub terms: Terms,
    pub seed: u64,
    pub game: Game,
}

impl Round {
    /// The game before a person's last action, if there was one.
    pub fn undone(&self) -> Option<Game> {
        let mut game = self.game.clone();
        loop {
            let last = *game.actions().last()?;
            game.undo();
            if matches!(last, Action::Resign(_)) || !self.terms.is_computer(game.player()) {
                return Some(game);
            }
        }
    }
}

impl Shelved for Round {
    const NAME: &str = "gomoku.json";
    const LIMIT: u64 = SMALL_LIMIT;

    fn is_begun(&self) -> bool {
        self.undone().is_some() || !self.game.undone().is_empty()
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }
}

/// A round, less the terms that its game holds too.
#[derive(Serialize, Deserialize)]
struct Stored {
    computer: Computer,
    level: u8,
    seed: u64,
    game: Game,
}

impl From<Round> for Stored {
    fn from(Round { terms, seed, game }: Round) -> Self {
        Self { computer: terms.computer, level: terms.level.number(), seed, game }
    }
}

impl TryFrom<Stored> for Round {
    type Error = anyhow::Error;

    fn try_from(Stored { computer, level, seed, game }: Stored) -> anyhow::Result<Self> {
        let level = Level::new(level).with_context(|| format!("there is no level {level}"))?;
        let terms = Terms { rules: game.rules(), opening: game.opening_rule(), computer, level };
        Ok(Self { terms, seed, game })
    }
}
