//! How the examples end.

use std::io::{Error, ErrorKind};
use std::process::ExitCode;

/// Reports an error in one line. A closed pipe is no error: the reader has seen enough.
pub fn finish(result: anyhow::Result<()>) -> ExitCode {
    match result {
        Err(error) if error.downcast_ref().map(Error::kind) != Some(ErrorKind::BrokenPipe) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
