//! What is chosen before a game.

use gomoku_core::{Game, Level, OpeningRule, Player, Rules, SetupError, TimeControl};
use serde::{Deserialize, Serialize};

use crate::common::ProgramId;

/// Which of the two players the computer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Computer {
    First,
    Second,
    Neither,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    pub opening: Option<OpeningRule>,
    pub computer: Computer,
    /// The strength of our own engine.
    pub level: Level,
    /// The programs that play in its place: a person's opponent first, or else by seat.
    pub programs: [Option<ProgramId>; 2],
    pub clock: TimeControl,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            rules: Rules::renju(),
            opening: None,
            computer: Computer::Second,
            level: Level::ALL[1],
            programs: [None; 2],
            clock: TimeControl::unlimited(),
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
            Computer::Neither | Computer::Both => None,
        }
    }

    pub fn is_computer(self, player: Player) -> bool {
        self.is_watched() || self.person() == Some(player.opponent())
    }

    pub fn is_watched(self) -> bool {
        self.computer == Computer::Both
    }

    pub fn is_timed(self) -> bool {
        self.clock.game_limit().is_some()
    }

    /// Which of the `programs` is a player's.
    fn slot(self, player: Player) -> usize {
        if self.is_watched() { player as usize } else { 0 }
    }

    /// The program that plays for a player, unless a person or our own engine does.
    pub fn program(self, player: Player) -> Option<ProgramId> {
        self.programs[self.slot(player)].filter(|_| self.is_computer(player))
    }

    pub fn with_program(mut self, player: Player, program: Option<ProgramId>) -> Self {
        self.programs[self.slot(player)] = program;
        self
    }
}
