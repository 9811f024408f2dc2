//! The class `Network`.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyBytes;

use crate::support::files::Source;

const MAX_BYTES: usize = 16 << 20;

/// The weights that the gomoku engine judges by.
///
/// `source` is the path of a weight file, or its bytes. Without one, this is the built-in network.
#[pyclass(module = "tiles_and_stones.gomoku", frozen)]
pub struct Network {
    pub weights: gomoku_core::Network,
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
            Some(source) => source.load(MAX_BYTES, gomoku_core::Network::from_bytes),
            None => Ok(gomoku_core::Network::built_in()),
        })?;
        Ok(Self { weights, bytes: PyOnceLock::new() })
    }

    /// The contents of its weight file.
    fn to_bytes(&self, py: Python<'_>) -> &Py<PyBytes> {
        self.bytes
            .get_or_init(py, || PyBytes::new(py, &py.detach(|| self.weights.to_bytes())).unbind())
    }

    fn __getnewargs__(&self, py: Python<'_>) -> (&Py<PyBytes>,) {
        (self.to_bytes(py),)
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<Network of {} bytes>", self.to_bytes(py).as_bytes(py).len())
    }
}
