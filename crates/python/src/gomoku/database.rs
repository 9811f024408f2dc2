//! The class `Database`.

use gomoku_core::{Colour, Filter, GameId, NamedOpening};
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::game::Game;
use super::record::Record;
use super::values;
use crate::support::arguments::{parse, refused, short, wrong_type};

/// A collection of games, which tells what was played in any position, up to symmetry.
///
/// It is a sequence of records. `find` and `continuations` take these filters as keywords:
///
/// - `player`, `black`, `white`, `event`: part of the name, in any case;
/// - `since`, `until`: a date, or text such as "2024" or "2024-05", both ends included;
/// - `rule`; `opening`, one of the 26 by its name or as "D4"; `result`: "black", "white" or "draw".
#[pyclass(module = "tiles_and_stones.gomoku", sequence)]
pub struct Database {
    games: gomoku_core::Database,
    ids: Vec<GameId>,
}

fn named_opening(name: &str) -> PyResult<NamedOpening> {
    let is_it = |opening: &NamedOpening| {
        let names = [&opening.to_string(), opening.name(), opening.chinese_name()];
        names.iter().any(|known| known.eq_ignore_ascii_case(name))
    };
    let found = NamedOpening::all().find(is_it);
    found.ok_or_else(|| {
        refused("opening must name one of the 26 openings, such as 'D4' or 'Kagetsu'")
    })
}

fn filter(keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Filter> {
    let mut filter = Filter::default();
    for (keyword, value) in keywords.into_iter().flatten().filter(|(_, value)| !value.is_none()) {
        let text = || {
            let text = value.extract::<&str>();
            short("a filter", text.map_err(|_| wrong_type(&format!("text for {keyword}"), &value))?)
        };
        // A `datetime.date` and a year print as the library reads them.
        let date = || parse(value.str()?.to_str()?);
        filter = match keyword.extract()? {
            "player" => filter.with_player(text()?),
            "black" => filter.with_player_as(text()?, Colour::Black),
            "white" => filter.with_player_as(text()?, Colour::White),
            "event" => filter.with_event(text()?),
            "since" => filter.with_date_from(date()?),
            "until" => filter.with_date_until(date()?),
            "rule" => filter.with_rule(parse(text()?)?),
            "opening" => filter.with_opening(named_opening(text()?)?),
            "result" => filter.with_winner(match text()? {
                draw if draw.eq_ignore_ascii_case("draw") => None,
                colour => Some(
                    colour
                        .parse()
                        .map_err(|_| refused("result must be 'black', 'white' or 'draw'"))?,
                ),
            }),
            _ => return Err(PyTypeError::new_err(format!("{} is not a filter", keyword.repr()?))),
        };
    }
    Ok(filter)
}

#[pymethods]
impl Database {
    #[new]
    #[pyo3(signature = (records = None))]
    fn new(records: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let mut database = Self { games: gomoku_core::Database::new(), ids: Vec::new() };
        if let Some(records) = records {
            database.extend(records)?;
        }
        Ok(database)
    }

    /// Adds a game.
    fn append(&mut self, py: Python<'_>, record: &Record) -> PyResult<()> {
        self.ids.push(py.detach(|| self.games.add(&record.0)).map_err(refused)?);
        Ok(())
    }

    /// Adds each of the games.
    fn extend(&mut self, records: &Bound<'_, PyAny>) -> PyResult<()> {
        for record in records.try_iter()? {
            self.append(records.py(), record?.cast::<Record>()?.get())?;
            records.py().check_signals()?;
        }
        Ok(())
    }

    /// The indices of the games that pass the filters and, if it is given, reach `position`.
    #[pyo3(signature = (position = None, **filters))]
    fn find(
        &self,
        position: Option<&Game>,
        filters: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Vec<usize>> {
        let filter = filter(filters)?;
        let found = match position {
            Some(position) => self.games.games_at(&position.0, &filter),
            None => self.games.games(&filter),
        };
        Ok(found.into_iter().map(GameId::index).collect())
    }

    /// The moves played in `position` by the games that pass the filters, the most played first.
    #[pyo3(signature = (position, **filters))]
    fn continuations<'py>(
        &self,
        py: Python<'py>,
        position: &Game,
        filters: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let continuation = |found: gomoku_core::Continuation| {
            let fields = (
                found.played.to_string(),
                found.games,
                found.black_wins,
                found.white_wins,
                found.draws,
            );
            values::result(py, "Continuation", fields)
        };
        self.games
            .continuations(&position.0, &filter(filters)?)
            .into_iter()
            .map(continuation)
            .collect()
    }

    fn __len__(&self) -> usize {
        self.ids.len()
    }

    fn __getitem__(&self, index: isize) -> PyResult<Record> {
        let place = if index < 0 {
            self.ids.len().checked_add_signed(index)
        } else {
            index.try_into().ok()
        };
        let record = place.and_then(|place| self.games.record(*self.ids.get(place)?));
        record.map(Record).ok_or_else(|| {
            PyIndexError::new_err(format!("there is no game {index} among {}", self.ids.len()))
        })
    }

    fn __iter__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let builtins = this.py().import("builtins")?;
        let indices = builtins.call_method1("range", (this.len()?,))?;
        builtins.call_method1("map", (this.getattr("__getitem__")?, indices))
    }

    /// The records go one by one, as those of a list do, and need not all be in memory at once.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let py = this.py();
        (this.get_type(), PyTuple::empty(py), py.None(), Self::__iter__(this)?).into_pyobject(py)
    }

    fn __repr__(&self) -> String {
        format!("<Database of {} games>", self.ids.len())
    }
}
