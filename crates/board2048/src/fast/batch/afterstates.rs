//! What each of the four moves would do in every game of a batch.

use fearless_simd::prelude::*;

use super::block::Block;
use super::grid::{Grid, LANES, vector_starts};
use crate::Direction;
use crate::support::vectors::store_numbers;

/// The boards that the four moves would leave in each game of a [`Batch`](crate::Batch), before a
/// tile spawns. Each slice is in the order of the games, and within a game in that of
/// [`Direction::ALL`]. An illegal move leaves the board as it is, and gains nothing.
///
/// ```
/// use board2048::{Batch, Direction};
///
/// let mut batch = Batch::new(10, 7);
/// batch.set_board(3, &"0 2 0 2/0 0 0 0/0 0 0 0/0 0 0 0".parse()?)?;
/// let after = batch.afterstates();
/// let left = 4 * 3 + Direction::Left as usize;
/// assert_eq!(after.boards[16 * left..][..4], [2, 0, 0, 0]);
/// assert_eq!(after.rewards[left], 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Afterstates<'a> {
    /// Four boards for each game, and 16 exponents for each board, row by row.
    pub boards: &'a [u8],
    /// Four rewards for each game: the points that each move would gain.
    pub rewards: &'a [u32],
    /// For each game, a mask with bit `direction as u8` set for each legal move.
    pub legal: &'a [u8],
}

/// The memory behind [`Afterstates`], with an entry for each block once it has been filled.
#[derive(Clone, Debug, Default)]
pub(super) struct AfterstateBuffers {
    boards: Vec<[[[u8; 16]; 4]; LANES]>,
    rewards: Vec<[[u32; 4]; LANES]>,
    legal: Vec<[u8; LANES]>,
}

impl AfterstateBuffers {
    #[inline(always)]
    pub(super) fn fill<S: Simd>(&mut self, simd: S, blocks: &[Block]) {
        self.boards.resize(blocks.len(), [[[0; 16]; 4]; LANES]);
        self.rewards.resize(blocks.len(), [[0; 4]; LANES]);
        self.legal.resize(blocks.len(), [0; LANES]);

        let mut boards = [[0; 16]; LANES];
        let mut rewards = [0; LANES];
        for (index, block) in blocks.iter().enumerate() {
            self.legal[index] = block.legal;
            for direction in Direction::ALL {
                for first in vector_starts(simd) {
                    let mut grid = Grid::load(simd, &block.cells, first);
                    let points = grid.slide(S::u8s::splat(simd, direction as u8));
                    store_numbers(simd, points, &mut rewards[first..]);
                    grid.write_boards(&mut boards[first..]);
                }
                for lane in 0..LANES {
                    self.boards[index][lane][direction as usize] = boards[lane];
                    self.rewards[index][lane][direction as usize] = rewards[lane];
                }
            }
        }
    }

    pub(super) fn first(&self, games: usize) -> Afterstates<'_> {
        Afterstates {
            boards: self.boards.as_flattened()[..games].as_flattened().as_flattened(),
            rewards: self.rewards.as_flattened()[..games].as_flattened(),
            legal: &self.legal.as_flattened()[..games],
        }
    }
}
