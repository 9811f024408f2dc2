//! An engine, and the search that it is stepping through.

use std::time::Duration;

use gomoku_core::{Engine, Game, Limits, Report, Search};

use crate::context::Context;

#[derive(Default)]
pub struct Thinker {
    /// Made on first use, as its memory is large.
    engine: Option<Engine>,
    search: Option<(Search, Duration)>,
}

impl Thinker {
    pub fn engine(&mut self) -> &mut Engine {
        self.engine.get_or_insert_with(Engine::new)
    }

    /// Starts a search in place of any other. A finished game has nothing to search.
    pub fn start(&mut self, game: &Game, limits: Limits, cx: &Context) {
        self.stop();
        self.search = self.engine().start(game, limits).ok().map(|search| (search, cx.now));
    }

    pub fn stop(&mut self) {
        self.search = None;
    }

    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    /// Searches until `deadline`. Returns the final report, once.
    pub fn work(&mut self, cx: &Context, deadline: Duration) -> Option<Report> {
        let (search, started) = self.search.as_mut()?;
        let done = cx.work(deadline, |now| search.step(now.saturating_sub(*started)));
        self.search.take_if(|_| done).map(|(search, _)| search.report())
    }
}
