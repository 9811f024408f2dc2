//! The search's view of a 4×4 board that a network judges.

use fearless_simd::Simd;

use super::space::Space;
use crate::fast::nibbles;
use crate::network::horizon::Horizon;
use crate::network::position::Position;
use crate::{Directions, Network, Tile};

impl Space for Network {
    type State = Position;

    const MARGIN: f32 = 0.015;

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
