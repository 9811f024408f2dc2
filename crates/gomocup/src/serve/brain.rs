//! The part of an engine that its author writes.

use gomoku_core::{Action, Game, Point, Rules};

use super::turn::Turn;
use crate::wire::Command;

/// Something that can choose a move. Only [`choose`](Self::choose) is needed, and any closure with
/// its arguments is a brain.
///
/// A brain cannot lose by breaking the rules. If it answers with a point that is occupied, blocked
/// or a foul, the server says so in a message and plays the nearest point that is allowed.
pub trait Brain {
    /// The point to play for [`Game::to_move`]. The game is not over, and
    /// [`Game::legal_points`] has at least one point that is not blocked.
    fn choose(&mut self, game: &Game, turn: &Turn) -> Point;

    /// The answer to [`Game::opening_step`] under an opening rule.
    ///
    /// With `None`, which is the default, the engine keeps its colour, declares one fifth move,
    /// and asks [`choose`](Self::choose) for each stone that it must place or pick.
    fn decide(&mut self, game: &Game, turn: &Turn) -> Option<Action> {
        let _ = (game, turn);
        None
    }

    /// The answer to `ABOUT`, such as `name="Example", version="1.0", author="A. Author"`. The
    /// default gives the name of the program's file.
    fn about(&self) -> String {
        let program = std::env::current_exe().unwrap_or_default();
        let name = program.file_stem().unwrap_or_default().to_string_lossy();
        format!("name=\"{}\"", name.replace('"', "'"))
    }

    /// Called when a game starts, and again if its rule changes. The clock may not be running yet,
    /// so this is the time to build tables.
    fn start(&mut self, rules: Rules) {
        let _ = rules;
    }

    /// Takes a setting from `INFO`, such as `max_memory`. The key is in lower case. Ignore the keys
    /// that you do not know.
    ///
    /// # Errors
    ///
    /// What the value should have been, such as "a whole number". The manager gets it in an
    /// `ERROR` in place of the next move.
    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let _ = (key, value);
        Ok(())
    }

    /// Hears each command before the server obeys it, and returns any messages for the manager.
    /// This is how to serve [`Command::ClearHash`] and [`Command::ShowInfo`].
    fn hear(&mut self, command: &Command) -> Vec<String> {
        let _ = command;
        Vec::new()
    }
}

impl<F: FnMut(&Game, &Turn) -> Point> Brain for F {
    fn choose(&mut self, game: &Game, turn: &Turn) -> Point {
        self(game, turn)
    }
}
