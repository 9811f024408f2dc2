//! Stopping the shards of a run that has ended.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use pyo3::exceptions::PyInterruptedError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::support::interrupts::Interrupts;

/// Stops the shards in play on this process's threads, which Ctrl-C does not reach. Another process
/// gets a copy that is never set.
#[pyclass(module = "tiles_and_stones._native.lab", frozen)]
#[derive(Default)]
pub struct Halt(AtomicBool);

impl Halt {
    /// A check for a shard to make between its moves.
    pub fn checker(&self) -> impl FnMut() -> PyResult<()> {
        let mut interrupts = Interrupts::new();
        move || {
            if self.0.load(Relaxed) {
                return Err(PyInterruptedError::new_err("the run has ended"));
            }
            interrupts.check().map(drop)
        }
    }
}

#[pymethods]
impl Halt {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn set(&self) {
        self.0.store(true, Relaxed);
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> Bound<'py, PyTuple> {
        PyTuple::empty(py)
    }
}
