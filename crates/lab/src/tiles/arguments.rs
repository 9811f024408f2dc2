//! Reading the weight files and the numbers that a command line names.

use std::path::Path;

use anyhow::{Result, ensure};
use board2048::Network;

use crate::files;

pub fn read_network(path: &Path) -> Result<Network> {
    files::load(path, Network::MAX_BYTES, |bytes| Ok(Network::from_bytes(bytes)?))
}

/// Reads a command-line number from 0 to `MAX`.
pub fn up_to<const MAX: u32>(text: &str) -> Result<f64> {
    let number = text.parse()?;
    ensure!((0.0..=MAX.into()).contains(&number), "expected a number from 0 to {MAX}");
    Ok(number)
}
