//! The static evaluation: the network's value, and how the search adjusts it.

use super::Worker;
use super::effort::Work;
use super::tuning::WHOLE;
use super::value::{MAX_EVALUATION, Value};
use crate::eval::network::{NAT, Outlook};
use crate::support::mix::mix;

/// The parent's evaluation counts as at most this far from its child's.
const FARTHEST_PARENT: Value = 400;

impl Worker {
    /// What the network expects of the present position, with the level's noise.
    pub(super) fn outlook(&mut self) -> Outlook {
        self.meter.count(Work::Evaluation);
        let outlook = self.accumulator.outlook(&self.position);
        self.meter.count(Work::Following(self.accumulator.take_moves_followed()));
        let mut value = outlook.value;
        let amplitude = self.shared.task.noise.amplitude;
        if amplitude > 0 {
            value += (mix(self.key()) % (2 * amplitude as u64 + 1)) as Value - amplitude;
        }
        Outlook { value: value.clamp(-MAX_EVALUATION, MAX_EVALUATION), ..outlook }
    }

    /// The static evaluation at `ply`, below the root. A search picks the best of many values, and
    /// so favours the network's mistakes. To temper that, a value counts against a side that has
    /// lately played an unlikely move, is corrected by the errors found so far, and is drawn towards
    /// its parent's.
    pub(super) fn corrected_outlook(&mut self, ply: usize) -> Outlook {
        let outlook = self.outlook();
        let (tuning, visit, parent) = (self.tuning(), &self.path[ply], &self.path[ply - 1]);
        let their_penalty = visit.surprisal * tuning.surprisal_penalty;
        let own_penalty = parent.surprisal * tuning.own_surprisal_penalty;
        let value = outlook.value
            + (their_penalty - own_penalty) / NAT
            + self.experience.corrections.expected(visit.context, tuning);
        let to_parent = (-parent.evaluation - value).clamp(-FARTHEST_PARENT, FARTHEST_PARENT);
        let value = value + to_parent * tuning.parent_pull / WHOLE;
        Outlook { value: value.clamp(-MAX_EVALUATION, MAX_EVALUATION), ..outlook }
    }
}
