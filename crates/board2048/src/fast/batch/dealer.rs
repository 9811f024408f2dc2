//! Chance in a batch: how games start, and how random bits become actions and new tiles.

use fearless_simd::prelude::*;

use crate::support::random::{choose, draw};
use crate::support::vectors::{Numbers, look_up, narrow, widen};
use crate::{Odds, Rules, Tile};

/// A random number is a fraction of this many bits, so that it can be multiplied by a count of up
/// to 16 in a `u32`. No outcome's probability is then out by more than 2<sup>-28</sup>.
const FRACTION_BITS: u32 = 28;
const ONE: u32 = 1 << FRACTION_BITS;

/// What a move adds to its game's counter: the fractional part of the golden ratio.
pub(super) const COUNTER_STEP: u32 = 0x9e37_79b9;

/// The random bits of each game's next move, from its counter and its key. The hash is a keyed
/// form of Chris Wellons's `lowbias32`.
#[inline(always)]
pub(super) fn random_bits<S: Simd>(_: S, counters: Numbers<S>, keys: Numbers<S>) -> Numbers<S> {
    let mut random = counters;
    for (bits, key) in random.iter_mut().zip(keys) {
        *bits = ((*bits ^ *bits >> 16_u32) * 0x7feb_352d_u32) ^ key;
        *bits = (*bits ^ *bits >> 15_u32) * 0x846c_a68b_u32;
        *bits ^= *bits >> 16_u32;
    }
    random
}

/// One of each game's `legal` moves, all equally likely. It is up if there is none.
#[inline(always)]
pub(super) fn random_actions<S: Simd>(simd: S, legal: S::u8s, random: Numbers<S>) -> S::u8s {
    // For each set of directions: how many it holds, and the lowest of them.
    const COUNTS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
    const LOWEST: [u8; 16] = [0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0];
    /// The spawn reads the top of the same bits, so this mixes the rest into the top.
    const MIXER: u32 = 0x2c92_77b5;

    let mut ranks = widen(simd, look_up(simd, COUNTS, legal));
    for (rank, bits) in ranks.iter_mut().zip(random) {
        let fraction = (bits * MIXER) >> (32 - FRACTION_BITS);
        *rank = (fraction * *rank) >> FRACTION_BITS;
    }
    let ranks = narrow(simd, ranks);

    // Each step of the rank drops the lowest move that is left.
    let mut left = legal;
    for dropped in 0..3_i8 {
        left = ranks.cast_signed().simd_gt(dropped).select(left & (left - 1_u8), left);
    }
    look_up(simd, LOWEST, left)
}

/// How a batch's games start and spawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dealer {
    starting_fours: Odds,
    /// A fraction below this spawns a 4.
    four_below: u32,
}

/// The new tile of each game.
pub(super) struct Spawns<S: Simd> {
    /// The number of empty cells before its own.
    pub(super) ranks: S::u8s,
    pub(super) exponents: S::u8s,
}

/// All that a seed fixes about a game.
pub(super) struct Deal {
    /// The index of each starting tile's cell, and the tile.
    pub(super) tiles: [(usize, Tile); 2],
    pub(super) counter: u32,
    pub(super) key: u32,
    /// The seed of the game that follows in the same lane.
    pub(super) next_seed: u64,
}

impl Dealer {
    pub(super) fn new(rules: Rules) -> Self {
        let four_below = (rules.fours().probability() * f64::from(ONE)).round() as u32;
        Self { starting_fours: rules.starting_fours(), four_below }
    }

    #[inline(always)]
    pub(super) fn deal(self, seed: u64) -> Deal {
        let generator = draw(seed, 0);
        let (first_cell, first_bits) = choose(draw(seed, 2), 16);
        let (second_rank, second_bits) = choose(draw(seed, 3), 15);
        let second_cell = second_rank + u64::from(second_rank >= first_cell);
        Deal {
            tiles: [
                (first_cell as usize, self.starting_fours.tile(first_bits)),
                (second_cell as usize, self.starting_fours.tile(second_bits)),
            ],
            counter: generator as u32,
            key: (generator >> 32) as u32,
            next_seed: draw(seed, 1),
        }
    }

    /// Multiplies a random fraction by the count of empty cells. The whole part picks the cell,
    /// and the fraction that remains picks the tile.
    #[inline(always)]
    pub(super) fn spawns<S: Simd>(self, simd: S, counts: S::u8s, random: Numbers<S>) -> Spawns<S> {
        /// One byte carries both choices: the rank in its low bits, and this bit for a 4.
        const FOUR: u8 = 16;

        let mut choices = widen(simd, counts);
        for (choice, bits) in choices.iter_mut().zip(random) {
            let product = (bits >> (32 - FRACTION_BITS)) * *choice;
            let rank = product >> FRACTION_BITS;
            // Both fit 31 bits, and only a signed comparison is one instruction everywhere.
            let is_four =
                (product & (ONE - 1)).cast_signed().simd_lt(self.four_below.cast_signed());
            *choice = is_four.select(rank + u32::from(FOUR), rank);
        }
        let choices = narrow(simd, choices);
        let ranks = choices & (FOUR - 1);
        let twos = S::u8s::splat(simd, Tile::TWO.exponent());
        let fours = S::u8s::splat(simd, Tile::FOUR.exponent());
        Spawns { ranks, exponents: ranks.simd_eq(choices).select(twos, fours) }
    }
}
