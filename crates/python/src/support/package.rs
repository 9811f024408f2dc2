//! Reaching the half of the package that is written in Python.

use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

/// Calls a class or a function of one of the package's modules.
pub fn call<'py>(
    py: Python<'py>,
    module: &str,
    name: &str,
    arguments: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import(format!("tiles_and_stones.{module}"))?.getattr(name)?.call1(arguments)
}

/// What `__getnewargs_ex__` gives for a class that takes only keywords.
pub type Keywords<'py> = (Bound<'py, PyTuple>, Bound<'py, PyDict>);

pub fn only_keywords(keywords: Bound<'_, PyDict>) -> Keywords<'_> {
    (PyTuple::empty(keywords.py()), keywords)
}

/// A call of the class `name` with these keywords, as `repr` shows it. Those that are `None` are
/// left out.
pub fn describe(name: &str, keywords: &Bound<'_, PyDict>) -> PyResult<String> {
    let given = keywords.iter().filter(|(_, value)| !value.is_none());
    let words = given.map(|(key, value)| Ok(format!("{key}={}", value.repr()?)));
    Ok(format!("{name}({})", words.collect::<PyResult<Vec<_>>>()?.join(", ")))
}

/// Text as a Python literal.
pub fn quoted(py: Python<'_>, text: &str) -> PyResult<String> {
    Ok(PyString::new(py, text).repr()?.to_string())
}
