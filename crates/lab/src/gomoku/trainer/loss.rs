//! How far the network's outputs are from an example's labels.

use gomoku_core::unstable::layout::{USUAL_SWING, VALUE_PER_LOGIT};

/// The shares of the policy and of the swings in the loss, against the value's 1.
pub(super) const POLICY_WEIGHT: f32 = 0.25;
pub(super) const SWING_WEIGHT: f32 = 0.04;
/// A swing is measured between logits that are cut to this, since a forced result has no logit.
const SUREST_LOGIT: f32 = 4.0;
/// A swing's logarithm counts as at most this, so that one wild output cannot wreck a step.
const WILDEST_SWING: f32 = 3.0;
/// A chance counts as at least this, so that its logarithm is finite.
const LEAST_CHANCE: f32 = 1e-7;
/// A logit counts as at most this far below the greatest, which keeps the gradients clear of the
/// subnormal numbers.
const WIDEST_LOGIT_GAP: f32 = 20.0;

/// Losses in nats, summed over some examples.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    value: f64,
    values: u64,
    policy: f64,
    policies: u64,
    swings: f64,
}

impl std::ops::AddAssign for Loss {
    fn add_assign(&mut self, other: Self) {
        self.value += other.value;
        self.values += other.values;
        self.policy += other.policy;
        self.policies += other.policies;
        self.swings += other.swings;
    }
}

impl Loss {
    /// The mean Kullback–Leibler divergence of the winning chance from its label.
    pub fn value(self) -> f64 {
        self.value / self.values.max(1) as f64
    }

    /// The mean cross-entropy of the policy, against the best move.
    pub fn policy(self) -> f64 {
        self.policy / self.policies.max(1) as f64
    }

    /// The mean of half the Poisson deviance of the rise, plus that of the fall, in logits.
    pub fn swings(self) -> f64 {
        self.swings / self.values.max(1) as f64
    }

    /// Counts the loss of the `swings`, which are logarithms, where a search took the value from
    /// `logit` to the chance `searched`. Gives the gradients along them, times their weight.
    pub(super) fn add_swings(&mut self, swings: [f32; 2], logit: f32, searched: f32) -> [f32; 2] {
        const USUAL_LOGITS: f32 = USUAL_SWING as f32 / VALUE_PER_LOGIT as f32;
        let cut = |logit: f32| logit.clamp(-SUREST_LOGIT, SUREST_LOGIT);
        let rise = cut((searched / (1.0 - searched)).ln()) - cut(logit);
        [(swings[0], rise), (swings[1], -rise)].map(|(logarithm, change)| {
            let expected =
                USUAL_LOGITS * logarithm.clamp(-WILDEST_SWING * 2.0, WILDEST_SWING).exp();
            let actual = change.max(0.0);
            let surprise = if actual > 0.0 { actual * (actual / expected).ln() } else { 0.0 };
            self.swings += f64::from(surprise + expected - actual);
            SWING_WEIGHT * (expected - actual)
        })
    }

    /// Counts the loss of a value, and gives its gradient along `logit`.
    pub(super) fn add_value(&mut self, logit: f32, label: f32) -> f32 {
        let chance = 1.0 / (1.0 + (-logit).exp());
        let term = |p: f32, q: f32| if p > 0.0 { p * (p / q.max(LEAST_CHANCE)).ln() } else { 0.0 };
        self.value += f64::from(term(label, chance) + term(1.0 - label, 1.0 - chance));
        self.values += 1;
        chance - label
    }

    /// Counts the loss of a policy, and turns each logit into its gradient times `scale`.
    pub(super) fn add_policy(&mut self, logits: &mut [f32], best: usize, scale: f32) {
        let greatest = logits.iter().copied().fold(f32::MIN, f32::max);
        for logit in logits.iter_mut() {
            *logit = (*logit - greatest).max(-WIDEST_LOGIT_GAP).exp();
        }
        let sum: f32 = logits.iter().sum();
        self.policy -= f64::from((logits[best] / sum).ln());
        self.policies += 1;
        logits[best] -= sum;
        let scale = scale / sum;
        logits.iter_mut().for_each(|gradient| *gradient *= scale);
    }
}
