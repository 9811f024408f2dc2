//! Weight files.

use std::path::Path;

use anyhow::Result;
use gomoku_core::Network;

use crate::files;

/// The network in a file, or else the built-in one.
pub fn network(path: Option<&Path>) -> Result<Network> {
    let Some(path) = path else { return Ok(Network::built_in()) };
    files::load(path, 16 * files::MB, |bytes| Ok(Network::from_bytes(bytes)?))
}
