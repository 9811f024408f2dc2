//! Checking arguments, with errors that name them.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

/// The most games in a vector environment.
pub const MAX_ENVS: u64 = 1 << 20;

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

pub fn seed(value: Int) -> PyResult<u64> {
    within("seed", value, 0..=u64::MAX)
}

pub fn nodes(value: Int) -> PyResult<u64> {
    within("nodes", value, 1..=u64::MAX)
}

pub fn seconds(value: f64) -> PyResult<Duration> {
    Duration::try_from_secs_f64(value)
        .map_err(|_| refused(format!("seconds must be finite and not negative, not {value}")))
}
