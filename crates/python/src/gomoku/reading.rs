//! The function `read_records`, and its iterator.

use std::mem::{Discriminant, discriminant};
use std::sync::{Mutex, PoisonError};

use gomoku_core::{ReadError, ReadOptions, ReadWarning};
use pyo3::prelude::*;

use super::record::{Record, warn};
use super::values;
use crate::support::arguments::{Int, parse, refused};
use crate::support::files::Source;
use crate::support::interrupts::Interrupts;

/// Iterates over the games of a file in any format, packed or not, in memory that does not grow
/// with their number.
///
/// `source` is a path or bytes. `rule` and `size` are for a file that does not state them. `format`
/// and `encoding` overrule what the content suggests. A RecordWarning tells of anything that had to
/// be assumed, and of broken games, which are skipped. ValueError is raised if no game can be read.
#[pyfunction]
#[pyo3(signature = (source, *, rule = None, size = None, format = None, encoding = None))]
pub fn read_records(
    py: Python<'_>,
    source: Source,
    rule: Option<&str>,
    size: Option<Int>,
    format: Option<&str>,
    encoding: Option<&str>,
) -> PyResult<Records> {
    let options = ReadOptions::default()
        .with_rule(rule.map(parse).transpose()?)
        .with_size(size.map(values::board_size).transpose()?)
        .with_format(format.map(parse).transpose()?)
        .with_encoding(encoding.map(parse).transpose()?);
    let prefix = source.prefix();
    let stream = py.detach(|| {
        gomoku_core::Record::stream(source.open()?, options)
            .map_err(|cause| refused(format!("{prefix}{cause}")))
    })?;
    Ok(Records { stream: Mutex::new(Some(stream)), prefix, has_good_game: false, told: Vec::new() })
}

type Stream = gomoku_core::Records<'static>;

/// The games of a file, from `read_records`.
#[pyclass(module = "tiles_and_stones._native.gomoku")]
pub struct Records {
    /// `None` once it has ended, which closes the file. A class must be `Sync`, hence the lock.
    stream: Mutex<Option<Stream>>,
    prefix: String,
    has_good_game: bool,
    /// The kinds of warning that the caller has been given.
    told: Vec<Discriminant<ReadWarning>>,
}

impl Records {
    fn stream(&mut self) -> &mut Option<Stream> {
        self.stream.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// The next good game. If the file has none at all, the error says why.
    fn next_good(&mut self, stream: &mut Stream) -> PyResult<Option<Record>> {
        let mut interrupts = Interrupts::new();
        let mut first_fault = None;
        let fault = loop {
            match stream.next() {
                Some(Ok(record)) => {
                    self.has_good_game = true;
                    return Ok(Some(Record(record)));
                }
                Some(Err(bad @ ReadError::BadGame { .. })) => _ = first_fault.get_or_insert(bad),
                Some(Err(fatal)) => break fatal,
                None if self.has_good_game => return Ok(None),
                None => break first_fault.unwrap_or(ReadError::Empty),
            }
            interrupts.check()?;
        };
        Err(refused(format!("{}{fault}", self.prefix)))
    }

    /// Gives each kind of warning once. Skipped games are told of again at the end, if more followed.
    fn pass_on_warnings(
        &mut self,
        py: Python<'_>,
        stream: &Stream,
        has_ended: bool,
    ) -> PyResult<()> {
        for warning in stream.warnings() {
            let has_grown =
                matches!(warning, ReadWarning::Skipped(games) if has_ended && games.count() > 1);
            if has_grown || !self.told.contains(&discriminant(warning)) {
                self.told.push(discriminant(warning));
                warn(py, format!("{}{warning}", self.prefix))?;
            }
        }
        Ok(())
    }
}

#[pymethods]
impl Records {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    /// Like a generator, it ends for good once it has raised.
    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Record>> {
        py.check_signals()?;
        let Some(mut stream) = self.stream().take() else { return Ok(None) };
        let record = py.detach(|| self.next_good(&mut stream))?;
        self.pass_on_warnings(py, &stream, record.is_none())?;
        *self.stream() = record.is_some().then_some(stream);
        Ok(record)
    }
}
