//! The engine of the self-play vector environment.

use pyo3::prelude::*;

use super::game::{Game, player_number};
use super::turn::{self, Turn};
use crate::support::arguments::{Int, MAX_ENVS, refused, within};
use crate::support::arrays::{Array, Integers, array, grow, reserved};

/// Games that are stepped together. One that has ended starts again at the next step.
#[pyclass(module = "tiles_and_stones._native.gomoku")]
#[derive(Clone)]
pub struct Batch {
    start: gomoku_core::Game,
    games: Vec<gomoku_core::Game>,
}

/// Planes, rewards, terminations, masks, illegal actions, and the players who are to act.
type Step<'py> = [Array<'py>; 6];

/// The contents of a [`Step`].
struct Seen {
    planes: Vec<i8>,
    masks: Vec<i8>,
    turns: Vec<Turn>,
    ended: Vec<bool>,
    players: Vec<i8>,
}

impl Batch {
    fn plane_shape(&self) -> [usize; 4] {
        let side = self.start.rules().size().into();
        [self.games.len(), self.start.plane_count(), side, side]
    }

    /// Without `actions`, every game starts again. Each game is written out while it is still in the cache.
    fn advance(&mut self, actions: Option<&[usize]>) -> PyResult<Seen> {
        let count = self.games.len();
        let plane_length: usize = self.plane_shape()[1..].iter().product();
        let mask_length = self.start.action_count();
        let mut seen = Seen {
            planes: reserved(count * plane_length)?,
            masks: reserved(count * mask_length)?,
            turns: reserved(count)?,
            ended: reserved(count)?,
            players: reserved(count)?,
        };
        for (index, game) in self.games.iter_mut().enumerate() {
            let mask = grow(&mut seen.masks, mask_length)?;
            let action = actions.and_then(|actions| game.action_from_index(actions[index]));
            seen.turns.push(match action {
                Some(action) if game.outcome().is_none() => turn::take(game, action, mask)?,
                _ => {
                    game.clone_from(&self.start);
                    game.write_legal_mask(mask).map_err(refused)?;
                    Turn::default()
                }
            });
            game.write_planes(grow(&mut seen.planes, plane_length)?).map_err(refused)?;
            seen.ended.push(game.outcome().is_some());
            seen.players.push(player_number(game.player()).cast_signed());
        }
        Ok(seen)
    }

    fn run<'py>(&mut self, py: Python<'py>, actions: Option<&[usize]>) -> PyResult<Step<'py>> {
        let seen = py.detach(|| self.advance(actions))?;
        let count = self.games.len();
        Ok([
            array(py, seen.planes, &self.plane_shape())?,
            array(py, seen.turns.iter().map(|turn| turn.reward).collect(), &[count])?,
            array(py, seen.ended, &[count])?,
            array(py, seen.masks, &[count, self.start.action_count()])?,
            array(py, seen.turns.iter().map(|turn| turn.is_illegal).collect(), &[count])?,
            array(py, seen.players, &[count])?,
        ])
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(games: Int, start: &Game) -> PyResult<Self> {
        let count = within("num_envs", games, 1..=MAX_ENVS)?;
        let mut games = reserved(count)?;
        games.resize(count, start.0.clone());
        Ok(Self { start: start.0.clone(), games })
    }

    fn reset<'py>(&mut self, py: Python<'py>) -> PyResult<Step<'py>> {
        self.run(py, None)
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: &Bound<'py, PyAny>) -> PyResult<Step<'py>> {
        let actions =
            Integers::actions(actions, self.games.len(), self.start.action_count(), |number| {
                number
            })?;
        self.run(py, Some(&actions))
    }

    /// A copy of each game.
    fn games(&self) -> Vec<Game> {
        self.games.iter().cloned().map(Game).collect()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }
}
