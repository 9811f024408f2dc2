//! How the examples end.

use std::io::{self, Error, ErrorKind, Write};
use std::process::ExitCode;

/// Reports an error in one line. A closed pipe is no error: the reader has seen enough.
pub fn finish(result: anyhow::Result<()>) -> ExitCode {
    match result {
        Err(error) if error.downcast_ref().map(Error::kind) != Some(ErrorKind::BrokenPipe) => {
            _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
