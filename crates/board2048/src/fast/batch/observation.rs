//! A batch's games, laid out one after another.

use fearless_simd::prelude::*;

use super::block::Block;
use super::grid::{Grid, LANES, vector_starts};
use crate::Direction;
use crate::support::vectors::store_bytes;

/// The games of a [`Batch`](crate::Batch) after a step. Each slice is in the order of the games.
///
/// Where a game ended and was reset, `boards`, `legal` and `scores` already show the next one;
/// [`Batch::finished`](crate::Batch::finished) has the one that ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Observation<'a> {
    /// 16 exponents for each game, row by row: 0 for an empty cell, 1 for a 2, 11 for a 2048.
    pub boards: &'a [u8],
    /// A mask with bit `direction as u8` set for each legal move. It is 0 only for a finished game
    /// that was [left standing](crate::Batch::with_auto_reset).
    pub legal: &'a [u8],
    /// The points of the game so far.
    pub scores: &'a [u32],
    /// The action of the last step; up, before the first.
    pub actions: &'a [Direction],
    /// The points that it gained.
    pub rewards: &'a [u32],
    /// Whether the game was over after it.
    pub ended: &'a [bool],
    /// Whether it was illegal, and so changed nothing.
    pub illegal: &'a [bool],
}

/// The memory behind an [`Observation`], with an entry for each block.
#[derive(Clone, Debug)]
pub(super) struct ObservationBuffers {
    boards: Vec<[[u8; 16]; LANES]>,
    legal: Vec<[u8; LANES]>,
    scores: Vec<[u32; LANES]>,
    actions: Vec<[Direction; LANES]>,
    rewards: Vec<[u32; LANES]>,
    ended: Vec<[bool; LANES]>,
    illegal: Vec<[bool; LANES]>,
}

impl ObservationBuffers {
    pub(super) fn new(blocks: usize) -> Self {
        Self {
            boards: vec![[[0; 16]; LANES]; blocks],
            legal: vec![[0; LANES]; blocks],
            scores: vec![[0; LANES]; blocks],
            actions: vec![[Direction::Up; LANES]; blocks],
            rewards: vec![[0; LANES]; blocks],
            ended: vec![[false; LANES]; blocks],
            illegal: vec![[false; LANES]; blocks],
        }
    }

    #[inline(always)]
    pub(super) fn fill<S: Simd>(&mut self, simd: S, blocks: &[Block]) {
        for (index, block) in blocks.iter().enumerate() {
            for first in vector_starts(simd) {
                Grid::load(simd, &block.cells, first)
                    .write_boards(&mut self.boards[index][first..]);
            }
            self.legal[index] = block.legal;
            self.scores[index] = block.scores;
            self.rewards[index] = block.rewards;
            spread_bits(simd, block.ended, &mut self.ended[index]);
            spread_bits(simd, block.illegal, &mut self.illegal[index]);
            for (action, &number) in self.actions[index].iter_mut().zip(&block.actions) {
                *action = Direction::from_number(number);
            }
        }
    }

    pub(super) fn first(&self, games: usize) -> Observation<'_> {
        Observation {
            boards: self.boards.as_flattened()[..games].as_flattened(),
            legal: &self.legal.as_flattened()[..games],
            scores: &self.scores.as_flattened()[..games],
            actions: &self.actions.as_flattened()[..games],
            rewards: &self.rewards.as_flattened()[..games],
            ended: &self.ended.as_flattened()[..games],
            illegal: &self.illegal.as_flattened()[..games],
        }
    }
}

/// Sets each of `flags` to its bit of `bits`.
#[inline(always)]
fn spread_bits<S: Simd>(simd: S, bits: u64, flags: &mut [bool; LANES]) {
    let mut bytes = [0; LANES];
    for first in vector_starts(simd) {
        let mask = S::mask8s::from_bitmask(simd, bits >> first);
        store_bytes(simd, mask.to_vector().cast_unsigned(), &mut bytes[first..]);
    }
    for (flag, &byte) in flags.iter_mut().zip(&bytes) {
        *flag = byte != 0;
    }
}
