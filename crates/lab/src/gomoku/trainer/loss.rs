//! How far the network's outputs are from an example's labels.

/// The policy's share of the loss, against the value's 1.
pub(super) const POLICY_WEIGHT: f32 = 0.25;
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
}

impl std::ops::AddAssign for Loss {
    fn add_assign(&mut self, other: Self) {
        self.value += other.value;
        self.values += other.values;
        self.policy += other.policy;
        self.policies += other.policies;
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
