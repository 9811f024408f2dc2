//! The class `Game`.

use board2048::Replay;
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::board::Board;
use super::values;
use crate::support::arguments::{self, Int, parse, refused};

/// A game of 2048, with undo.
///
/// The seed fixes every spawn, here and in the Rust library alike; without one, a random seed is
/// drawn. `size` is rows by columns, and `preset` is "original" or "one-in-eight".
#[pyclass(module = "tiles_and_stones.board2048", eq)]
#[derive(PartialEq)]
pub struct Game(board2048::Game);

#[pymethods]
impl Game {
    /// The most moves in a game.
    #[classattr]
    const MAX_MOVES: usize = board2048::Game::MAX_MOVES;

    #[new]
    #[pyo3(signature = (size = "4x4", *, seed = None, preset = "original"))]
    fn new(py: Python<'_>, size: &str, seed: Option<Int>, preset: &str) -> PyResult<Self> {
        let seed = match seed {
            Some(seed) => arguments::seed(seed)?,
            None => py.import("secrets")?.call_method1("randbits", (u64::BITS,))?.extract()?,
        };
        Ok(Self(board2048::Game::new(values::rules(size, preset)?, seed)))
    }

    /// The game that a replay holds, such as one that the window copied.
    #[classmethod]
    fn from_replay(_class: &Bound<'_, PyType>, py: Python<'_>, text: &str) -> PyResult<Self> {
        py.detach(|| parse(text).map(Replay::into_game).map(Self))
    }

    /// The whole game as one line of text.
    fn to_replay(&self) -> String {
        Replay::from(self.0.clone()).to_string()
    }

    /// The board as it stands.
    #[getter]
    fn board(&self) -> Board {
        Board(*self.0.board())
    }

    /// The points so far.
    #[getter]
    fn score(&self) -> u64 {
        self.0.score()
    }

    /// The seed that fixes the spawns.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// The moves played and not undone.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::members(py, self.0.moves().iter().copied())
    }

    /// Whether no move is legal.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Whether the target tile has been made. The game goes on after that.
    #[getter]
    fn has_won(&self) -> bool {
        self.0.has_won()
    }

    /// Slides the tiles, spawns a new one, and returns the points gained.
    ///
    /// Raises ValueError if the move changes nothing.
    fn play(&mut self, direction: &Bound<'_, PyAny>) -> PyResult<u64> {
        let turn = self.0.play(values::direction(direction)?).map_err(refused)?;
        Ok(turn.slide().gained())
    }

    /// Takes back the last move. False if there is none.
    fn undo(&mut self) -> bool {
        self.0.undo().is_some()
    }

    /// Plays again the move last undone. False if there is none.
    fn redo(&mut self) -> bool {
        self.0.redo().is_some()
    }

    fn __copy__(&self) -> Self {
        Self(self.0.clone())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("from_replay")?, (self.to_replay(),)))
    }

    fn __str__(&self) -> String {
        format!("{:#}\n{} points", self.0.board(), self.0.score())
    }

    fn __repr__(&self) -> String {
        let game = &self.0;
        format!(
            "<Game {} with seed {}: {} points after {} moves>",
            game.rules().size(),
            game.seed(),
            game.score(),
            game.moves().len()
        )
    }

    fn _repr_png_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        values::picture(py, self.0.board())
    }
}
