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

impl Episode {
    /// How much more than half a point the side that moved first after the opening made, not
    /// counting what the moves that were played at random gave or took.
    pub fn starters_lead(&self) -> f32 {
        let lead = |(index, turn): (usize, &Turn)| {
            if index % 2 == 0 { turn.chance - 0.5 } else { 0.5 - turn.chance }
        };
        let leads = Vec::from_iter(self.turns.iter().enumerate().map(lead));
        let steps = self.turns.iter().zip(leads.windows(2));
        let random_steps = steps.filter(|(turn, _)| turn.played != turn.best);
        let luck: f32 = random_steps.map(|(_, leads)| leads[1] - leads[0]).sum();
        // A game whose end the search did not see is a draw.
        let result = leads.last().map_or(0.0, |lead| (2.0 * lead).trunc() / 2.0);
        result - luck
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The lead in a game with these chances, in which the move at `random` was not the best.
    fn lead(chances: &[f32], random: Option<usize>) -> f32 {
        let [best, other] = ["h8", "a1"].map(|point| point.parse().unwrap());
        let turn = |(index, &chance)| Turn {
            played: if Some(index) == random { other } else { best },
            best,
            chance,
        };
        let turns = chances.iter().enumerate().map(turn).collect();
        Episode { rules: Rules::renju(), opening: Vec::new(), turns }.starters_lead()
    }

    #[test]
    fn the_starters_lead_is_the_result_less_what_random_moves_did() {
        assert_eq!(lead(&[0.5, 0.25, 1.0], None), 0.5);
        assert_eq!(lead(&[0.5, 0.75, 0.25, 1.0], None), -0.5);
        assert_eq!(lead(&[0.5, 0.25, 0.999], None), 0.0);
        assert_eq!(lead(&[], None), 0.0);
        // The other side's random move gave away three eighths of a point.
        assert_eq!(lead(&[0.5, 0.5, 0.875, 0.0], Some(1)), 0.125);
    }
}
