//! Answering Ctrl-C from a long call that has released the GIL.

use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Taking the GIL can cost 5 ms when another thread is busy, so it is not done more often.
const INTERVAL: Duration = Duration::from_millis(50);

/// The clock of one long call.
pub struct Interrupts {
    start: Instant,
    next_check: Duration,
}

impl Interrupts {
    pub fn new() -> Self {
        Self { start: Instant::now(), next_check: INTERVAL }
    }

    /// The time that the call has taken, or the exception that a signal's handler raised.
    pub fn check(&mut self) -> PyResult<Duration> {
        let elapsed = self.start.elapsed();
        if elapsed >= self.next_check {
            self.next_check = elapsed + INTERVAL;
            Python::attach(|py| py.check_signals())?;
        }
        Ok(elapsed)
    }

    /// Calls `advance` with the time taken, until it gives an answer.
    pub fn run<T>(&mut self, mut advance: impl FnMut(Duration) -> Option<T>) -> PyResult<T> {
        loop {
            if let Some(answer) = advance(self.check()?) {
                return Ok(answer);
            }
        }
    }
}
