//! A batch's games, laid out one after another.

use super::block::Block;
use super::grid::Grid;
use crate::Direction;
use crate::simd::{Kernel, LANES, Vector};

/// The games of a [`Batch`](crate::Batch) after a step. Each slice is in the order of the games.
///
/// Where a game ended, `boards`, `legal` and `scores` already show the next one;
/// [`Batch::finished`](crate::Batch::finished) has the one that ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Observation<'a> {
    /// 16 exponents for each game, row by row: 0 for an empty cell, 1 for a 2, 11 for a 2048.
    pub boards: &'a [u8],
    /// A mask with bit `direction as u8` set for each legal move. It is never 0.
    pub legal: &'a [u8],
    /// The points of the game so far.
    pub scores: &'a [u32],
    /// The action of the last step; up, before the first.
    pub actions: &'a [Direction],
    /// The points that it gained.
    pub rewards: &'a [u32],
    /// Whether it ended the game.
    pub ended: &'a [bool],
    /// Whether it was illegal, and so changed nothing.
    pub illegal: &'a [bool],
}

/// The memory behind an [`Observation`], with an entry for each block.
#[derive(Clone, Debug)]
pub(super) struct Outputs {
    boards: Vec<[[u8; 16]; LANES]>,
    legal: Vec<[u8; LANES]>,
    scores: Vec<[u32; LANES]>,
    actions: Vec<[Direction; LANES]>,
    rewards: Vec<[u32; LANES]>,
    ended: Vec<[bool; LANES]>,
    illegal: Vec<[bool; LANES]>,
}

impl Outputs {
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

pub(super) struct Observe<'a> {
    pub(super) blocks: &'a [Block],
    pub(super) outputs: &'a mut Outputs,
}

impl Kernel for Observe<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let outputs = self.outputs;
        for (index, block) in self.blocks.iter().enumerate() {
            Grid::<V>::load(&block.cells).write_boards(&mut outputs.boards[index]);
            outputs.legal[index] = block.legal;
            outputs.scores[index] = block.scores;
            outputs.rewards[index] = block.rewards;
            outputs.ended[index] = flags::<V>(block.ended);
            outputs.illegal[index] = flags::<V>(block.illegal);
            for (action, number) in outputs.actions[index].iter_mut().zip(block.actions) {
                *action = match number % 4 {
                    0 => Direction::Up,
                    1 => Direction::Right,
                    2 => Direction::Down,
                    _ => Direction::Left,
                };
            }
        }
    }
}

#[inline(always)]
fn flags<V: Vector>(bits: u32) -> [bool; LANES] {
    let (mut byte, mut bit) = ([0; LANES], [0; LANES]);
    for lane in 0..LANES {
        (byte[lane], bit[lane]) = (lane as u8 / 8, 1 << (lane % 8));
    }
    let spread = V::from_words(bits.into(), 0).lookup(V::new(byte)) & V::new(bit);
    let mut flags = [false; LANES];
    for (flag, byte) in flags.iter_mut().zip(spread.bytes()) {
        *flag = byte != 0;
    }
    flags
}
