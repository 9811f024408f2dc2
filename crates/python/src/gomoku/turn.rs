//! A turn in an environment, which must always be able to go on. All three environments share it.

use gomoku_core::{Action, PlayError, Player};
use pyo3::prelude::*;

use super::game::{Game, player_number};
use super::values;
use crate::support::arguments::refused;

/// What a turn brought the player who took it.
#[derive(Clone, Copy, Default)]
pub struct Turn {
    /// 1 for a win, -1 for a loss, and otherwise 0.
    pub reward: f32,
    pub is_illegal: bool,
}

/// Does `action`, or resigns for the player if the game refuses it. `mask` gets the next legal actions.
pub fn take(game: &mut gomoku_core::Game, action: Action, mask: &mut [i8]) -> PyResult<Turn> {
    let player = game.player();
    let is_illegal = match game.act(action) {
        Ok(()) => matches!(game.outcome(), Some(gomoku_core::Outcome::Foul { .. })),
        Err(PlayError::GameOver) => {
            return Err(refused("the game is over, so reset the environment"));
        }
        Err(_) => game.resign(game.colour_of(player)).map(|()| true).map_err(refused)?,
    };
    game.write_legal_mask(mask).map_err(refused)?;
    // An agent has no action for a pass, which is Black's only move when every point is a foul.
    if game.outcome().is_none() && mask.iter().all(|&legal| legal == 0) {
        game.pass().map_err(refused)?;
        game.write_legal_mask(mask).map_err(refused)?;
    }
    Ok(Turn { reward: reward(game, player), is_illegal })
}

fn reward(game: &gomoku_core::Game, player: Player) -> f32 {
    match game.outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) if game.player_of(winner) == player => 1.0,
        Some(_) => -1.0,
        None => 0.0,
    }
}

/// Takes a turn. Returns the player who took it, their reward, and whether the action was illegal.
#[pyfunction]
pub fn take_turn(game: &mut Game, action: &Bound<'_, PyAny>) -> PyResult<(u8, f32, bool)> {
    let game = &mut game.0;
    let player = player_number(game.player());
    let turn = take(game, values::action(game, action)?, &mut vec![0; game.action_count()])?;
    Ok((player, turn.reward, turn.is_illegal))
}
