//! The function `training_arrays`.

use gomoku_core::{Colour, Game, Move, Violation};
use pyo3::prelude::*;

use super::record::{Record, warn};
use super::values;
use crate::support::arguments::{refused, too_many};
use crate::support::arrays::{array, grow};

/// The planes of a game with no opening rule. Those of any game begin with them.
const PLANES: usize = 3;
/// The most rows, and the most records. On 15×15 so many rows take 15 GB.
const MAX_ROWS: usize = 1 << 24;

/// The arrays so far, with a row for each stone played.
#[derive(Default)]
struct Rows {
    planes: Vec<i8>,
    masks: Vec<i8>,
    actions: Vec<i64>,
    results: Vec<f32>,
    games: Vec<i64>,
}

impl Rows {
    /// Adds the stones of a record's main line, as far as it keeps the rules.
    fn add(&mut self, record: &Record, index: usize) -> PyResult<Option<Violation>> {
        let end = record.0.game_at(record.end());
        let violation = end.as_ref().err().copied();
        let last_sound =
            |violation: Violation| record.0.game_at(record.0.parent(violation.node)?).ok();
        let Some(mut game) = end.map_or_else(last_sound, Some) else { return Ok(violation) };
        let winner = record.winner();
        while game.undo() {}
        while let Some(&action) = game.undone().first() {
            if let Some(number) =
                action.as_move().and_then(Move::point).and_then(|point| game.action_index(point))
            {
                self.add_position(&game)?;
                grow(&mut self.actions, 1)?[0] = number as i64;
                grow(&mut self.results, 1)?[0] = result_for(game.to_move(), winner);
                grow(&mut self.games, 1)?[0] = index as i64;
            }
            game.redo();
        }
        Ok(violation)
    }

    fn add_position(&mut self, game: &Game) -> PyResult<()> {
        let points = usize::from(game.rules().size()).pow(2);
        // What an opening rule adds to each is written and then cut off.
        let planes_end = self.planes.len() + PLANES * points;
        game.write_planes(grow(&mut self.planes, game.plane_count() * points)?).map_err(refused)?;
        self.planes.truncate(planes_end);
        let masks_end = self.masks.len() + points;
        game.write_legal_mask(grow(&mut self.masks, game.action_count())?).map_err(refused)?;
        self.masks.truncate(masks_end);
        Ok(())
    }
}

fn result_for(colour: Colour, winner: Option<Option<Colour>>) -> f32 {
    match winner {
        Some(Some(winner)) if winner == colour => 1.0,
        Some(Some(_)) => -1.0,
        Some(None) => 0.0,
        None => f32::NAN,
    }
}

/// Arrays with a row for each stone on the main lines of these records, which must be of one size.
///
/// A row takes about four bytes for each point, so give a large file in parts. A record that breaks
/// the rules gives the rows before that, and a RecordWarning.
#[pyfunction]
pub fn training_arrays<'py>(records: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = records.py();
    let mut rows = Rows::default();
    let mut first_size = None;
    let mut violations = Vec::new();
    for (index, record) in records.try_iter()?.enumerate() {
        let record = record?.cast_into::<Record>()?;
        let record = record.get();
        let size = usize::from(record.0.rules().size());
        let expected = *first_size.get_or_insert(size);
        if size != expected {
            return Err(refused(format!(
                "record {index} is on {size}×{size}, and those before it on {expected}×{expected}"
            )));
        }
        violations
            .extend(py.detach(|| rows.add(record, index))?.map(|violation| (index, violation)));
        if index == MAX_ROWS || rows.actions.len() > MAX_ROWS {
            return Err(too_many(MAX_ROWS, "records or rows in one call"));
        }
        py.check_signals()?;
    }
    if let Some((index, violation)) = violations.first() {
        let count = violations.len();
        warn(
            py,
            format!(
                "{count} of the records break the rules and are cut there; the first is record {index}, at {violation}"
            ),
        )?;
    }

    let size = first_size.ok_or_else(|| refused("there are no records"))?;
    let count = rows.actions.len();
    let fields = (
        array(py, rows.planes, &[count, PLANES, size, size])?,
        array(py, rows.masks, &[count, size * size])?,
        array(py, rows.actions, &[count])?,
        array(py, rows.results, &[count])?,
        array(py, rows.games, &[count])?,
    );
    values::result(py, "TrainingArrays", fields)
}
