//! What a worker does with one shard. Each gives just what `lab` gives for the same seeds.

use arena::stats::Pairs;
use arena::{duel, selfplay, shard};
use board2048::{Scorecard, Tile};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use super::halt::Halt;
use super::player::Player;
use crate::support::arguments::{Int, refused};
use crate::tiles::Ai;
use crate::{gomoku, tiles};

/// An interruption comes back out of `arena` as the exception that it was.
fn raised(error: anyhow::Error) -> PyErr {
    error.downcast().unwrap_or_else(|error| PyRuntimeError::new_err(format!("{error:#}")))
}

#[pyfunction]
pub fn shard_name(seed: u64, number: u64) -> String {
    shard::file_name(seed, number)
}

/// The contents of a self-play shard's file.
#[pyfunction]
pub fn play_shard(
    py: Python<'_>,
    player: &Player,
    seed: u64,
    number: u64,
    halt: &Halt,
) -> PyResult<Vec<u8>> {
    let mut check = halt.checker();
    py.detach(|| selfplay::play_shard(&player.settings, seed, number, |_| Ok(check()?)))
        .map_err(raised)
}

/// For each of the pairs with these `numbers`, the first player's half points.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "a task carries all its settings")]
pub fn play_pairs(
    py: Python<'_>,
    first: &Player,
    second: &Player,
    rule: &str,
    size: Int,
    seed: u64,
    numbers: Vec<u32>,
    halt: &Halt,
) -> PyResult<Vec<usize>> {
    let rules = gomoku::rules(rule, size)?;
    let players = [&first.settings, &second.settings];
    let mut check = halt.checker();
    let play =
        |number| duel::play_numbered_pair(players, |_| rules, seed, number, |_| Ok(check()?));
    py.detach(|| numbers.into_iter().map(play).collect::<Result<_, _>>()).map_err(raised)
}

/// The score of a duel, its Elo and the ends of that interval, from the counts of its pairs' results.
#[pyfunction]
pub fn elo(counts: [u32; 5]) -> PyResult<(f64, f64, f64, f64)> {
    let pairs = Pairs(counts);
    let elo = pairs.elo().ok_or_else(|| refused("no pair has been played"))?;
    Ok((pairs.score(), elo.estimate, elo.low, elo.high))
}

/// The score, the largest tile and the number of moves of the game with each of the `seeds`.
#[pyfunction]
pub fn play_2048(
    py: Python<'_>,
    ai: &Ai,
    size: &str,
    preset: &str,
    max_moves: usize,
    seeds: Vec<u64>,
    halt: &Halt,
) -> PyResult<Vec<(u64, u64, u64)>> {
    let rules = tiles::rules(size, preset)?;
    let mut check = halt.checker();
    let play = |seed| {
        let mut moves_left = 0..max_moves;
        let mut checked = Ok(());
        let card = Scorecard::play(rules, [seed], |board| {
            checked = check();
            moves_left.next().filter(|_| checked.is_ok()).and_then(|_| ai.player.choose(board))
        });
        checked?;
        let card = card.map_err(refused)?;
        Ok((card.scores()[0], card.max_tile().map_or(0, Tile::value), card.moves()))
    };
    py.detach(|| seeds.into_iter().map(play).collect())
}
