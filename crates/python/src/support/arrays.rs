//! NumPy arrays, in and out.

use std::collections::TryReserveError;

use numpy::{
    Element, PyArray1, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn,
    PyUntypedArray, PyUntypedArrayMethods,
};
use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;

use super::arguments::{MAX_ENVS, refused, too_many};

/// The most numbers in an array that is given: the cells of the largest batch of the largest boards.
const MAX_NUMBERS: usize = 64 * MAX_ENVS as usize;

/// An array of any type and shape.
pub type Array<'py> = Bound<'py, PyAny>;

/// Hands `values` to NumPy without a copy.
pub fn array<'py, T: Element>(
    py: Python<'py>,
    values: Vec<T>,
    shape: &[usize],
) -> PyResult<Array<'py>> {
    let flat = PyArray1::from_vec(py, values);
    Ok(if shape.len() == 1 { flat.into_any() } else { flat.reshape(shape)?.into_any() })
}

/// Adds `count` zeros to `values` and gives them to be filled. Where memory runs out, Rust would
/// otherwise abort the interpreter.
pub fn grow<T: Clone + Default>(values: &mut Vec<T>, count: usize) -> PyResult<&mut [T]> {
    values.try_reserve(count).map_err(no_memory)?;
    let start = values.len();
    values.resize(start + count, T::default());
    Ok(&mut values[start..])
}

/// An empty list with room for `count` values.
pub fn reserved<T>(count: usize) -> PyResult<Vec<T>> {
    let mut values = Vec::new();
    values.try_reserve_exact(count).map_err(no_memory)?;
    Ok(values)
}

fn no_memory(_: TryReserveError) -> PyErr {
    PyMemoryError::new_err("the arrays do not fit in memory")
}

pub fn zeros<T: Clone + Default>(count: usize) -> PyResult<Vec<T>> {
    let mut values = Vec::new();
    grow(&mut values, count)?;
    Ok(values)
}

/// Whole numbers of any type and layout, from an array or from nested lists.
pub struct Integers<'py> {
    name: &'static str,
    array: PyReadonlyArrayDyn<'py, i64>,
}

impl<'py> Integers<'py> {
    /// `name` is what errors call them.
    pub fn new(name: &'static str, given: &Bound<'py, PyAny>) -> PyResult<Self> {
        let check_count = |count| match count {
            ..=MAX_NUMBERS => Ok(()),
            _ => Err(too_many(MAX_NUMBERS, &format!("numbers in {name}"))),
        };
        if let Ok(array) = given.cast::<PyArrayDyn<i64>>()
            && array.is_c_contiguous()
            && array.is_aligned()
        {
            check_count(array.len())?;
            return Ok(Self { name, array: array.try_readonly()? });
        }
        // A range takes no memory until NumPy spells it out.
        given.len().map_or(Ok(()), check_count)?;
        let numpy = given.py().import("numpy")?;
        let any = numpy.call_method1("asarray", (given,))?.cast_into::<PyUntypedArray>()?;
        check_count(any.len())?;
        let dtype = any.dtype();
        if !matches!(dtype.kind(), b'i' | b'u') {
            return Err(PyTypeError::new_err(format!("{name} must be integers, not {dtype}")));
        }
        let converted = any.call_method1("astype", ("int64", "C"))?;
        Ok(Self { name, array: converted.cast_into::<PyArrayDyn<i64>>()?.try_readonly()? })
    }

    /// One action for each of `games` games, each a number below `count`.
    pub fn actions<T>(
        given: &Bound<'py, PyAny>,
        games: usize,
        count: usize,
        convert: impl Fn(usize) -> T,
    ) -> PyResult<Vec<T>> {
        let actions = Self::new("actions", given)?;
        if actions.shape() != [games] {
            return Err(actions.wrong_shape(&format!("({games},)")));
        }
        actions.below(count, convert)
    }

    pub fn shape(&self) -> &[usize] {
        self.array.shape()
    }

    pub fn values(&self) -> PyResult<&[i64]> {
        Ok(self.array.as_slice()?)
    }

    pub fn wrong_shape(&self, expected: &str) -> PyErr {
        match self.array.getattr("shape") {
            Ok(found) => {
                refused(format!("{} must have the shape {expected}, not {found}", self.name))
            }
            Err(error) => error,
        }
    }

    /// Each number through `convert`, if all are from 0 to below `end`.
    pub fn below<T>(&self, end: usize, convert: impl Fn(usize) -> T) -> PyResult<Vec<T>> {
        let values = self.values()?;
        let last = end as i64 - 1;
        // The sign bit of this is set just for a number outside, and the fold needs no branch.
        let outside = |value: i64| value | last.wrapping_sub(value);
        if values.iter().fold(0, |signs, &value| signs | outside(value)) < 0 {
            let wrong = values.iter().find(|&&value| outside(value) < 0).unwrap_or(&0);
            return Err(refused(format!("{} must be from 0 to {last}, not {wrong}", self.name)));
        }
        Ok(values.iter().map(|&value| convert(value as usize)).collect())
    }
}
