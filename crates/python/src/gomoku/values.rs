//! Rules, actions and results, as Python gives and takes them.

use gomoku_core::{Action, Colour, Game, Level, Move, Point, Rules, parse_actions, parse_moves};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::support::arguments::{Int, listed, parse, refused, short, within, wrong_type};
use crate::support::package;

/// The most points or actions in one argument. The largest board has 676 points.
const MAX_LISTED: usize = 2000;

pub fn board_size(size: Int) -> PyResult<u8> {
    within("size", size, Rules::MIN_SIZE.into()..=Rules::MAX_SIZE.into())
}

pub fn rules(rule: &str, size: Int) -> PyResult<Rules> {
    Rules::new(parse(rule)?, board_size(size)?).map_err(refused)
}

pub fn level(number: Int) -> PyResult<Level> {
    parse(&number.to_string())
}

pub fn empty_game(rules: Rules, opening: Option<&str>) -> PyResult<Game> {
    match opening {
        Some(opening) => Game::with_opening(rules, parse(opening)?).map_err(refused),
        None => Ok(Game::new(rules)),
    }
}

pub fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "black",
        Colour::White => "white",
    }
}

/// How a game ended, by its winner.
pub fn result_name(winner: Option<Colour>) -> &'static str {
    winner.map_or("draw", colour_name)
}

pub fn names<T: ToString>(values: impl IntoIterator<Item = T>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

/// A line of play, as a tuple of names.
pub fn line<T: ToString>(
    py: Python<'_>,
    moves: impl IntoIterator<Item = T>,
) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, names(moves))
}

/// One of the dataclasses of `gomoku._results`.
pub fn result<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    package::call(py, "gomoku._results", class, fields)
}

/// A point of the game's board.
pub fn point(game: &Game, name: &str) -> PyResult<Point> {
    let point = parse(name)?;
    if game.board().contains(point) {
        return Ok(point);
    }
    Err(refused(format!("{point} is off the {0}×{0} board", game.rules().size())))
}

/// What an action's name or number means in `game` as it stands.
pub fn action(game: &Game, given: &Bound<'_, PyAny>) -> PyResult<Action> {
    if let Ok(name) = given.cast::<PyString>() {
        return Ok(in_context(game, parse(name.to_str()?)?));
    }
    let number: Int = given
        .extract()
        .map_err(|_| wrong_type("an action's name, such as 'h8', or its number", given))?;
    let action = usize::try_from(number).ok().and_then(|index| game.action_from_index(index));
    action.ok_or_else(|| {
        refused(format!("an action must be from 0 to {}, not {number}", game.action_count() - 1))
    })
}

/// A bare point is an offer while offers are due.
fn in_context(game: &Game, action: Action) -> Action {
    action.as_move().and_then(Move::point).map_or(action, |point| game.action_at(point))
}

/// Plays a text of actions, or an iterable of their names or numbers.
pub fn play_all(game: &mut Game, given: &Bound<'_, PyAny>) -> PyResult<()> {
    let act = |game: &mut Game, action| {
        let number = game.actions().len() + 1;
        game.act(action).map_err(|cause| refused(format!("move {number}: {cause}")))
    };
    let Ok(text) = given.cast::<PyString>() else {
        let items = listed(given, MAX_LISTED, "moves")?;
        return items.iter().try_for_each(|item| act(game, action(game, item)?));
    };
    let actions = parse_actions(short("moves", text.to_str()?)?).map_err(refused)?;
    actions.into_iter().try_for_each(|action| act(game, in_context(game, action)))
}

/// The points of a text, or of an iterable of names.
pub fn points(given: Option<&Bound<'_, PyAny>>) -> PyResult<Vec<Point>> {
    let Some(given) = given else { return Ok(Vec::new()) };
    let Ok(text) = given.cast::<PyString>() else {
        return listed(given, MAX_LISTED, "points")?
            .iter()
            .map(|name| parse(name.extract()?))
            .collect();
    };
    let moves = parse_moves(short("points", text.to_str()?)?).map_err(refused)?;
    moves.into_iter().map(|mv| mv.point().ok_or_else(|| refused("a pass is not a point"))).collect()
}
