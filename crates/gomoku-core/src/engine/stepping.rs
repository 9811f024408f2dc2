//! A search as a value that the caller drives.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::Report;
use crate::Stepper;
use crate::search::{Shared, Worker};
use crate::support::job::Job;

/// A search in progress, from [`Engine::start`](super::Engine::start). It works only while it is
/// stepped, so it needs neither a thread nor a clock of its own.
///
/// ```
/// use gomoku_core::{Engine, Game, Limits, Rules};
/// use std::time::{Duration, Instant};
///
/// let mut game = Game::new(Rules::freestyle());
/// game.play("h8".parse()?)?;
/// let mut search = Engine::new().start(&game, Limits::time(Duration::from_millis(20)))?;
/// let clock = Instant::now();
/// std::thread::scope(|scope| {
///     let helper = search.helper(); // optional: a second thread
///     scope.spawn(|| helper.run());
///     while !search.step(clock.elapsed()) {}
/// });
/// game.play(search.report().best())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search {
    shared: Arc<Shared>,
    work: Job<()>,
    deadline: Option<Duration>,
    helpers: AtomicUsize,
}

impl Search {
    pub(super) fn new(shared: Arc<Shared>, deadline: Option<Duration>) -> Self {
        let mut worker = Worker::new(shared.clone(), 0);
        worker.report_first_guess();
        Self { shared, work: Job::new(worker.deepen()), deadline, helpers: 0.into() }
    }

    /// Takes one [step](Stepper::advance), and tells whether the search has finished. `elapsed` is
    /// the time since the move's clock started.
    pub fn step(&mut self, elapsed: Duration) -> bool {
        let shared = &self.shared;
        shared.elapsed_micros.store(elapsed.as_micros().try_into().unwrap_or(u64::MAX), Relaxed);
        let finished = shared.finished.load(Relaxed)
            || self.deadline.is_some_and(|deadline| elapsed >= deadline)
            || self.work.step().is_some()
            || shared.nodes.load(Relaxed) >= shared.task.nodes;
        if finished {
            self.stop();
        }
        finished
    }

    /// Ends the search and its helpers. The report stays.
    pub fn stop(&mut self) {
        self.shared.finished.store(true, Relaxed);
    }

    /// The best found so far. There is a move from the start.
    pub fn report(&self) -> Report {
        Report::new(&self.shared.progress(), self.shared.nodes.load(Relaxed))
    }

    /// Work for one more thread, which makes this search stronger but no longer repeatable.
    pub fn helper(&self) -> Helper {
        Helper { shared: self.shared.clone(), number: self.helpers.fetch_add(1, Relaxed) + 1 }
    }
}

impl Stepper for Search {
    type Output = Report;

    fn advance(&mut self, elapsed: Duration) -> Option<Report> {
        self.step(elapsed).then(|| self.report())
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.stop();
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("report", &self.report()).finish_non_exhaustive()
    }
}

/// A share of a [`Search`], for the caller to run on a thread of its own.
pub struct Helper {
    shared: Arc<Shared>,
    number: usize,
}

impl Helper {
    /// Works until the search finishes, is stopped or is dropped.
    pub fn run(self) {
        let mut work = Job::new(Worker::new(self.shared.clone(), self.number).deepen());
        while !self.shared.finished.load(Relaxed) {
            if work.step().is_some() {
                break;
            }
        }
    }
}

impl fmt::Debug for Helper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Helper").field("number", &self.number).finish_non_exhaustive()
    }
}
