//! The class `Record`.

use std::fmt::Display;
use std::path::PathBuf;

use gomoku_core::{Colour, Format, NodeId, ReadOptions};
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::game::Game;
use super::values::{names, result_name};
use crate::support::arguments::{Int, parse, refused, short, within};
use crate::support::files::write_file;
use crate::support::package::{self, quoted};

/// A game as a file holds it, with its players, its variations and its comments. It never changes.
///
/// `read_records` gives those of a file, and `Record(game)` makes one to save.
#[pyclass(module = "tiles_and_stones.gomoku", frozen, eq)]
#[derive(PartialEq)]
pub struct Record(pub gomoku_core::Record);

/// Gives the caller a `RecordWarning`, which is an error if the caller's filters say so.
pub fn warn(py: Python<'_>, message: impl Display) -> PyResult<()> {
    package::call(py, "gomoku._results", "warn", (message.to_string(),)).map(drop)
}

impl Record {
    /// `None` if the result is not known, and `Some(None)` for a draw.
    pub fn winner(&self) -> Option<Option<Colour>> {
        let stated = self.0.info().result.as_ref().map(|result| result.winner);
        stated.or_else(|| Some(self.0.game_at(self.end()).ok()?.outcome()?.winner()))
    }

    pub fn end(&self) -> NodeId {
        self.0.end_of_line(NodeId::ROOT)
    }

    fn write(&self, py: Python<'_>, format: Format) -> PyResult<Vec<u8>> {
        let written = py.detach(|| self.0.write(format)).map_err(refused)?;
        if !written.omissions().is_empty() {
            warn(py, format!("{format} drops {}", names(written.omissions()).join(", ")))?;
        }
        Ok(written.into_bytes())
    }
}

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (game, *, black = "", white = "", event = "", date = ""))]
    fn new(game: &Game, black: &str, white: &str, event: &str, date: &str) -> PyResult<Self> {
        let mut record = gomoku_core::Record::from_game(&game.0);
        let info = record.info_mut();
        info.black = short("black", black)?.to_owned();
        info.white = short("white", white)?.to_owned();
        info.event = short("event", event)?.to_owned();
        info.date = short("date", date)?.to_owned();
        Ok(Self(record))
    }

    /// The name of Black's player, or "".
    #[getter]
    fn black(&self) -> &str {
        &self.0.info().black
    }

    /// The name of White's player, or "".
    #[getter]
    fn white(&self) -> &str {
        &self.0.info().white
    }

    /// The name of the event, or "".
    #[getter]
    fn event(&self) -> &str {
        &self.0.info().event
    }

    /// The date as the file spells it, or "".
    #[getter]
    fn date(&self) -> &str {
        &self.0.info().date
    }

    /// The name of the rule.
    #[getter]
    fn rule(&self) -> String {
        self.0.rules().rule().to_string()
    }

    /// The side of the board.
    #[getter]
    fn size(&self) -> u8 {
        self.0.rules().size()
    }

    /// The colour that won, or "draw", as stated or else as on the board. None if it is not known.
    #[getter]
    fn result(&self) -> Option<&'static str> {
        self.winner().map(result_name)
    }

    /// The moves of the main line.
    #[getter]
    fn moves(&self) -> Vec<String> {
        names(self.0.main_line().filter_map(|id| self.0.action(id)?.as_move()))
    }

    /// The game at the end of the main line, or after so many `moves` of it.
    ///
    /// Raises ValueError if the record breaks the rules before that.
    #[pyo3(signature = (moves = None))]
    fn game(&self, moves: Option<Int>) -> PyResult<Game> {
        let played: Vec<_> = self.0.main_line().filter(|&id| self.0.colour(id).is_some()).collect();
        let count = moves.map(|moves| within::<usize>("moves", moves, 0..=played.len() as u64));
        // The position just before the next move has every set-up and decision that leads to it.
        let next = count.transpose()?.and_then(|count| played.get(count));
        let node = next.and_then(|&next| self.0.parent(next)).unwrap_or(self.end());
        self.0.game_at(node).map(Game).map_err(refused)
    }

    /// The contents of a file in this format. A RecordWarning names whatever the format drops.
    #[pyo3(signature = (format = "sgf"))]
    fn to_bytes(&self, py: Python<'_>, format: &str) -> PyResult<Vec<u8>> {
        self.write(py, parse(format)?)
    }

    /// Replaces a file whole, in `format` or else in the one that its extension names.
    #[pyo3(signature = (path, format = None))]
    fn save(&self, py: Python<'_>, path: PathBuf, format: Option<&str>) -> PyResult<()> {
        let format = format.or_else(|| path.extension()?.to_str());
        let format =
            format.ok_or_else(|| refused("the path has no extension, so give a format"))?;
        let contents = self.write(py, parse(format)?)?;
        write_file(path, &contents)
    }

    #[classmethod]
    fn _from_sgf(_class: &Bound<'_, PyType>, sgf: &[u8]) -> PyResult<Self> {
        let reading =
            gomoku_core::Record::read(sgf, ReadOptions::default().with_format(Format::Sgf));
        Ok(Self(reading.map_err(refused)?.into_record()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Vec<u8>,))> {
        Ok((py.get_type::<Self>().getattr("_from_sgf")?, (self.write(py, Format::Sgf)?,)))
    }

    fn __str__(&self) -> String {
        self.0.text_diagram(self.end())
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!(
            "<Record of {} against {}: {}, {} moves>",
            quoted(py, self.black())?,
            quoted(py, self.white())?,
            self.rule(),
            self.0.move_number(self.end())
        ))
    }

    fn _repr_svg_(&self) -> String {
        self.0.svg_diagram(self.end())
    }
}
