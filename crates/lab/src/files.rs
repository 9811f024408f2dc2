//! Reading and writing whole files, and keeping a folder to one run.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use atomic_write_file::AtomicWriteFile;

pub const MB: usize = 1 << 20;

/// The limit on a file that a person writes. Anything longer is not read from a pipe or a device.
pub const MAX_TEXT_BYTES: usize = 16 * MB;

/// What `parse` makes of a file of at most `limit` bytes.
pub fn load<T>(path: &Path, limit: usize, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let loaded = read(path, limit).and_then(|bytes| parse(&bytes));
    loaded.with_context(|| format!("cannot use {}", path.display()))
}

fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    if limit > MAX_TEXT_BYTES {
        ensure_plain(path)?;
    }
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    let length = file.metadata()?.len();
    if length <= limit as u64 {
        bytes.try_reserve_exact(length as usize)?;
        file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() <= limit {
            return Ok(bytes);
        }
    }
    bail!("it is over the limit of {} MB", limit / MB)
}

/// Refuses a folder, a device or a pipe.
pub fn ensure_plain(path: &Path) -> Result<()> {
    ensure!(!fs::metadata(path).is_ok_and(|found| !found.is_file()), "it is not an ordinary file");
    Ok(())
}

/// Replaces a file whole, or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, |mut file| file.write_all(bytes).and_then(|()| file.commit()))
}

/// Finds out now whether `length` bytes could be written to `path`, and changes nothing.
pub fn check_room(path: &Path, length: usize) -> Result<()> {
    replace(path, |mut file| {
        io::copy(&mut io::repeat(0).take(length as u64), &mut file).and_then(|_| file.discard())
    })
}

fn replace(path: &Path, fill: impl FnOnce(AtomicWriteFile) -> io::Result<()>) -> Result<()> {
    ensure_plain(path)
        .and_then(|()| Ok(fill(AtomicWriteFile::open(path)?)?))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Removes what killed runs had half written of the file `name`, in a folder that is ours alone. On
/// Linux there is seldom any, since a file gets no name until it is whole.
pub fn remove_unfinished(folder: &Path, name: &str) {
    let start = format!(".{name}.");
    let is_random = |end: &str| end.len() == 6 && end.chars().all(|c| c.is_ascii_alphanumeric());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().strip_prefix(&start).is_some_and(is_random) {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// Creates a folder if need be, and keeps other runs out of it until the result is dropped.
pub fn claim(folder: &Path) -> Result<File> {
    let lock = fs::create_dir_all(folder)
        .and_then(|()| File::create(folder.join("lock")))
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    // A file system that has no locks is no reason to refuse.
    if let Err(TryLockError::WouldBlock) = lock.try_lock() {
        bail!("another run is using {}", folder.display());
    }
    Ok(lock)
}
