//! Gets a legal answer out of a brain, whatever the position and whatever the brain says.

use gomoku_core::{Action, Game, OpeningStep, Point};

use super::brain::Brain;
use super::turn::Turn;
use crate::exchange::Exchange;

/// The brain's move. A manager is owed a vacant point even in a game that is over, so only a full
/// board has none.
pub(super) fn choose_point(brain: &mut impl Brain, game: &Game, turn: &Turn) -> Option<Point> {
    let is_allowed = |point: Point| game.is_legal(point) && !turn.blocked().contains(&point);
    if !game.board().points().any(is_allowed) {
        return nearest_point(game, turn, game.board().centre());
    }
    let wish = brain.choose(game, turn);
    if is_allowed(wish) {
        return Some(wish);
    }
    let point = nearest_point(game, turn, wish)?;
    // A brain need not know of an opening's zones.
    if game.opening_step().is_none() {
        turn.say(format_args!(
            "the engine chose {wish}, which is not allowed, so it plays {point}"
        ));
    }
    Some(point)
}

/// The vacant point nearest to `target`, among those with the least against them.
fn nearest_point(game: &Game, turn: &Turn, target: Point) -> Option<Point> {
    let has_fouls = game.rules().rule().has_fouls(game.to_move());
    let objections = |&point: &Point| {
        let is_foul = has_fouls && game.foul_at(point).is_some();
        (is_foul, !game.is_legal(point), turn.blocked().contains(&point), point.distance(target))
    };
    let board = game.board();
    board.points().filter(|&point| board.is_vacant(point)).min_by_key(objections)
}

/// The game after the brain's whole answer to a question about an opening. Its steps share the
/// time of one move.
pub(super) fn take_steps(
    brain: &mut impl Brain,
    exchange: Exchange,
    before: &Game,
    turn: &Turn,
) -> Result<Game, String> {
    let mut game = before.clone();
    while !exchange.is_complete(before, &game) {
        let share = turn.share(steps_to_allow_for(exchange, before, &game));
        let action = next_action(brain, &game, &share).ok_or("the board is full")?;
        game.act(action).map_err(|error| error.to_string())?;
    }
    Ok(game)
}

/// Among how many steps to divide the time that is left.
fn steps_to_allow_for(exchange: Exchange, before: &Game, game: &Game) -> u32 {
    let leaves_more = |action: Action| {
        let mut next = game.clone();
        next.act(action).is_ok() && !exchange.is_complete(before, &next)
    };
    let may_go_on = match game.opening_step() {
        Some(OpeningStep::Offer { remaining }) => return remaining.max(1).into(),
        Some(OpeningStep::Choose(_)) => game.legal_actions().into_iter().any(leaves_more),
        _ => game.legal_actions().into_iter().take(1).any(leaves_more),
    };
    if may_go_on { 2 } else { 1 }
}

fn next_action(brain: &mut impl Brain, game: &Game, turn: &Turn) -> Option<Action> {
    let Some(step) = game.opening_step() else {
        return choose_point(brain, game, turn).map(Action::from);
    };
    let allowed = game.legal_actions();
    match brain.decide(game, turn) {
        Some(action) if allowed.contains(&action) => return Some(action),
        Some(action) => turn.say(format_args!("the engine chose {action}, but it must {step}")),
        None => {}
    }
    match step {
        OpeningStep::Place(_) | OpeningStep::Pick => {
            choose_point(brain, game, turn).map(Action::from)
        }
        OpeningStep::Offer { .. } => {
            let centre = game.board().centre();
            allowed.into_iter().min_by_key(|offer| offer.point().map(|at| at.distance(centre)))
        }
        _ => allowed.first().copied(),
    }
}
