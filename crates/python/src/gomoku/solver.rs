//! The function `solve`.

use gomoku_core::{Solver, Verdict, WinBy};
use pyo3::prelude::*;

use super::game::Game;
use super::network::Network;
use super::record::Record;
use super::values;
use crate::support::arguments::{self, Int, refused};
use crate::support::interrupts::Interrupts;

/// Looks for a forced win for the side to move.
///
/// `by` is "threats" (VCT), "fours" (VCF), or "any-moves", which allows quiet ones too and never
/// gives "no-win". The verdict is "unknown" if `nodes` or `seconds` run out first.
/// With neither, a hard position takes until Ctrl-C. What is left of `nodes` after a
/// first win goes on finding a shorter one.
#[pyfunction]
#[pyo3(signature = (game, *, by = "threats", nodes = None, seconds = None, network = None))]
pub fn solve<'py>(
    game: &Bound<'py, Game>,
    by: &str,
    nodes: Option<Int>,
    seconds: Option<f64>,
    network: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = game.py();
    let game = game.try_borrow()?.0.clone();
    let by = match by {
        "threats" => WinBy::Threats,
        "fours" => WinBy::Fours,
        "any-moves" => WinBy::AnyMoves,
        _ => return Err(refused("by must be 'threats', 'fours' or 'any-moves'")),
    };
    let deadline = seconds.map(arguments::seconds).transpose()?;
    let mut solver = Solver::new(&game, by).map_err(refused)?;
    if let Some(nodes) = nodes {
        solver = solver.with_nodes(arguments::nodes(nodes)?);
    }
    if let Some(network) = network {
        solver = solver.with_network(Network::given(network)?.get().weights.clone());
    }
    let verdict = py.detach(|| {
        Interrupts::new().run(|elapsed| {
            let is_late = deadline.is_some_and(|deadline| elapsed >= deadline);
            solver.step().or_else(|| is_late.then(|| solver.run_until(|| true)))
        })
    })?;

    let name = match verdict {
        Verdict::Win(_) => "win",
        Verdict::NoWin => "no-win",
        Verdict::Unknown => "unknown",
    };
    let line = verdict.proof().map(|proof| proof.main_line(&game)).unwrap_or_default();
    let proof = py.detach(|| verdict.proof().map(|proof| Record(proof.to_record(&game))));
    values::result(
        py,
        "Solution",
        (name, values::line(py, line)?, solver.nodes(), proof, solver.is_shortest()),
    )
}
