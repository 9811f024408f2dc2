//! The terms of a game, and how it is kept.

use anyhow::Context;
use gomoku_core::{
    Action, Contest, Game, Level, OpeningRule, Player, Rules, Seat, SetupError, TimeControl,
};
use serde::{Deserialize, Serialize};

use crate::common::Shelved;
use crate::common::store::SMALL_LIMIT;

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
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Round {
    pub terms: Terms,
    pub seed: u64,
    pub contest: Contest,
}

impl Round {
    pub fn new(terms: Terms, seed: u64, game: Game) -> Self {
        let seats = std::array::from_fn(|_| Seat::new("", TimeControl::unlimited()));
        Self { terms, seed, contest: Contest::new(game, seats) }
    }

    pub fn game(&self) -> &Game {
        self.contest.game()
    }

    /// The seat that a click acts for: the one person's, or whoever's turn it is among two.
    pub fn person_at_the_board(&self) -> Player {
        self.terms.person().unwrap_or(self.game().player())
    }

    /// The contest before a person's last action, if there was one.
    pub fn undone(&self) -> Option<Contest> {
        let mut contest = self.contest.clone();
        loop {
            let last = *contest.game().actions().last()?;
            contest.undo();
            if matches!(last, Action::Resign(_)) || !self.terms.is_computer(contest.game().player())
            {
                return Some(contest);
            }
        }
    }
}

/// Rounds are equal if they are stored the same.
impl PartialEq for Round {
    fn eq(&self, other: &Self) -> bool {
        (self.terms, self.seed, self.game()) == (other.terms, other.seed, other.game())
    }
}

impl Shelved for Round {
    const NAME: &str = "gomoku.json";
    const LIMIT: u64 = SMALL_LIMIT;

    fn is_begun(&self) -> bool {
        self.undone().is_some() || !self.game().undone().is_empty()
    }

    fn is_over(&self) -> bool {
        self.contest.ending().is_some()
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
    fn from(Round { terms, seed, contest }: Round) -> Self {
        let game = contest.game().clone();
        Self { computer: terms.computer, level: terms.level.number(), seed, game }
    }
}

impl TryFrom<Stored> for Round {
    type Error = anyhow::Error;

    fn try_from(Stored { computer, level, seed, game }: Stored) -> anyhow::Result<Self> {
        let level = Level::new(level).with_context(|| format!("there is no level {level}"))?;
        let terms = Terms { rules: game.rules(), opening: game.opening_rule(), computer, level };
        Ok(Self::new(terms, seed, game))
    }
}
