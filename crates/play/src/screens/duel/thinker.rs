//! An engine, and the decision that it is stepping through.

use std::time::Duration;

use gomoku_core::{Action, Decision, Engine, Game, Limits};

use crate::common::Context;

/// No machine is left thinking for longer than this.
pub const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Thinker {
    /// Made on first use, as its memory is large.
    engine: Option<Engine>,
    decision: Option<(Decision, Duration)>,
    prepared: bool,
}

impl Thinker {
    /// Has the library unpack its weights for `game`, which would hold up the first reply's frame.
    pub fn prepare(&mut self, game: &Game) {
        if !std::mem::replace(&mut self.prepared, true) {
            // An engine of its own, so that what a seed plays does not depend on this.
            let _ = Engine::with_memory(0).think(game, Limits::nodes(1));
        }
    }

    /// Starts a decision in place of any other. A finished game has none to make.
    pub fn start(&mut self, game: &Game, limits: Limits, seed: u64, cx: &Context) {
        self.stop();
        let decision =
            self.engine.get_or_insert_with(Engine::new).start_decision(game, limits, seed);
        self.decision = decision.ok().map(|decision| (decision, cx.now));
    }

    pub fn stop(&mut self) {
        self.decision = None;
    }

    pub fn is_busy(&self) -> bool {
        self.decision.is_some()
    }

    /// Thinks until `deadline`. Returns what it decides, once.
    pub fn work(&mut self, cx: &Context, deadline: Duration) -> Option<Action> {
        let (decision, started) = self.decision.as_mut()?;
        let done = cx.work(deadline, |now| decision.step(now.saturating_sub(*started)));
        self.decision.take_if(|_| done).map(|(decision, _)| decision.action())
    }
}
