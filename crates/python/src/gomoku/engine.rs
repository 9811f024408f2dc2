//! The class `Engine`.

use gomoku_core::{Limits, OpeningStep, Stepper};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::game::Game;
use super::network::Network;
use super::values;
use crate::support::arguments::{self, Int, MAX_ENVS, listed, refused, within};
use crate::support::arrays::{Array, array, zeros};
use crate::support::interrupts::Interrupts;
use crate::support::package::{Keywords, describe, only_keywords};

const MAX_MEMORY_MB: u64 = 8 << 10;
const MAX_DEPTH: u64 = 100;
const MAX_LINES: u64 = 1000;

/// The gomoku engine. It remembers what it has searched, so keep one for a whole game, and give each
/// thread its own.
///
/// `network` is a Network, a path or bytes; without one it is the built-in network. A copy of an
/// engine has its settings, and remembers nothing.
#[pyclass(module = "tiles_and_stones.gomoku")]
pub struct Engine {
    engine: gomoku_core::Engine,
    network: Option<Py<Network>>,
    memory_mb: usize,
}

fn limits(
    nodes: Option<Int>,
    depth: Option<Int>,
    seconds: Option<f64>,
    level: Option<Int>,
    seed: u64,
) -> PyResult<Limits> {
    if nodes.or(depth).or(level).is_none() && seconds.is_none() {
        return Err(PyTypeError::new_err(
            "a search needs a limit: give nodes, depth, seconds or level",
        ));
    }
    let mut limits = match level {
        Some(level) => Limits::level(values::level(level)?, seed),
        None => Limits::none(),
    };
    if let Some(nodes) = nodes {
        limits = limits.with_nodes(arguments::nodes(nodes)?);
    }
    if let Some(depth) = depth {
        limits = limits.with_depth(within("depth", depth, 1..=MAX_DEPTH)?);
    }
    if let Some(seconds) = seconds {
        limits = limits.with_time(arguments::seconds(seconds)?);
    }
    Ok(limits)
}

impl Engine {
    /// The chance of the side to move. `priors` has a zero for each of the game's actions.
    fn judge(&self, game: &gomoku_core::Game, priors: &mut [f32]) -> PyResult<f32> {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome.winner().map_or(0.5, |winner| f32::from(winner == game.to_move())));
        }
        let evaluation = self.engine.evaluate(game).map_err(refused)?;
        for &(point, prior) in evaluation.priors() {
            if let Some(number) = game.action_index(point) {
                priors[number] = prior;
            }
        }
        Ok(evaluation.chance())
    }
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (*, network = None, memory_mb = 32))]
    fn new(network: Option<&Bound<'_, PyAny>>, memory_mb: Int) -> PyResult<Self> {
        let memory_mb: usize = within("memory_mb", memory_mb, 1..=MAX_MEMORY_MB)?;
        let network = network.map(Network::given).transpose()?;
        let mut engine = gomoku_core::Engine::with_memory(memory_mb.saturating_mul(1 << 20));
        if let Some(network) = &network {
            engine = engine.with_network(network.get().weights.clone());
        }
        Ok(Self { engine, network, memory_mb })
    }

    /// Searches for the best move, until the first of the limits given is reached.
    ///
    /// `level` is from 1 to 10, and another `seed` makes it play another game. `lines` is how many of
    /// the best moves to score, and `exclude` are points not to choose.
    #[pyo3(signature = (game, *, nodes = None, depth = None, seconds = None, level = None, seed = 0, lines = 1, exclude = None))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn think<'py>(
        &mut self,
        game: &Bound<'py, Game>,
        nodes: Option<Int>,
        depth: Option<Int>,
        seconds: Option<f64>,
        level: Option<Int>,
        seed: Int,
        lines: Int,
        exclude: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = game.py();
        let game = game.try_borrow()?.0.clone();
        let limits = limits(nodes, depth, seconds, level, arguments::seed(seed)?)?
            .with_lines(within("lines", lines, 1..=MAX_LINES)?)
            .excluding(values::points(exclude)?);
        if let Some(step) = game.opening_step()
            && !matches!(step, OpeningStep::Place(_) | OpeningStep::Pick)
        {
            return Err(refused(format!(
                "the opening rule asks the player to {step}, not to move: use decide"
            )));
        }
        let report = py.detach(|| {
            let mut interrupts = Interrupts::new();
            let mut search = self.engine.start(&game, limits).map_err(refused)?;
            interrupts.run(|elapsed| search.advance(elapsed))
        })?;
        let line = |line: &gomoku_core::Line| {
            let score = line.score();
            values::result(
                py,
                "Line",
                (values::line(py, line.moves())?, score.chance(), score.win_in(), score.loss_in()),
            )
        };
        let lines = report.lines().iter().map(line).collect::<PyResult<Vec<_>>>()?;
        values::result(py, "Report", (PyTuple::new(py, lines)?, report.depth(), report.nodes()))
    }

    /// The name of the action to take, whatever the game asks for: a move, or any step of an opening
    /// rule. The limits are those of `think`.
    #[pyo3(signature = (game, *, nodes = None, depth = None, seconds = None, level = None, seed = 0))]
    fn decide(
        &mut self,
        game: &Bound<'_, Game>,
        nodes: Option<Int>,
        depth: Option<Int>,
        seconds: Option<f64>,
        level: Option<Int>,
        seed: Int,
    ) -> PyResult<String> {
        let py = game.py();
        let game = game.try_borrow()?.0.clone();
        let seed = arguments::seed(seed)?;
        let limits = limits(nodes, depth, seconds, level, seed)?;
        py.detach(|| {
            let mut interrupts = Interrupts::new();
            let mut decision = self.engine.start_decision(&game, limits, seed).map_err(refused)?;
            Ok(interrupts.run(|elapsed| decision.advance(elapsed))?.to_string())
        })
    }

    /// The network's opinion of a position, with no search.
    fn evaluate<'py>(&self, py: Python<'py>, game: &Game) -> PyResult<Bound<'py, PyAny>> {
        let evaluation = self.engine.evaluate(&game.0).map_err(refused)?;
        let mut likeliest = evaluation.priors().to_vec();
        likeliest.sort_by(|a, b| b.1.total_cmp(&a.1));
        let priors = PyDict::new(py);
        for (point, prior) in likeliest {
            priors.set_item(point.to_string(), prior)?;
        }
        values::result(py, "Evaluation", (evaluation.chance(), priors))
    }

    /// As `evaluate`, for games with the same actions. Returns two float32 arrays: each game's chance,
    /// and its prior for each action's number. A finished game gets its result, and no priors.
    fn evaluate_batch<'py>(
        &self,
        py: Python<'py>,
        games: &Bound<'py, PyAny>,
    ) -> PyResult<(Array<'py>, Array<'py>)> {
        let games = listed(games, MAX_ENVS as usize, "games")?;
        let borrow = |game: &Bound<'py, PyAny>| Ok(game.cast::<Game>()?.try_borrow()?);
        let games = games.iter().map(borrow).collect::<PyResult<Vec<_>>>()?;
        let games: Vec<_> = games.iter().map(|game| &game.0).collect();
        let form = |game: &gomoku_core::Game| (game.rules().size(), game.action_count());
        let first = form(games.first().ok_or_else(|| refused("there are no games to evaluate"))?);
        if let Some(index) = games.iter().position(|game| form(game) != first) {
            return Err(refused(format!(
                "game {index} differs from game 0 in its size or its opening rule"
            )));
        }
        let (_, actions) = first;
        let mut priors = zeros(games.len() * actions)?;
        let chances = py.detach(|| {
            let mut interrupts = Interrupts::new();
            let judge = |(game, priors)| interrupts.check().and_then(|_| self.judge(game, priors));
            games
                .iter()
                .copied()
                .zip(priors.chunks_exact_mut(actions))
                .map(judge)
                .collect::<PyResult<Vec<_>>>()
        })?;
        Ok((array(py, chances, &[games.len()])?, array(py, priors, &[games.len(), actions])?))
    }

    /// Forgets every earlier search. The same game and the same limit on nodes or depth then give
    /// the same report on every machine.
    fn clear(&mut self) {
        self.engine.clear();
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<Keywords<'py>> {
        let keywords = PyDict::new(py);
        keywords.set_item("network", &self.network)?;
        keywords.set_item("memory_mb", self.memory_mb)?;
        Ok(only_keywords(keywords))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        describe("Engine", &self.__getnewargs_ex__(py)?.1)
    }
}
