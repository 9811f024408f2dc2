//! `tiles_and_stones._native`: the libraries, as the Python package sees them.
//!
//! The comments on classes and methods here become Python's docstrings. Their types are declared in
//! `python/tiles_and_stones/_native/`, and `mypy.stubtest` holds the two together.

mod gomoku;
mod lab;
mod support;
mod tiles;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_submodule(module, "board2048", tiles::fill)?;
    add_submodule(module, "gomoku", gomoku::fill)?;
    add_submodule(module, "lab", lab::fill)
}

/// Python looks for submodules only in files, so these must be entered in `sys.modules` too.
fn add_submodule(
    parent: &Bound<'_, PyModule>,
    name: &str,
    fill: fn(&Bound<'_, PyModule>) -> PyResult<()>,
) -> PyResult<()> {
    let path = format!("tiles_and_stones._native.{name}");
    let module = PyModule::new(parent.py(), &path)?;
    fill(&module)?;
    parent.setattr(name, &module)?;
    parent.py().import("sys")?.getattr("modules")?.set_item(path, module)
}
