//! 2048.

mod ai;
mod batch;
mod board;
mod game;
mod lanes;
mod network;
mod scorecard;
mod values;

use pyo3::prelude::*;

pub use ai::Ai;
pub use values::rules;

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<ai::Ai>()?;
    module.add_class::<batch::Batch>()?;
    module.add_class::<board::Board>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<network::Network>()?;
    module.add_class::<scorecard::Scorecard>()?;
    module.add("MAX_EXPONENT", board2048::Tile::MAX.exponent())?;
    module.add_function(wrap_pyfunction!(values::one_hot, module)?)
}
