//! Which examples are learnt from. Most teach little, since the network is already right about them.

use crate::network::position::Position;
use crate::support::random::{choose, draw};

/// An error is large if it is at least this many times the mean.
const LARGE: f32 = 2.0;
/// A random fraction is a whole number of steps of 1 in this.
const STEPS: u64 = 1 << 24;

/// An afterstate, and what its value should be.
#[derive(Clone, Copy)]
pub struct Example {
    pub(super) afterstate: Position,
    pub(super) target: f32,
    /// The target, less the value that the player saw.
    pub(super) error: f32,
}

/// The examples with large errors and a sample of the others, in a random order.
///
/// A small error is kept with a chance in proportion to its size, and is then made large, so that
/// on average every example pulls as hard as it would have: importance sampling.
pub(super) fn lessons(examples: &[Example], seed: u64) -> Vec<Example> {
    let total: f32 = examples.iter().map(|example| example.error.abs()).sum();
    let large = LARGE * total / examples.len() as f32;
    let mut lessons = Vec::new();
    for (index, &example) in (0..).zip(examples) {
        let (steps, rest) = choose(draw(seed, index), STEPS);
        if example.error.abs() > large * (steps as f32 / STEPS as f32) {
            let error = example.error.abs().max(large).copysign(example.error);
            lessons.push(Example {
                target: example.target + (error - example.error),
                error,
                ..example
            });
            let last = lessons.len() - 1;
            lessons.swap(last, choose(rest, last as u64 + 1).0 as usize);
        }
    }
    lessons
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_is_small_keeps_every_large_error_and_pulls_as_hard_as_the_whole() {
        let example =
            |error| Example { afterstate: Position::default(), target: 0.5 + error, error };
        let mut errors = vec![0.001; 20_000];
        errors.extend([-0.3; 100]);
        let sample = lessons(&errors.into_iter().map(example).collect::<Vec<_>>(), 1);
        let (large, small): (Vec<Example>, Vec<_>) =
            sample.iter().partition(|lesson| lesson.error < 0.0);
        assert!(large.len() == 100 && large.iter().all(|lesson| lesson.target == 0.5 - 0.3));
        assert!(small.len() < 5000 && sample[..2000].iter().any(|lesson| lesson.error < 0.0));
        let pull: f32 = small.iter().map(|lesson| lesson.target - 0.5).sum();
        assert!((19.0..21.0).contains(&pull), "{pull}");
    }
}
