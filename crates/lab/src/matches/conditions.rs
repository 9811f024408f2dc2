//! What every game of a match has in common, and the flags that set it.

use std::num::NonZeroU16;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use gomoku_core::{Game, OpeningRule, Point, Rule, Rules};

use super::contestant::Contestant;
use super::openings;
use super::result::MAX_GAMES;

const GAMES_WITHOUT_OPENINGS: usize = 100;

/// The flags that a match and a tournament share.
#[derive(clap::Args)]
pub struct Options {
    /// The rule that decides the games
    #[arg(long, default_value_t = Rule::Freestyle)]
    rule: Rule,
    /// The side of the board
    #[arg(long, default_value_t = 15)]
    size: u8,
    /// A file with one move list a line; each is played twice, with the colours swapped
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Let the engines open under this rule, such as swap2 or soosyrv-8, each beginning once in a pair
    #[arg(long, value_name = "RULE", conflicts_with = "openings")]
    opening: Option<OpeningRule>,
    /// The same as --opening swap2
    #[arg(long, conflicts_with_all = ["openings", "opening"])]
    swap2: bool,
    /// An even number of games between two engines [default: two for each opening, or 100]
    #[arg(long, value_parser = clap::value_parser!(u32).range(2..=MAX_GAMES as i64))]
    games: Option<u32>,
    /// Games played at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=512))]
    pub jobs: u16,
    /// Draw a game that reaches this many stones (Gomocup's renju: 200)
    #[arg(long, value_name = "STONES")]
    draw_after: Option<NonZeroU16>,
    /// How far past a time limit an engine may go before it forfeits
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    tolerance_ms: u32,
    /// How long to wait for an answer that has no time limit: START, or a move limited by nodes or depth
    #[arg(long, value_name = "MS", default_value_t = 30_000, value_parser = clap::value_parser!(u32).range(1..))]
    patience_ms: u32,
}

#[derive(Clone)]
pub struct Conditions {
    pub rules: Rules,
    pub contestants: [Contestant; 2],
    pub start: Start,
    pub games: usize,
    pub draw_after: Option<NonZeroU16>,
    pub tolerance: Duration,
    pub patience: Duration,
}

/// Where the first stones come from.
#[derive(Clone)]
pub enum Start {
    /// One for each pair of games. Never empty.
    Openings(std::sync::Arc<[Vec<Point>]>),
    /// The engines place them under an opening rule, and take turns to begin.
    Rule(OpeningRule),
}

impl Options {
    pub fn conditions(&self, contestants: [Contestant; 2]) -> Result<Conditions> {
        let rules = Rules::new(self.rule, self.size)?;
        let opening_rule = self.opening.or(self.swap2.then_some(OpeningRule::Swap2));
        let (start, usual_games) = match (&self.openings, opening_rule) {
            (Some(path), _) => {
                let openings = openings::read(path, rules)?;
                let games = 2 * openings.len();
                (Start::Openings(openings.into()), games)
            }
            (None, Some(rule)) => (Start::Rule(rule), GAMES_WITHOUT_OPENINGS),
            (None, None) => (Start::Openings([Vec::new()].into()), GAMES_WITHOUT_OPENINGS),
        };
        let games = self.games.map_or(usual_games, |games| games as usize);
        ensure!(
            games.is_multiple_of(2),
            "games are played in pairs, so --games must be even, not {games}"
        );
        let conditions = Conditions {
            rules,
            contestants,
            start,
            games,
            draw_after: self.draw_after,
            tolerance: Duration::from_millis(self.tolerance_ms.into()),
            patience: Duration::from_millis(self.patience_ms.into()),
        };
        conditions.opening(0)?;
        Ok(conditions)
    }
}

impl Conditions {
    /// The position that the game with this number starts from.
    pub fn opening(&self, number: usize) -> Result<Game> {
        Ok(match &self.start {
            Start::Openings(openings) => {
                Game::from_moves(self.rules, &openings[number / 2 % openings.len()])?
            }
            Start::Rule(rule) => Game::with_opening(self.rules, *rule)?,
        })
    }
}
