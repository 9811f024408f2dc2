//! The 2048 AI, for hints and autoplay.

use std::time::Duration;

use board2048::{Advice, Ai, Game, Network, Search};

use crate::context::Context;
use crate::platform::Services;

/// Autoplay's speeds, in moves a second. The last is as fast as the machine goes.
pub const SPEEDS: [u32; 6] = [1, 3, 6, 15, 60, u32::MAX];
/// A hint is asked for once, so it may search far more than autoplay does.
const HINT_EFFORT: u32 = 40 * Ai::DEFAULT_EFFORT;

/// The AI, whose weights a browser fetches when they are first needed.
#[derive(Default)]
pub enum Brain {
    #[default]
    Unasked,
    Fetching,
    Ready(Ai),
}

impl Brain {
    pub fn get(&mut self, cx: &mut Context) -> Option<&Ai> {
        if matches!(self, Self::Unasked) {
            *self = match cx.host.services() {
                Services::Browser(browser) => {
                    browser.fetch_weights();
                    Self::Fetching
                }
                // Not naming the built-in weights keeps them out of the web build.
                Services::Desktop(_) if cfg!(target_arch = "wasm32") => {
                    Self::Ready(Ai::without_network())
                }
                Services::Desktop(_) => Self::Ready(Ai::new()),
            };
        }
        if let Self::Ready(ai) = self { Some(ai) } else { None }
    }

    /// Takes the fetched weights. Without them the AI still plays, by rules of thumb.
    pub fn receive(&mut self, bytes: &[u8], cx: &mut Context) {
        let ai = Ai::without_network();
        *self = Self::Ready(match Network::from_bytes(bytes) {
            Ok(network) => ai.with_network(network),
            Err(_) => {
                cx.toast(cx.say().no_weights());
                ai
            }
        });
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Task {
    #[default]
    Nothing,
    Hint,
    Autoplay,
}

#[derive(Default)]
pub struct Helper {
    pub brain: Brain,
    pub task: Task,
    search: Option<Search>,
    /// What it thinks of the board as it stands.
    pub advice: Option<Advice>,
}

impl Helper {
    /// Forgets the board. A hint is for one move; autoplay goes on if it made the move itself.
    pub fn reset(&mut self, task: Task) {
        (self.task, self.search, self.advice) = (task, None, None);
    }

    pub fn is_fetching(&self) -> bool {
        self.task != Task::Nothing && matches!(self.brain, Brain::Fetching)
    }

    /// Searches until `deadline`, and returns the advice once it is complete.
    pub fn advise(&mut self, game: &Game, cx: &mut Context, deadline: Duration) -> Option<Advice> {
        if self.advice.is_none() {
            let effort = if self.task == Task::Hint { HINT_EFFORT } else { Ai::DEFAULT_EFFORT };
            let ai = self.brain.get(cx)?.clone().with_rules(game.rules()).with_effort(effort);
            let search = self.search.get_or_insert_with(|| ai.start(game.board()));
            self.advice = cx.work(deadline, |_| search.step()).then(|| search.advice());
        }
        self.advice
    }
}
