//! 32 games that step together.

use super::grid::{Grid, count_points};
use crate::nibbles;
use crate::random::{choose, draw};
use crate::simd::{LANES, Vector};
use crate::{Odds, Rules};

/// A random number is a fraction of this many bits, so that it can be multiplied by a count of up
/// to 16 in a `u32`. No outcome's probability is then out by more than 2<sup>-28</sup>.
const FRACTION_BITS: u32 = 28;
const ONE: u32 = 1 << FRACTION_BITS;

/// How a batch's games start and spawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dealer {
    starting_fours: Odds,
    /// A fraction below this spawns a 4.
    four_below: u32,
}

impl Dealer {
    pub(super) fn new(rules: Rules) -> Self {
        let four_below = (rules.fours().probability() * f64::from(ONE)).round() as u32;
        Self { starting_fours: rules.starting_fours(), four_below }
    }
}

/// Every array has an entry for each game. A game's random numbers depend only on its own seed and
/// its own moves.
#[derive(Clone, Debug, Default)]
#[repr(C, align(32))]
pub(super) struct Block {
    pub(super) cells: [[u8; LANES]; 16],
    pub(super) legal: [u8; LANES],
    pub(super) actions: [u8; LANES],
    pub(super) rewards: [u32; LANES],
    pub(super) scores: [u32; LANES],
    /// The generator of the game in progress: a counter, and a key that it is hashed with.
    counters: [u32; LANES],
    keys: [u32; LANES],
    /// A bit for each game that ended in the last step.
    pub(super) ended: u32,
    /// A bit for each game whose last action was illegal.
    pub(super) illegal: u32,
    /// The seed that each lane's next game starts from.
    seeds: [u64; LANES],
    /// The board and the score with which each lane's last game ended.
    pub(super) finals: [([u8; 16], u32); LANES],
}

impl Block {
    /// The games from number `first` on of the batch that `seed` names.
    pub(super) fn new(seed: u64, first: usize, dealer: Dealer) -> Self {
        let mut block = Self::default();
        for lane in 0..LANES {
            block.seeds[lane] = draw(seed, (first + lane) as u64);
            block.restart(lane, dealer);
        }
        block
    }

    pub(super) fn board(&self, lane: usize) -> [u8; 16] {
        std::array::from_fn(|cell| self.cells[cell][lane])
    }

    pub(super) fn set_board(&mut self, lane: usize, board: [u8; 16], legal: u8) {
        for (cells, exponent) in self.cells.iter_mut().zip(board) {
            cells[lane] = exponent;
        }
        (self.legal[lane], self.scores[lane]) = (legal, 0);
    }

    #[inline(always)]
    fn restart(&mut self, lane: usize, dealer: Dealer) {
        let seed = self.seeds[lane];
        let generator = draw(seed, 0);
        (self.counters[lane], self.keys[lane]) = (generator as u32, (generator >> 32) as u32);
        self.seeds[lane] = draw(seed, 1);

        self.set_board(lane, [0; 16], 0);
        let (first, first_tile) = choose(draw(seed, 2), 16);
        let (second, second_tile) = choose(draw(seed, 3), 15);
        let mut packed = 0;
        for (cell, bits) in
            [(first, first_tile), (second + u64::from(second >= first), second_tile)]
        {
            let exponent = 1 + u8::from(dealer.starting_fours.gives_four(bits));
            self.cells[cell as usize][lane] = exponent;
            packed |= u64::from(exponent) << (4 * cell);
        }
        self.legal[lane] = nibbles::legal_moves(packed);
    }

    /// The random bits of each game's next move: a keyed form of Chris Wellons's `lowbias32`.
    #[inline(always)]
    pub(super) fn random(&self) -> [u32; LANES] {
        let mut random = self.counters;
        for (bits, key) in random.iter_mut().zip(&self.keys) {
            *bits = (*bits ^ *bits >> 16).wrapping_mul(0x7feb_352d) ^ key;
            *bits = (*bits ^ *bits >> 15).wrapping_mul(0x846c_a68b);
            *bits ^= *bits >> 16;
        }
        random
    }

    /// Sets each action to one of the game's legal moves, all equally likely.
    #[inline(always)]
    pub(super) fn choose_actions<V: Vector>(&mut self, random: &[u32; LANES]) {
        let count = V::twice([0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);
        let lowest = V::twice([0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0]);
        let mut legal = V::new(self.legal);
        let mut ranks = count.lookup(legal).widen();
        for (rank, bits) in ranks.iter_mut().zip(random) {
            // The spawn reads the top of the same bits, so the rest are first mixed into it.
            let fraction = bits.wrapping_mul(0x2c92_77b5) >> (32 - FRACTION_BITS);
            *rank = (fraction * *rank) >> FRACTION_BITS;
        }
        let ranks = V::narrow(ranks);
        for skipped in 1..4 {
            // Adding a mask takes away 1, and so clears the lowest move.
            legal = legal & legal.add(ranks.max(V::splat(skipped)).equals(ranks));
        }
        self.actions = lowest.lookup(legal).bytes();
    }

    /// Plays each game's action. `ALL_LEGAL` promises that none need be refused.
    #[inline(always)]
    pub(super) fn step<V: Vector, const ALL_LEGAL: bool>(
        &mut self,
        random: &[u32; LANES],
        dealer: Dealer,
    ) {
        let actions = V::new(self.actions);
        let wanted = V::twice([1, 2, 4, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]).lookup(actions);
        let illegal = if ALL_LEGAL { V::splat(0) } else { (wanted & V::new(self.legal)).is_zero() };
        self.illegal = illegal.bits();

        let mut grid = Grid::<V>::load(&self.cells);
        count_points(&grid.slide(actions), &mut self.rewards);

        let (counts, refused) = (grid.empty_counts().widen(), illegal.widen());
        // The rank of the new tile's cell, plus 16 for a 4.
        let mut spawns = [0; LANES];
        for lane in 0..LANES {
            let product = (random[lane] >> (32 - FRACTION_BITS)) * counts[lane];
            let four = (product % ONE).wrapping_sub(dealer.four_below) >> 31;
            spawns[lane] = product >> FRACTION_BITS | four << 4;
            let advance = if refused[lane] == 0 { 0x9e37_79b9 } else { 0 };
            self.counters[lane] = self.counters[lane].wrapping_add(advance);
            self.scores[lane] += self.rewards[lane];
        }
        let spawns = V::narrow(spawns);
        let ranks = spawns & V::splat(15);
        let tiles = V::splat(2).add(ranks.equals(spawns));
        grid.spawn(ranks, tiles.without(illegal));
        grid.store(&mut self.cells);

        let legal = grid.legal_moves();
        (self.legal, self.ended) = (legal.bytes(), legal.is_zero().bits());
    }

    /// Starts again each game that the last step ended.
    #[inline(always)]
    pub(super) fn restart_ended(&mut self, dealer: Dealer) {
        let mut ended = self.ended;
        while ended != 0 {
            let lane = ended.trailing_zeros() as usize % LANES;
            ended &= ended - 1;
            self.finals[lane] = (self.board(lane), self.scores[lane]);
            self.restart(lane, dealer);
        }
    }
}
