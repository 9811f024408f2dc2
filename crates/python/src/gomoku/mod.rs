//! Gomoku and renju.

mod batch;
mod database;
mod engine;
mod game;
mod network;
mod reading;
mod record;
mod solver;
mod training;
mod turn;
mod values;

use pyo3::prelude::*;

pub use network::Network;
pub use values::{level, rules};

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<batch::Batch>()?;
    module.add_class::<database::Database>()?;
    module.add_class::<engine::Engine>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<network::Network>()?;
    module.add_class::<reading::Records>()?;
    module.add_class::<record::Record>()?;
    module.add_function(wrap_pyfunction!(reading::read_records, module)?)?;
    module.add_function(wrap_pyfunction!(solver::solve, module)?)?;
    module.add_function(wrap_pyfunction!(training::training_arrays, module)?)?;
    module.add_function(wrap_pyfunction!(turn::take_turn, module)?)
}
