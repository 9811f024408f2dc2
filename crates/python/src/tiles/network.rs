//! The class `Network`.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyBytes;

use super::values;
use crate::support::arguments::refused;
use crate::support::arrays::{Array, array};
use crate::support::files::Source;
use crate::support::interrupts::Interrupts;

const MAX_BYTES: usize = board2048::Network::MAX_BYTES;

/// The weights that the 2048 AI judges by.
///
/// `source` is the path of a weight file, or its bytes. Without one, this is the built-in network.
#[pyclass(module = "tiles_and_stones.board2048", frozen)]
pub struct Network {
    pub weights: board2048::Network,
    /// Kept, because every task of a distributed run pickles it.
    bytes: PyOnceLock<Py<PyBytes>>,
}

impl Network {
    /// An argument that is a network, or a source of one.
    pub fn given(given: &Bound<'_, PyAny>) -> PyResult<Py<Self>> {
        match given.cast::<Self>() {
            Ok(network) => Ok(network.clone().unbind()),
            Err(_) => Py::new(given.py(), Self::new(given.py(), Some(given.extract()?))?),
        }
    }
}

#[pymethods]
impl Network {
    #[new]
    #[pyo3(signature = (source = None))]
    fn new(py: Python<'_>, source: Option<Source>) -> PyResult<Self> {
        let weights = py.detach(|| match source {
            Some(source) => source.load(MAX_BYTES, board2048::Network::from_bytes),
            None => Ok(board2048::Network::built_in()),
        })?;
        Ok(Self { weights, bytes: PyOnceLock::new() })
    }

    /// The contents of its weight file.
    fn to_bytes(&self, py: Python<'_>) -> &Py<PyBytes> {
        self.bytes
            .get_or_init(py, || PyBytes::new(py, &py.detach(|| self.weights.to_bytes())).unbind())
    }

    /// The value of each 4x4 board in an array of exponents, as float32, with the last two axes gone.
    ///
    /// The boards are afterstates: a move has slid their tiles, and no tile has spawned yet. A value
    /// runs from about 0, for a sure loss, to about 1.
    fn values<'py>(&self, py: Python<'py>, exponents: &Bound<'py, PyAny>) -> PyResult<Array<'py>> {
        let (boards, shape) = values::boards(exponents)?;
        let mut interrupts = Interrupts::new();
        let value = |board: board2048::Board| {
            interrupts.check()?;
            Ok(self.weights.value(board.try_into().map_err(refused)?))
        };
        let values = py.detach(|| boards.into_iter().map(value).collect::<PyResult<Vec<_>>>())?;
        array(py, values, &shape)
    }

    fn __getnewargs__(&self, py: Python<'_>) -> (&Py<PyBytes>,) {
        (self.to_bytes(py),)
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<Network of {} bytes>", self.to_bytes(py).as_bytes(py).len())
    }
}
