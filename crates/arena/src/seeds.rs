//! The generators of self-play, matches and training.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// A generator that gives the same numbers on every machine.
pub type Random = Xoshiro256PlusPlus;

/// A generator that depends on every one of the `parts`.
pub fn random(parts: &[u64]) -> Random {
    let stir = |mut random: Random, part: &u64| {
        Random::seed_from_u64(rand::Rng::next_u64(&mut random) ^ part)
    };
    parts.iter().fold(Random::seed_from_u64(0), stir)
}
