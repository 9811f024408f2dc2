//! Directions, rules and arrays of boards, as Python gives and takes them.

use board2048::{Board, Direction, Rules, Size, Tile};
use numpy::{PyReadonlyArrayDyn, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::support::arguments::{Int, parse, refused, within, wrong_type};
use crate::support::arrays::{Array, Integers, array, reserved, zeros};
use crate::support::package;

pub fn rules(size: &str, preset: &str) -> PyResult<Rules> {
    Ok(Rules::new(parse(preset)?, parse(size)?))
}

/// A direction from its number or its name.
pub fn direction(given: &Bound<'_, PyAny>) -> PyResult<Direction> {
    if let Ok(name) = given.cast::<PyString>() {
        return parse(name.to_str()?);
    }
    let number: Int =
        given.extract().map_err(|_| wrong_type("a direction, its number or its name", given))?;
    Ok(Direction::ALL[within::<usize>("a direction", number, 0..=3)?])
}

/// Directions as members of the package's enum.
pub fn members<'py>(
    py: Python<'py>,
    directions: impl IntoIterator<Item = Direction>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = py.import("tiles_and_stones.board2048._direction")?.getattr("Direction")?;
    directions.into_iter().map(|direction| class.call1((direction as u8,))).collect()
}

pub fn picture<'py>(py: Python<'py>, board: &Board) -> PyResult<Bound<'py, PyAny>> {
    let exponents = array(py, exponents(board).collect(), &shape(board.size()))?;
    package::call(py, "board2048._picture", "png", (exponents,))
}

pub fn shape(size: Size) -> [usize; 2] {
    [size.rows().into(), size.columns().into()]
}

pub fn exponents(board: &Board) -> impl Iterator<Item = u8> {
    board.as_slice().iter().map(|tile| tile.map_or(0, Tile::exponent))
}

/// The size of the boards in an array whose last two axes are rows and columns.
pub fn size_of_boards(numbers: &Integers<'_>) -> PyResult<Size> {
    let side = |length: usize| u8::try_from(length).ok();
    let size = numbers
        .shape()
        .last_chunk()
        .and_then(|&[rows, columns]| Size::new(side(rows)?, side(columns)?).ok());
    size.ok_or_else(|| {
        numbers.wrong_shape(&format!(
            "(..., rows, columns) with sides from {} to {}",
            Size::MIN_SIDE,
            Size::MAX_SIDE
        ))
    })
}

pub fn board_of(size: Size, tiles: &[Option<Tile>]) -> Board {
    let columns = usize::from(size.columns());
    Board::from_fn(size, |cell| tiles[usize::from(cell.row) * columns + usize::from(cell.column)])
}

/// Boards from an array of exponents, and the shape of the axes before their rows and columns.
pub fn boards(given: &Bound<'_, PyAny>) -> PyResult<(Vec<Board>, Vec<usize>)> {
    let numbers = Integers::new("exponents", given)?;
    let size = size_of_boards(&numbers)?;
    let end = usize::from(Tile::MAX.exponent()) + 1;
    let tiles = numbers.below(end, |exponent| Tile::from_exponent(exponent as u8))?;
    let mut boards = reserved(tiles.len() / size.area())?;
    boards.extend(tiles.chunks_exact(size.area()).map(|tiles| board_of(size, tiles)));
    Ok((boards, numbers.shape()[..numbers.shape().len() - 2].to_vec()))
}

/// Spreads each board of `exponents` over `planes` planes, one for each exponent.
#[pyfunction]
pub fn one_hot<'py>(
    py: Python<'py>,
    exponents: PyReadonlyArrayDyn<'py, u8>,
    planes: u8,
) -> PyResult<Array<'py>> {
    let mut shape = exponents.shape().to_vec();
    let Some(&[rows, columns]) = shape.last_chunk().filter(|sides| !sides.contains(&0)) else {
        return Err(refused("exponents must have rows and columns"));
    };
    shape.insert(shape.len() - 2, planes.into());
    let area = rows * columns;
    let mut spread = zeros::<u8>(shape.iter().product())?;
    for (index, board) in exponents.as_slice()?.chunks_exact(area).enumerate() {
        for (cell, &exponent) in
            board.iter().enumerate().filter(|&(_, &exponent)| exponent < planes)
        {
            spread[(index * usize::from(planes) + usize::from(exponent)) * area + cell] = 1;
        }
    }
    array(py, spread, &shape)
}
