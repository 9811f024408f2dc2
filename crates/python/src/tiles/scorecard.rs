//! The class `Scorecard`.

use board2048::Tile;
use pyo3::prelude::*;

use crate::support::arguments::{Int, listed, parse};
use crate::support::arrays::{Array, array};

const MAX_GAMES: usize = 10_000_000;

/// A game's score, its largest tile and its number of moves.
type Summary = (u64, u64, u64);

/// A player's mean score and tile rates, with 95% intervals. `str` gives the whole table.
///
/// `games` holds each game's score, its largest tile and its number of moves.
#[pyclass(module = "tiles_and_stones.board2048", frozen, eq)]
#[derive(PartialEq)]
pub struct Scorecard {
    games: Vec<Summary>,
    card: board2048::Scorecard,
}

fn tile(value: Int) -> PyResult<Tile> {
    parse(&value.to_string())
}

#[pymethods]
impl Scorecard {
    #[new]
    fn new(games: &Bound<'_, PyAny>) -> PyResult<Self> {
        let games = listed(games, MAX_GAMES, "games")?;
        let games = games.iter().map(|game| game.extract()).collect::<PyResult<Vec<Summary>>>()?;
        let mut card = board2048::Scorecard::default();
        for &(score, largest, moves) in &games {
            card.add(score, Some(tile(largest.into())?), moves);
        }
        Ok(Self { games, card })
    }

    /// Each game's score, as a uint64 array.
    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        array(py, self.card.scores().to_vec(), &[self.games.len()])
    }

    /// The mean of the scores.
    #[getter]
    fn mean_score(&self) -> f64 {
        self.card.mean_score()
    }

    /// Half the width of the mean's 95% interval. None under two games.
    #[getter]
    fn score_margin(&self) -> Option<f64> {
        self.card.score_margin()
    }

    /// The share of the games that made this tile, from 0 to 1.
    fn rate(&self, tile: Int) -> PyResult<f64> {
        Ok(self.card.rate(self::tile(tile)?))
    }

    fn __getnewargs__(&self) -> (&[Summary],) {
        (&self.games,)
    }

    fn __str__(&self) -> String {
        self.card.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Scorecard of {} games with a mean of {:.0}>", self.games.len(), self.mean_score())
    }
}
