//! Files that Python names, with errors as Python's own `open` gives them.

use std::fs::File;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use super::arguments::{refused, wrong_type};
use super::arrays::reserved;

/// A file's contents, or where to find them.
pub enum Source {
    Bytes(PyBackedBytes),
    Path(PathBuf),
}

impl<'py> FromPyObject<'_, 'py> for Source {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let bytes = given.extract().ok().map(Self::Bytes);
        let source = bytes.or_else(|| given.extract().ok().map(Self::Path));
        source.ok_or_else(|| wrong_type("a path or bytes", &given))
    }
}

impl Source {
    /// What a message about it begins with.
    pub fn prefix(&self) -> String {
        match self {
            Self::Bytes(_) => String::new(),
            Self::Path(path) => format!("{}: ", path.display()),
        }
    }

    pub fn open(self) -> PyResult<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Bytes(bytes) => Box::new(Cursor::new(bytes)),
            Self::Path(path) => Box::new(open(&path)?),
        })
    }

    /// What `parse` makes of the whole of it, which may be at most `limit` bytes long.
    pub fn load<T, E: ToString>(
        self,
        limit: usize,
        parse: impl FnOnce(&[u8]) -> Result<T, E>,
    ) -> PyResult<T> {
        let prefix = self.prefix();
        let length = match &self {
            Self::Bytes(bytes) => bytes.len() as u64,
            Self::Path(path) => path.metadata().map_err(|error| os_error(error, path))?.len(),
        };
        if length > limit as u64 {
            return Err(refused(format!("{prefix}it is over the limit of {} MB", limit >> 20)));
        }
        let mut bytes = reserved(length as usize)?;
        self.open()?.take(length).read_to_end(&mut bytes)?;
        parse(&bytes).map_err(|cause| refused(prefix + &cause.to_string()))
    }
}

fn open(path: &Path) -> PyResult<File> {
    refuse_unless_ordinary(path)?;
    File::open(path).map_err(|error| os_error(error, path))
}

/// Replaces a file whole, or not at all.
#[pyfunction]
pub fn write_file(path: PathBuf, contents: &[u8]) -> PyResult<()> {
    refuse_unless_ordinary(&path)?;
    let replace = |mut file: AtomicWriteFile| file.write_all(contents).and_then(|()| file.commit());
    AtomicWriteFile::open(&path).and_then(replace).map_err(|error| os_error(error, &path))
}

/// A pipe or a device could block where Ctrl-C does not reach.
fn refuse_unless_ordinary(path: &Path) -> PyResult<()> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(PyOSError::new_err(format!("{} is not an ordinary file", path.display())));
    }
    Ok(())
}

/// The exception of the error's kind, such as `FileNotFoundError`, naming the file.
fn os_error(error: io::Error, path: &Path) -> PyErr {
    io::Error::new(error.kind(), format!("{}: {error}", path.display())).into()
}
