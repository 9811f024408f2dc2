//! What the search needs to know about boards.

use fearless_simd::Simd;

use crate::network::horizon::Horizon;
use crate::{Directions, Tile};

/// A kind of board, with a way to judge it.
pub(super) trait Space {
    type State: Copy;

    /// The reach that any spawn uses up, however likely.
    const PLY: i32;

    /// A move that looks this much worse than the `best` is searched no further.
    fn margin(&self, best: f32) -> f32;

    /// The share of the effort, up to 1, that a choice deserves if the `best` move is worth this.
    fn share_of_effort(&self, best: f32) -> f32;

    /// How much of the effort it takes to make and judge one board.
    fn cost(&self) -> u32;

    /// The afterstate of each direction, and the directions that are legal.
    fn afterstates(state: &Self::State) -> ([Self::State; 4], Directions);

    /// A bit for each empty cell.
    fn empty_cells(state: &Self::State) -> u64;

    /// The board with a tile on the cell that has the bit `cell`.
    fn with(state: &Self::State, cell: u64, tile: Tile) -> Self::State;

    /// A number that tells boards apart.
    fn key(state: &Self::State) -> u64;

    /// How far ahead the values look.
    fn horizon(&self) -> Horizon;

    /// The chance of survival of each afterstate in `wanted`. The other values mean nothing.
    fn values<S: Simd>(
        &self,
        simd: S,
        afterstates: &[Self::State; 4],
        wanted: Directions,
    ) -> [f32; 4];
}
