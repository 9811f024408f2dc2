//! A file of self-play games, as JSON. A folder of shards is a data set, so sets merge by copying.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gomoku_core::{Game, Point, Rules};
use serde::{Deserialize, Serialize};

use super::trainer::Example;
use crate::{files, text};

const VERSION: u32 = 1;
const MAX_BYTES: usize = 64 * files::MB;

/// How much a position's label leans on the rest of the game, rather than on its own search.
const HINDSIGHT: f32 = 0.7;

/// One move, and what the search thought before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub played: Point,
    pub best: Point,
    /// For the side to move: exactly 0 or 1 if the search saw the end.
    pub chance: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Episode {
    pub rules: Rules,
    pub opening: Vec<Point>,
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

impl Episode {
    /// Each turn's chance, blended with those that followed while the best moves were played.
    fn labels(&self) -> Vec<f32> {
        let mut labels: Vec<_> = self.turns.iter().map(|turn| turn.chance).collect();
        for (index, turn) in self.turns.iter().enumerate().rev().skip(1) {
            if turn.played == turn.best && turn.chance > 0.0 && turn.chance < 1.0 {
                labels[index] += HINDSIGHT * (1.0 - labels[index + 1] - turn.chance);
            }
        }
        labels
    }

    pub fn examples(&self) -> Vec<Example> {
        let played = self.turns.iter().map(|turn| turn.played);
        let moves: Vec<_> = self.opening.iter().copied().chain(played).collect();
        let labels = self.labels();
        Example::along(&Game::new(self.rules), &moves, |index| {
            let index = index.checked_sub(self.opening.len())?;
            let turn = &self.turns[index];
            // In a lost position no move is best.
            Some((labels[index], (turn.chance > 0.0).then_some(turn.best)))
        })
    }
}

#[derive(Serialize, Deserialize)]
struct Shard<Games> {
    version: u32,
    games: Games,
}

pub fn path(folder: &Path, seed: u64, number: u64) -> PathBuf {
    folder.join(format!("{seed}-{number}.shard"))
}

pub fn write(path: &Path, games: &[Episode]) -> Result<()> {
    files::write(path, &to_bytes(games)?)
}

pub fn to_bytes(games: &[Episode]) -> Result<Vec<u8>> {
    Ok(serde_json::to_vec(&Shard { version: VERSION, games })?)
}

pub fn parse(bytes: &[u8]) -> Result<Vec<Episode>> {
    Ok(text::versioned_json::<Shard<_>>(bytes, VERSION)?.games)
}

/// The games of every shard in `folder`, in the order of the files' names.
pub fn read_all(folder: &Path) -> Result<Vec<Episode>> {
    let entries = std::fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths: Vec<_> = entries.iter().map(std::fs::DirEntry::path).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "shard"));
    paths.sort();
    let mut games = Vec::new();
    for path in paths {
        games.extend(files::load(&path, MAX_BYTES, parse)?);
    }
    Ok(games)
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../tests/gomoku/version-1.shard");

    #[test]
    fn a_version_1_shard_opens() {
        let games = parse(VERSION_1.as_bytes()).unwrap();
        assert_eq!(games[0].rules, Rules::renju());
        assert_eq!(
            games[0].turns[1],
            Turn { played: "g7".parse().unwrap(), best: "g8".parse().unwrap(), chance: 0.3 }
        );
    }

    #[test]
    fn hindsight_stops_at_a_move_that_was_not_the_best() {
        let labels = parse(VERSION_1.as_bytes()).unwrap()[0].labels();
        assert_eq!(
            labels.iter().map(|label| (label * 100.0).round()).collect::<Vec<_>>(),
            [67.0, 30.0, 100.0]
        );
    }

    #[test]
    fn damage_is_named() {
        for (from, to, cause) in [
            (":1,", ":2,", "version 2"),
            ("j8g7", "h8g7", "occupied"),
            ("h8i9", "a1b1a2b2a3b3a4b4a5", "over"),
            ("g8", "t8", "not a point"),
            (",1000", "", "length"),
            ("1000", "1001", "above 1000"),
        ] {
            let error = parse(VERSION_1.replace(from, to).as_bytes()).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
