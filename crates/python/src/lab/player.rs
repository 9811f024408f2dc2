//! The class `Player`.

use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::gomoku::{self, Network};
use crate::support::arguments::{self, Int, refused};
use crate::support::package::{Keywords, describe, only_keywords};

/// One side of a duel: the gomoku engine with a `network`, limited by `nodes` or held to a `level`.
///
/// `network` is a Network, a path or bytes; without one it is the built-in network. With neither
/// limit, it searches 5,000 nodes a move.
#[pyclass(module = "tiles_and_stones.lab", frozen)]
pub struct Player {
    pub settings: arena::player::Player,
    /// The network that was given, if any.
    #[pyo3(get)]
    network: Option<Py<Network>>,
}

#[pymethods]
impl Player {
    #[new]
    #[pyo3(signature = (*, network = None, nodes = None, level = None))]
    fn new(
        network: Option<&Bound<'_, PyAny>>,
        nodes: Option<Int>,
        level: Option<Int>,
    ) -> PyResult<Self> {
        if nodes.is_some() && level.is_some() {
            return Err(refused("a level sets its own nodes"));
        }
        let network = network.map(Network::given).transpose()?;
        let weights = network
            .as_ref()
            .map_or_else(gomoku_core::Network::built_in, |network| network.get().weights.clone());
        let nodes = nodes.map_or(Ok(arena::player::Player::DEFAULT_NODES), arguments::nodes)?;
        let mut settings = arena::player::Player::new(weights, nodes);
        settings.level = level.map(gomoku::level).transpose()?;
        Ok(Self { settings, network })
    }

    /// The size of each move's search. None if it has a level.
    #[getter]
    fn nodes(&self) -> Option<u64> {
        self.settings.level.is_none().then_some(self.settings.nodes)
    }

    /// Its level, if it has one.
    #[getter]
    fn level(&self) -> Option<u8> {
        self.settings.level.map(gomoku_core::Level::number)
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<Keywords<'py>> {
        let keywords = PyDict::new(py);
        keywords.set_item("network", &self.network)?;
        keywords.set_item("nodes", self.nodes())?;
        keywords.set_item("level", self.level())?;
        Ok(only_keywords(keywords))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        describe("Player", &self.__getnewargs_ex__(py)?.1)
    }
}
