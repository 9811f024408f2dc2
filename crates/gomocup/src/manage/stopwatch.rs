//! Measures an engine's time.

use std::time::{Duration, Instant};

/// Leaves out any time for which the manager itself was suspended, as by Ctrl-Z.
pub(super) struct Stopwatch {
    last_reading: Instant,
    elapsed: Duration,
}

impl Stopwatch {
    /// The watch is read at least this often.
    pub(super) const TICK: Duration = Duration::from_millis(20);
    /// A gap this long between readings means that the manager was not running.
    const SUSPENDED: Duration = Duration::from_millis(400);

    pub(super) fn start() -> Self {
        Self { last_reading: Instant::now(), elapsed: Duration::ZERO }
    }

    pub(super) fn advance(&mut self, now: Instant) {
        let gap = now.saturating_duration_since(self.last_reading);
        if gap < Self::SUSPENDED {
            self.elapsed += gap;
        }
        self.last_reading = self.last_reading.max(now);
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.elapsed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suspended_match_costs_the_engine_no_time() {
        let mut watch = Stopwatch::start();
        let started = watch.last_reading;
        for ms in [50, 20, 100, 60_100, 60_130] {
            watch.advance(started + Duration::from_millis(ms));
        }
        assert_eq!(watch.elapsed, Duration::from_millis(130));
    }
}
