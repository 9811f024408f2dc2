//! The search's view of a 4×4 board that a network judges.

use fearless_simd::Simd;

use super::space::Space;
use crate::fast::nibbles;
use crate::network::horizon::Horizon;
use crate::network::judge::Judge;
use crate::network::position::Position;
use crate::{Directions, Network, Tile};

/// The errors of tuples are of about the same size on every board.
const TUPLE_MARGIN: f32 = 0.015;

/// Those of a neural network grow with its [`doubt`], and so do the margin and the effort.
const LEAST_MARGIN: f32 = 0.001;
const MARGIN_PER_DOUBT: f32 = 0.08;
const DOUBT_FOR_FULL_EFFORT: f32 = 0.1;
const LEAST_SHARE: f32 = 0.02;

/// The variance of an outcome with this chance: 0 where it is certain, and at most a quarter.
#[inline(always)]
fn doubt(chance: f32) -> f32 {
    chance * (1.0 - chance)
}

impl Space for Network {
    type State = Position;

    const PLY: i32 = 2;

    #[inline(always)]
    fn margin(&self, best: f32) -> f32 {
        match *self.0.judge {
            Judge::Tuples(_) => TUPLE_MARGIN,
            Judge::Neural(_) => LEAST_MARGIN + MARGIN_PER_DOUBT * doubt(best),
        }
    }

    fn share_of_effort(&self, best: f32) -> f32 {
        match *self.0.judge {
            Judge::Tuples(_) => 1.0,
            Judge::Neural(_) => (doubt(best) / DOUBT_FOR_FULL_EFFORT).clamp(LEAST_SHARE, 1.0),
        }
    }

    fn cost(&self) -> u32 {
        1
    }

    #[inline(always)]
    fn afterstates(state: &Position) -> ([Position; 4], Directions) {
        state.afterstates()
    }

    #[inline(always)]
    fn empty_cells(state: &Position) -> u64 {
        nibbles::zeros(state.cells)
    }

    #[inline(always)]
    fn with(state: &Position, cell: u64, tile: Tile) -> Position {
        state.with(cell, tile.exponent())
    }

    #[inline(always)]
    fn key(state: &Position) -> u64 {
        state.cells
    }

    fn horizon(&self) -> Horizon {
        self.0.judge.horizon()
    }

    #[inline(always)]
    fn values<S: Simd>(
        &self,
        simd: S,
        afterstates: &[Position; 4],
        wanted: Directions,
    ) -> [f32; 4] {
        self.0.judge.values(simd, afterstates, wanted)
    }
}
