//! The games that step together.

use fearless_simd::prelude::*;

use super::dealer::{COUNTER_STEP, Dealer, random_actions, random_bits};
use super::grid::{Cells, Grid, LANES, vector_starts};
use crate::Directions;
use crate::fast::nibbles;
use crate::support::random::draw;
use crate::support::vectors::{
    is_zero, load_bytes, load_numbers, look_up, store_bytes, store_numbers, widen,
};

/// Where the actions of a step come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Actions {
    /// They are in [`Block::actions`], and any may be illegal.
    Given,
    /// They are drawn at random, and every game has a legal move.
    Random,
    /// They are drawn at random, and some games may be over.
    RandomUnlessOver,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ending {
    pub(super) board: [u8; 16],
    pub(super) score: u32,
}

/// Every array has an entry, or lane, for each game. A game's random numbers depend only on its own
/// seed and its own moves.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(super) struct Block {
    pub(super) cells: Cells,
    pub(super) legal: [u8; LANES],
    pub(super) actions: [u8; LANES],
    pub(super) rewards: [u32; LANES],
    pub(super) scores: [u32; LANES],
    /// The generator of the game in progress is a counter, and a key that it is hashed with.
    counters: [u32; LANES],
    keys: [u32; LANES],
    /// A bit for each game that was over after the last step.
    pub(super) ended: u64,
    /// A bit for each game whose last action was illegal.
    pub(super) illegal: u64,
    /// The seed that each lane's next game starts from.
    seeds: [u64; LANES],
    /// The last game that each lane finished and left.
    endings: [Ending; LANES],
}

impl Block {
    /// The games from number `first` on of the batch that `seed` names.
    pub(super) fn new(seed: u64, first: usize, dealer: Dealer) -> Self {
        let mut block = Self {
            cells: [[0; LANES]; 16],
            legal: [0; LANES],
            actions: [0; LANES],
            rewards: [0; LANES],
            scores: [0; LANES],
            counters: [0; LANES],
            keys: [0; LANES],
            ended: 0,
            illegal: 0,
            seeds: std::array::from_fn(|lane| draw(seed, (first + lane) as u64)),
            endings: [Ending::default(); LANES],
        };
        for lane in 0..LANES {
            block.restart(lane, dealer);
        }
        block
    }

    #[inline(always)]
    pub(super) fn board(&self, lane: usize) -> [u8; 16] {
        let mut board = [0; 16];
        for (exponent, lanes) in board.iter_mut().zip(&self.cells) {
            *exponent = lanes[lane];
        }
        board
    }

    /// Whether a finished game still stands in `lane`.
    #[inline(always)]
    fn is_over(&self, lane: usize) -> bool {
        self.legal[lane] == 0
    }

    /// The game in `lane`, if it was over after the last step.
    pub(super) fn ending(&self, lane: usize) -> Option<Ending> {
        if self.is_over(lane) {
            return Some(Ending { board: self.board(lane), score: self.scores[lane] });
        }
        (self.ended >> lane & 1 != 0).then_some(self.endings[lane])
    }

    /// Replaces the game in `lane`, and keeps it as that lane's ending if it is over.
    #[inline(always)]
    pub(super) fn set_board(&mut self, lane: usize, board: [u8; 16], legal: Directions) {
        if self.is_over(lane) {
            self.endings[lane] = Ending { board: self.board(lane), score: self.scores[lane] };
        }
        for (lanes, exponent) in self.cells.iter_mut().zip(board) {
            lanes[lane] = exponent;
        }
        self.legal[lane] = legal.bits();
        self.scores[lane] = 0;
    }

    /// Starts the next game of `lane`.
    #[inline(always)]
    pub(super) fn restart(&mut self, lane: usize, dealer: Dealer) {
        let deal = dealer.deal(self.seeds[lane]);
        self.seeds[lane] = deal.next_seed;
        self.counters[lane] = deal.counter;
        self.keys[lane] = deal.key;

        let mut packed = 0;
        for (cell, tile) in deal.tiles {
            packed |= u64::from(tile.exponent()) << (4 * cell);
        }
        self.set_board(lane, [0; 16], nibbles::legal_moves(packed));
        for (cell, tile) in deal.tiles {
            self.cells[cell][lane] = tile.exponent();
        }
    }

    /// Starts again each finished game that still stands.
    #[inline(always)]
    pub(super) fn restart_finished(&mut self, dealer: Dealer) {
        let mut ended = self.ended;
        while ended != 0 {
            let lane = ended.trailing_zeros() as usize;
            ended &= ended - 1;
            if self.is_over(lane) {
                self.restart(lane, dealer);
            }
        }
    }

    /// Plays a move and its spawn in every game.
    #[inline(always)]
    pub(super) fn step<S: Simd>(&mut self, simd: S, source: Actions, dealer: Dealer) {
        self.ended = 0;
        self.illegal = 0;
        for first in vector_starts(simd) {
            self.step_vector(simd, first, source, dealer);
        }
    }

    /// Steps one vector of games, from lane `first` on.
    #[inline(always)]
    fn step_vector<S: Simd>(&mut self, simd: S, first: usize, source: Actions, dealer: Dealer) {
        const BIT_OF_ACTION: [u8; 16] = [1, 2, 4, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

        let mut counters = load_numbers(simd, &self.counters[first..]);
        let random = random_bits(simd, counters, load_numbers(simd, &self.keys[first..]));

        // Find each game's action, and whether it must be refused.
        let legal = load_bytes(simd, &self.legal[first..]);
        let actions = match source {
            Actions::Given => load_bytes(simd, &self.actions[first..]),
            Actions::Random | Actions::RandomUnlessOver => random_actions(simd, legal, random),
        };
        store_bytes(simd, actions, &mut self.actions[first..]);
        let allowed = match source {
            Actions::Random => S::u8s::splat(simd, 1),
            _ => look_up(simd, BIT_OF_ACTION, actions) & legal,
        };
        let illegal = is_zero(simd, allowed);
        self.illegal |= illegal.to_bitmask() << first;

        // An illegal action does not use up its random bits.
        for (counter, allowed) in counters.iter_mut().zip(widen(simd, allowed)) {
            *counter = allowed.simd_eq(0_u32).select(*counter, *counter + COUNTER_STEP);
        }
        store_numbers(simd, counters, &mut self.counters[first..]);

        // Slide and score. An illegal action moves nothing and gains nothing.
        let mut grid = Grid::load(simd, &self.cells, first);
        let rewards = grid.slide(actions);
        let mut scores = load_numbers(simd, &self.scores[first..]);
        for (score, reward) in scores.iter_mut().zip(rewards) {
            *score += reward;
        }
        store_numbers(simd, rewards, &mut self.rewards[first..]);
        store_numbers(simd, scores, &mut self.scores[first..]);

        // Spawn, unless the action was illegal.
        let empty = grid.empty_cells();
        let spawns = dealer.spawns(simd, empty.counts, random);
        grid.spawn(&empty, spawns.ranks, illegal.select(S::u8s::splat(simd, 0), spawns.exponents));
        grid.store(&mut self.cells, first);

        // A game with no legal move is over.
        let legal = grid.legal_moves();
        store_bytes(simd, legal, &mut self.legal[first..]);
        self.ended |= is_zero(simd, legal).to_bitmask() << first;
    }
}
