//! The 2048 AI, for hints and autoplay.

use std::time::Duration;

use board2048::{Advice, Ai, Game};

use crate::common::adviser::{Adviser, HINT_EFFORT};
use crate::common::{Context, Pace};

/// Autoplay's speeds, in moves a second. The last is as fast as the machine goes.
pub const SPEEDS: [u32; 6] = [1, 3, 6, 15, 60, u32::MAX];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Task {
    #[default]
    Nothing,
    Hint,
    Autoplay,
}

#[derive(Default)]
pub struct Helper {
    pub task: Task,
    pub adviser: Adviser,
}

impl Helper {
    /// Forgets the board. A hint is for one move; autoplay goes on if it made the move itself.
    pub fn reset(&mut self, task: Task) {
        *self = Self { task, adviser: Adviser::default() };
    }

    /// As [`Adviser::advise`], with the effort that suits the task.
    pub fn advise(
        &mut self,
        game: &Game,
        cx: &mut Context,
        deadline: Duration,
    ) -> Result<Advice, Pace> {
        let effort = if self.task == Task::Hint { HINT_EFFORT } else { Ai::DEFAULT_EFFORT };
        self.adviser.advise((game.rules(), game.board()), effort, cx, deadline)
    }
}
