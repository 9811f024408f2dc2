//! The time that each action took. Every clock is worked out from it, so undo restores them exactly.

use std::time::Duration;

use super::time_control::TimeControl;
use crate::rules::opening::Player;

/// A stretch of one player's time, which an action ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stint {
    player: Player,
    time: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TimeSheet {
    /// One for each action done on the clock.
    ended: Vec<Stint>,
    running: Stint,
}

/// How much of one limit has been used.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    limit: Duration,
    used: Duration,
}

impl Budget {
    pub(super) fn left(self) -> Duration {
        self.limit.saturating_sub(self.used)
    }

    pub(super) fn overrun(self) -> Duration {
        self.used.saturating_sub(self.limit)
    }
}

impl TimeSheet {
    /// An empty sheet, on which this player's clock runs.
    pub(super) fn new(player: Player) -> TimeSheet {
        TimeSheet { ended: Vec::new(), running: Stint { player, time: Duration::ZERO } }
    }

    pub(super) fn charge(&mut self, elapsed: Duration) {
        self.running.time = self.running.time.saturating_add(elapsed);
    }

    /// Notes an action, after which this player is to act.
    pub(super) fn note_action(&mut self, next: Player) {
        self.ended.push(self.running);
        self.restart(next);
    }

    /// Forgets the last action and the time that it took. This player is then to act.
    pub(super) fn forget_action(&mut self, next: Player) {
        self.ended.pop();
        self.restart(next);
    }

    /// Forgets the time since the last action.
    pub(super) fn restart(&mut self, player: Player) {
        self.running = Stint { player, time: Duration::ZERO };
    }

    /// The time before each action, and the time since the last.
    #[cfg(feature = "serde")]
    pub(super) fn times(&self) -> (Vec<Duration>, Duration) {
        (self.ended.iter().map(|stint| stint.time).collect(), self.running.time)
    }

    /// A player's time for the whole game, with the increments earned so far.
    pub(super) fn game_budget(&self, player: Player, control: TimeControl) -> Option<Budget> {
        let earned = control.increment().saturating_mul(self.turns_ended(player));
        let limit = control.game_limit()?.saturating_add(earned);
        Some(Budget { limit, used: total(self.stints().filter(|stint| stint.player == player)) })
    }

    /// The running clock's time for this turn.
    pub(super) fn turn_budget(&self, control: TimeControl) -> Option<Budget> {
        let turn = self.stints().rev().take_while(|stint| stint.player == self.running.player);
        Some(Budget { limit: control.move_limit()?, used: total(turn) })
    }

    fn turns_ended(&self, player: Player) -> u32 {
        let pairs = self.stints().zip(self.stints().skip(1));
        pairs.filter(|(stint, next)| stint.player == player && next.player != player).count() as u32
    }

    fn stints(&self) -> impl DoubleEndedIterator<Item = Stint> {
        self.ended.iter().copied().chain([self.running])
    }
}

fn total(stints: impl Iterator<Item = Stint>) -> Duration {
    stints.map(|stint| stint.time).fold(Duration::ZERO, Duration::saturating_add)
}
