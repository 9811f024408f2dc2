//! Reading and writing whole files, and printing.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;

/// The bytes of a file that has at most `limit`.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    if file.metadata()?.len() <= limit as u64 {
        file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() <= limit {
            return Ok(bytes);
        }
    }
    anyhow::bail!("it is longer than {limit} bytes")
}

/// Replaces a file whole, or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    AtomicWriteFile::open(path)
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.commit()))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Prints a line. A reader that has gone away is no reason to stop.
pub fn say(line: impl std::fmt::Display) {
    _ = writeln!(std::io::stdout(), "{line}");
}
