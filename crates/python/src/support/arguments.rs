//! Checking arguments, with errors that name them.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

/// The most games in a vector environment, or in any other batch.
pub const MAX_ENVS: u64 = 1 << 20;
/// The most bytes in a name, a list of moves or a stored gomoku game.
const MAX_TEXT_BYTES: usize = 1 << 16;
/// About thirty years.
const MAX_SECONDS: f64 = 1e9;

/// A Python `int`, wide enough that a wrong one gets our message and not an overflow.
pub type Int = i128;

/// A library's refusal, as a `ValueError`.
pub fn refused(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn wrong_type(expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(error) => error,
    }
}

pub fn parse<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(refused)
}

/// The argument `name`, if it lies in `range`.
pub fn within<T: TryFrom<u64>>(name: &str, value: Int, range: RangeInclusive<u64>) -> PyResult<T> {
    let inside = u64::try_from(value).ok().filter(|value| range.contains(value));
    inside.and_then(|value| T::try_from(value).ok()).ok_or_else(|| {
        refused(format!("{name} must be from {} to {}, not {value}", range.start(), range.end()))
    })
}

/// The argument `name`, unless it is longer than any real one.
pub fn short<'a>(name: &str, text: &'a str) -> PyResult<&'a str> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(refused(format!("{name} may take at most {MAX_TEXT_BYTES} bytes")));
    }
    Ok(text)
}

pub fn too_many(limit: usize, items: &str) -> PyErr {
    refused(format!("there may be at most {limit} {items}"))
}

/// What an iterable holds, if that is at most `limit` of those `items`.
pub fn listed<'py>(
    given: &Bound<'py, PyAny>,
    limit: usize,
    items: &str,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    // Bytes would pass for a list of numbers.
    if given.extract::<PyBackedBytes>().is_ok() {
        return Err(wrong_type(&format!("a list of {items}"), given));
    }
    if given.len().is_ok_and(|length| length > limit) {
        return Err(too_many(limit, items));
    }
    let mut listed = Vec::new();
    for item in given.try_iter()? {
        if listed.len() == limit {
            return Err(too_many(limit, items));
        }
        listed.push(item?);
    }
    Ok(listed)
}

pub fn seed(value: Int) -> PyResult<u64> {
    within("seed", value, 0..=u64::MAX)
}

pub fn nodes(value: Int) -> PyResult<u64> {
    within("nodes", value, 1..=u64::MAX)
}

pub fn seconds(value: f64) -> PyResult<Duration> {
    if !(0.0..=MAX_SECONDS).contains(&value) {
        return Err(refused(format!("seconds must be from 0 to {MAX_SECONDS}, not {value:?}")));
    }
    Ok(Duration::from_secs_f64(value))
}
