//! The class `Ai`.

use board2048::{Advice, Direction, Preset, Rules, Size, Stepper};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::board::Board;
use super::network::Network;
use super::values;
use crate::support::arguments::{Int, parse, within};
use crate::support::arrays::{Array, array};
use crate::support::interrupts::Interrupts;
use crate::support::package::{Keywords, describe, only_keywords};

/// The 2048 player: expectimax over a network on 4x4, and over rules of thumb on other sizes.
///
/// `network` is a Network, a path or bytes; without one it is the built-in network. `effort` is the
/// most boards judged for a move, and 0 plays without search. `preset` says how often it expects a 4.
#[pyclass(module = "tiles_and_stones.board2048", frozen)]
pub struct Ai {
    pub player: board2048::Ai,
    /// The network that was given, if any.
    #[pyo3(get)]
    network: Option<Py<Network>>,
    preset: Preset,
}

impl Ai {
    fn search(&self, board: &board2048::Board, interrupts: &mut Interrupts) -> PyResult<Advice> {
        let mut search = self.player.start(board);
        interrupts.run(|elapsed| search.advance(elapsed))
    }
}

#[pymethods]
impl Ai {
    /// The effort of an AI that is given none.
    #[classattr]
    const DEFAULT_EFFORT: u32 = board2048::Ai::DEFAULT_EFFORT;

    #[new]
    #[pyo3(signature = (*, network = None, effort = Self::DEFAULT_EFFORT.into(), preset = "original"))]
    fn new(
        py: Python<'_>,
        network: Option<&Bound<'_, PyAny>>,
        effort: Int,
        preset: &str,
    ) -> PyResult<Self> {
        let effort = within("effort", effort, 0..=u32::MAX.into())?;
        let preset = parse(preset)?;
        let network = network.map(Network::given).transpose()?;
        let player = match &network {
            Some(network) => {
                board2048::Ai::without_network().with_network(network.get().weights.clone())
            }
            None => py.detach(board2048::Ai::new),
        };
        let player = player.with_effort(effort).with_rules(Rules::new(preset, Size::STANDARD));
        Ok(Self { player, network, preset })
    }

    /// The best move, or None if the game is over.
    fn choose<'py>(&self, py: Python<'py>, board: &Board) -> PyResult<Option<Bound<'py, PyAny>>> {
        let advice = py.detach(|| self.search(&board.0, &mut Interrupts::new()))?;
        Ok(values::members(py, advice.best())?.pop())
    }

    /// The value of each legal move, from 0 for a certain loss to 1 for safety.
    fn advise<'py>(&self, py: Python<'py>, board: &Board) -> PyResult<Bound<'py, PyDict>> {
        let advice = py.detach(|| self.search(&board.0, &mut Interrupts::new()))?;
        let advised = PyDict::new(py);
        for (direction, member) in
            Direction::ALL.into_iter().zip(values::members(py, Direction::ALL)?)
        {
            if let Some(value) = advice.value(direction) {
                advised.set_item(member, value)?;
            }
        }
        Ok(advised)
    }

    /// The best move for each board in an array of exponents, as int64, with the last two axes gone.
    ///
    /// A finished game gets 0, which a vector environment ignores while it starts that game again.
    fn choose_batch<'py>(
        &self,
        py: Python<'py>,
        exponents: &Bound<'py, PyAny>,
    ) -> PyResult<Array<'py>> {
        let (boards, shape) = values::boards(exponents)?;
        let mut interrupts = Interrupts::new();
        let choose =
            |board| Ok(self.search(board, &mut interrupts)?.best().map_or(0, |best| best as i64));
        let moves = py.detach(|| boards.iter().map(choose).collect::<PyResult<Vec<_>>>())?;
        array(py, moves, &shape)
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<Keywords<'py>> {
        let keywords = PyDict::new(py);
        keywords.set_item("network", &self.network)?;
        keywords.set_item("effort", self.player.effort())?;
        keywords.set_item("preset", self.preset.to_string())?;
        Ok(only_keywords(keywords))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        describe("Ai", &self.__getnewargs_ex__(py)?.1)
    }
}
