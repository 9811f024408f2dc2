//! A file of self-play games, as JSON.

use anyhow::{Result, ensure};
use gomoku_core::{Game, Point, Rules};
use serde::{Deserialize, Serialize};

/// The version of the format.
pub const VERSION: u32 = 1;

/// One move, and what the search thought before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// The move that was made.
    pub played: Point,
    /// The move that the search chose.
    pub best: Point,
    /// For the side to move: exactly 0 or 1 if the search saw the end.
    pub chance: f32,
}

/// One game of self-play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Episode {
    /// Its rule and size.
    pub rules: Rules,
    /// The random stones that it began with.
    pub opening: Vec<Point>,
    /// The moves after those.
    pub turns: Vec<Turn>,
}

/// An [`Episode`] as it is written: move lists, and chances in thousandths.
#[derive(Serialize, Deserialize)]
struct Stored {
    rule: String,
    size: u8,
    opening: String,
    played: String,
    best: String,
    chances: Vec<u16>,
}

impl From<Episode> for Stored {
    fn from(Episode { rules, opening, turns }: Episode) -> Self {
        Self {
            rule: rules.rule().to_string(),
            size: rules.size(),
            opening: gomoku_core::format_moves(opening),
            played: gomoku_core::format_moves(turns.iter().map(|turn| turn.played)),
            best: gomoku_core::format_moves(turns.iter().map(|turn| turn.best)),
            chances: turns.iter().map(|turn| (turn.chance * 1000.0).round() as u16).collect(),
        }
    }
}

impl TryFrom<Stored> for Episode {
    type Error = anyhow::Error;

    fn try_from(stored: Stored) -> Result<Self> {
        let rules = Rules::new(stored.rule.parse()?, stored.size)?;
        let points = |list: &str| -> Result<Vec<Point>> {
            let on_board = |step| match step {
                gomoku_core::Move::Place(point) if rules.contains(point) => Ok(point),
                _ => anyhow::bail!("{step} is not a point of the board"),
            };
            gomoku_core::parse_moves(list)?.into_iter().map(on_board).collect()
        };
        let opening = points(&stored.opening)?;
        let played = points(&stored.played)?;
        let best = points(&stored.best)?;
        Game::from_moves(rules, opening.iter().chain(&played))?;
        ensure!(
            played.len() == best.len() && best.len() == stored.chances.len(),
            "the lists differ in length"
        );
        ensure!(stored.chances.iter().all(|&chance| chance <= 1000), "a chance is above 1000");
        let turns = played.into_iter().zip(best).zip(stored.chances);
        let turn =
            |((played, best), chance)| Turn { played, best, chance: f32::from(chance) / 1000.0 };
        Ok(Self { rules, opening, turns: turns.map(turn).collect() })
    }
}

/// The whole of a file.
#[derive(Serialize, Deserialize)]
pub struct Shard<Games> {
    version: u32,
    /// Its episodes.
    pub games: Games,
}

/// The name of the shard with this `number`, in the run with this `seed`.
pub fn file_name(seed: u64, number: u64) -> String {
    format!("{seed}-{number}.shard")
}

/// The file that holds these games.
pub fn to_bytes(games: &[Episode]) -> Result<Vec<u8>> {
    Ok(serde_json::to_vec(&Shard { version: VERSION, games })?)
}
