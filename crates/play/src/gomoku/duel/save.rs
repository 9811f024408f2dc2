//! The terms of a game, and how it is kept.

use anyhow::Context;
use gomoku_core::{Action, Game, Level, OpeningRule, Player, Rule, Rules, SetupError};
use serde::{Deserialize, Serialize};

use crate::store::{self, Saved};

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
    pub game: Game,
}

#[derive(Serialize, Deserialize)]
pub struct File {
    pub current: Round,
    pub previous: Option<Round>,
}

impl Saved for File {
    const NAME: &str = "gomoku.json";
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(with = "store::text")]
    rule: Rule,
    size: u8,
    opening: Option<String>,
    computer: Computer,
    level: u8,
    seed: u64,
    /// Stones that were there before the first move, and who moved first.
    black: String,
    white: String,
    #[serde(with = "store::text")]
    first: gomoku_core::Colour,
    actions: String,
    undone: String,
}

impl From<Round> for Stored {
    fn from(Round { terms, seed, game }: Round) -> Self {
        let words = |actions: &[Action]| {
            actions.iter().map(Action::to_string).collect::<Vec<_>>().join(" ")
        };
        let [black, white] = gomoku_core::Colour::ALL.map(|colour| {
            gomoku_core::format_moves(
                game.setup().iter().filter(|stone| stone.1 == colour).map(|stone| stone.0),
            )
        });
        Self {
            rule: terms.rules.rule(),
            size: terms.rules.size(),
            opening: terms.opening.map(|opening| opening.to_string()),
            computer: terms.computer,
            level: terms.level.number(),
            seed,
            black,
            white,
            first: game.first_to_move(),
            actions: words(game.actions()),
            undone: words(game.undone()),
        }
    }
}

impl TryFrom<Stored> for Round {
    type Error = anyhow::Error;

    fn try_from(stored: Stored) -> anyhow::Result<Self> {
        let terms = Terms {
            rules: Rules::new(stored.rule, stored.size)?,
            opening: stored.opening.as_deref().map(str::parse).transpose()?,
            computer: stored.computer,
            level: Level::new(stored.level)
                .with_context(|| format!("there is no level {}", stored.level))?,
        };
        let mut stones = Vec::new();
        for (points, colour) in
            [&stored.black, &stored.white].into_iter().zip(gomoku_core::Colour::ALL)
        {
            stones.extend(
                gomoku_core::parse_moves(points)?
                    .into_iter()
                    .filter_map(|stone| Some((stone.point()?, colour))),
            );
        }
        let mut game = match terms.opening {
            Some(_) if stones.is_empty() => terms.game()?,
            _ => Game::from_setup(terms.rules, stones, stored.first)?,
        };
        for word in stored.actions.split_whitespace().chain(stored.undone.split_whitespace()) {
            game.act(word.parse::<Action>()?)?;
        }
        for _ in stored.undone.split_whitespace() {
            game.undo();
        }
        Ok(Self { terms, seed: stored.seed, game })
    }
}
