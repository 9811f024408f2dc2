//! The 2048 AI, for hints and autoplay.

use std::time::Duration;

use board2048::{Advice, Ai, Game, Search};

use crate::common::{Absence, Context};

/// Autoplay's speeds, in moves a second. The last is as fast as the machine goes.
pub const SPEEDS: [u32; 6] = [1, 3, 6, 15, 60, u32::MAX];
/// A hint is asked for once, so it may search far more than autoplay does.
const HINT_EFFORT: u32 = 40 * Ai::DEFAULT_EFFORT;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Task {
    #[default]
    Nothing,
    Hint,
    Autoplay,
}

#[derive(Default)]
pub struct Helper {
    /// Why the task cannot begin.
    pub absence: Option<Absence>,
    pub task: Task,
    search: Option<Search>,
    /// What it thinks of the board as it stands.
    pub advice: Option<Advice>,
}

impl Helper {
    /// Forgets the board. A hint is for one move; autoplay goes on if it made the move itself.
    pub fn reset(&mut self, task: Task) {
        (self.task, self.search, self.advice) = (task, None, None);
        self.absence = None;
    }

    pub fn lacks_ai(&mut self, game: &Game, cx: &mut Context) -> bool {
        self.absence = cx.tile_ai(game.rules().size()).err();
        self.absence.is_some()
    }

    /// Searches until `deadline`, and returns the advice once it is complete.
    pub fn advise(&mut self, game: &Game, cx: &mut Context, deadline: Duration) -> Option<Advice> {
        if self.advice.is_none() {
            let effort = if self.task == Task::Hint { HINT_EFFORT } else { Ai::DEFAULT_EFFORT };
            let ai =
                cx.tile_ai(game.rules().size()).ok()?.with_rules(game.rules()).with_effort(effort);
            let search = self.search.get_or_insert_with(|| ai.start(game.board()));
            self.advice = cx.work(deadline, |_| search.step()).then(|| search.advice());
        }
        self.advice
    }
}
