//! The manager's limits on time, and what they leave for one request.

use std::time::Duration;

/// The value of `INFO time_left` when the game has no limit.
const NO_LIMIT_MS: i64 = i32::MAX as i64;
/// What is kept back from a move's limit and from the game's, for a late wake-up at either end of
/// the pipe.
const MOVE_MARGIN: Duration = Duration::from_millis(7);
const GAME_MARGIN: Duration = Duration::from_millis(50);
/// Where it costs nothing, this part of a limit is kept back as well, up to the most below.
const EXTRA_MARGIN_DIVISOR: u32 = 50;
const MOST_EXTRA_MARGIN: Duration = Duration::from_millis(200);

#[derive(Debug, Default)]
pub(super) struct Clock {
    move_ms: Option<i64>,
    /// 0 is no limit.
    game_ms: Option<i64>,
    /// The manager's word on the time left, until a move uses it.
    told_left_ms: Option<i64>,
    /// Our own reckoning, for a manager that does not send `time_left` every move.
    reckoned_left_ms: Option<i64>,
}

/// The time that a request may take, with the margins already taken off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Allowance {
    pub(super) for_move: Option<Duration>,
    pub(super) for_game: Option<Duration>,
}

impl Clock {
    pub(super) fn set_move_limit(&mut self, ms: i64) {
        self.move_ms = Some(ms);
    }

    /// Some managers repeat the limit before each move, which does not wind the clock up again.
    pub(super) fn set_game_limit(&mut self, ms: i64) {
        if self.game_ms.replace(ms) != Some(ms) {
            self.reckoned_left_ms = None;
        }
    }

    pub(super) fn set_time_left(&mut self, ms: i64) {
        self.told_left_ms = Some(ms);
    }

    pub(super) fn new_game(&mut self) {
        self.reckoned_left_ms = None;
    }

    fn left_ms(&self) -> Option<i64> {
        let left = self.told_left_ms.or(self.reckoned_left_ms).or(self.game_ms)?;
        // With no limit on the game, a clock that reads zero or less is not a clock.
        let is_a_clock = left > 0 || self.game_ms != Some(0);
        (is_a_clock && left < NO_LIMIT_MS).then_some(left)
    }

    /// Runs the game's clock for a move.
    pub(super) fn spend(&mut self, elapsed: Duration) {
        let spent = i64::try_from(elapsed.as_micros().div_ceil(1000)).unwrap_or(i64::MAX);
        let left = self.left_ms().map(|left| left.saturating_sub(spent));
        self.reckoned_left_ms = left.or(self.told_left_ms).or(self.reckoned_left_ms);
        self.told_left_ms = None;
    }

    pub(super) fn allowance(&self) -> Allowance {
        Allowance {
            for_move: self.move_ms.map(|ms| less_margins(ms, MOVE_MARGIN)),
            for_game: self.left_ms().map(|ms| less_margins(ms, GAME_MARGIN)),
        }
    }
}

fn less_margins(ms: i64, fixed_margin: Duration) -> Duration {
    let time = Duration::from_millis(ms.clamp(0, NO_LIMIT_MS).unsigned_abs());
    let extra_margin = (time / EXTRA_MARGIN_DIVISOR).min(MOST_EXTRA_MARGIN);
    time.saturating_sub(fixed_margin + extra_margin)
}

impl Allowance {
    /// The time for a move when the manager has set no limit.
    const DEFAULT_BUDGET: Duration = Duration::from_secs(1);
    /// A move may have one such part of the time left, so that the game's time never runs out.
    const MOVES_TO_PLAN_FOR: u32 = 20;

    /// A sensible time to spend.
    pub(super) fn budget(self) -> Duration {
        let share_of_game = self.for_game.map(|left| left / Self::MOVES_TO_PLAN_FOR);
        self.for_move.into_iter().chain(share_of_game).min().unwrap_or(Self::DEFAULT_BUDGET)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_runs_down_when_the_manager_does_not_say() {
        let mut clock = Clock::default();
        clock.set_game_limit(1000);
        clock.spend(Duration::from_millis(500));
        clock.set_game_limit(1000);
        assert_eq!(clock.left_ms(), Some(500));
        clock.set_time_left(700);
        clock.spend(Duration::from_millis(100));
        assert_eq!(clock.left_ms(), Some(600));
        clock.new_game();
        assert_eq!(clock.left_ms(), Some(1000));
    }
}
