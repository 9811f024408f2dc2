//! The class `Board`.

use board2048::Tile;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::values;
use crate::support::arguments::{parse, refused};
use crate::support::arrays::{Array, Integers, array};

/// A 2048 board, from 2x2 to 8x8. It never changes, so it can be a key in a dict.
///
/// `tiles` is text such as "2 2 4 0/0 0 0 0/0 0 0 0/0 0 0 0", or a 2-D array of tiles with 0 for an
/// empty cell. Rows run from the top.
#[pyclass(module = "tiles_and_stones.board2048", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Board(pub board2048::Board);

#[pymethods]
impl Board {
    #[new]
    fn new(tiles: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(text) = tiles.cast::<PyString>() {
            return parse(text.to_str()?).map(Self);
        }
        let numbers = Integers::new("tiles", tiles)?;
        if numbers.shape().len() != 2 {
            return Err(numbers.wrong_shape("(rows, columns)"));
        }
        let size = values::size_of_boards(&numbers)?;
        let tile =
            |&value: &i64| (value != 0).then(|| parse::<Tile>(&value.to_string())).transpose();
        let tiles = numbers.values()?.iter().map(tile).collect::<PyResult<Vec<_>>>()?;
        Ok(Self(values::board_of(size, &tiles)))
    }

    /// The board with these exponents, such as an environment's observation: 0 for an empty cell,
    /// 1 for a 2, 11 for a 2048.
    #[staticmethod]
    fn from_exponents(exponents: &Bound<'_, PyAny>) -> PyResult<Self> {
        match values::boards(exponents)? {
            (boards, outer) if outer.is_empty() => Ok(Self(boards[0])),
            _ => Err(refused("exponents must have the shape (rows, columns)")),
        }
    }

    /// The tiles as an int64 array, with 0 for an empty cell.
    #[getter]
    fn tiles<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        let tiles = self.0.as_slice().iter().map(|tile| tile.map_or(0, Tile::value) as i64);
        array(py, tiles.collect(), &values::shape(self.0.size()))
    }

    /// The tiles' exponents as a uint8 array, with 0 for an empty cell.
    #[getter]
    fn exponents<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        array(py, values::exponents(&self.0).collect(), &values::shape(self.0.size()))
    }

    /// Whether no move is legal.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The moves that change the board.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::members(py, self.0.legal_moves().iter())
    }

    /// An int8 array with a 1 for each legal move, in the order of `Direction`.
    fn action_mask<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        let legal = self.0.legal_moves();
        let mask = board2048::Direction::ALL.map(|direction| i8::from(legal.contains(direction)));
        array(py, mask.to_vec(), &[mask.len()])
    }

    /// The board that a move leaves before a tile spawns, and the points that it gains. None if the
    /// move changes nothing.
    fn slide(&self, direction: &Bound<'_, PyAny>) -> PyResult<Option<(Self, u64)>> {
        let slide = self.0.slide(values::direction(direction)?);
        Ok(slide.map(|slide| (Self(slide.board()), slide.gained())))
    }

    fn __getnewargs__(&self) -> (String,) {
        (self.0.to_string(),)
    }

    fn __str__(&self) -> String {
        format!("{:#}", self.0)
    }

    fn __repr__(&self) -> String {
        format!("Board('{}')", self.0)
    }

    fn _repr_png_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        values::picture(py, &self.0)
    }
}
