//! The shards of self-play, duels and evaluations. Python shares them out.

mod halt;
mod player;
mod shards;

use pyo3::prelude::*;

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<halt::Halt>()?;
    module.add_class::<player::Player>()?;
    module.add_function(wrap_pyfunction!(shards::elo, module)?)?;
    module.add_function(wrap_pyfunction!(shards::play_2048, module)?)?;
    module.add_function(wrap_pyfunction!(shards::play_pairs, module)?)?;
    module.add_function(wrap_pyfunction!(shards::play_shard, module)?)?;
    module.add_function(wrap_pyfunction!(shards::shard_name, module)?)?;
    module.add_function(wrap_pyfunction!(crate::support::files::write_file, module)?)
}
