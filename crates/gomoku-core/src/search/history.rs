//! Which moves have lately caused cuts.

use super::Tuning;
use super::value::{Depth, MAX_PLY, PLY};
use crate::Colour;
use crate::eval::position::{CELLS, Cell};

/// A record lies within this much of zero.
const LIMIT: i32 = 4096;
/// The records of pairs of moves share this many places, and may collide.
const PAIRS: usize = 1 << 14;

/// How often a move has lately caused a cut, less how often it failed to: anywhere, as the reply to
/// a given move, and as the sequel to a given move of its own side.
pub(super) struct History {
    moves: [[i16; CELLS]; 2],
    pairs: [Vec<i16>; 2],
    /// The moves from the root down, after two blanks.
    trail: [Cell; MAX_PLY + 3],
}

impl History {
    pub(super) fn new() -> Self {
        let trail = [Cell::default(); _];
        Self { moves: [[0; CELLS]; 2], pairs: [vec![0; PAIRS], vec![0; PAIRS]], trail }
    }

    /// Tells it which move is being tried at `ply`.
    pub(super) fn follow(&mut self, ply: usize, cell: Cell) {
        self.trail[ply + 2] = cell;
    }

    /// Where the records of the replies, and of the sequels, begin.
    fn starts(&self, colour: Colour, ply: usize) -> [usize; 2] {
        [ply + 1, ply].map(|at| (2 * self.trail[at].index() + colour as usize) * 6577)
    }

    /// What to add to the logit of each move at `ply`.
    pub(super) fn shifts(
        &self,
        colour: Colour,
        ply: usize,
        tuning: &Tuning,
    ) -> impl Fn(Cell) -> i32 {
        let starts = self.starts(colour, ply);
        move |cell| {
            let pair = |kind: usize| self.pairs[kind][(starts[kind] + cell.index()) % PAIRS];
            let sum = i32::from(self.moves[colour as usize][cell.index()]) * tuning.history_weight
                + i32::from(pair(0)) * tuning.reply_weight
                + i32::from(pair(1)) * tuning.sequel_weight;
            sum >> 8
        }
    }

    pub(super) fn note(&mut self, colour: Colour, ply: usize, cell: Cell, depth: Depth, cut: bool) {
        let target = if cut { LIMIT } else { -LIMIT };
        let pull = |record: &mut i16, weight: i32| {
            *record += ((target - i32::from(*record)) * weight / LIMIT) as i16;
        };
        pull(&mut self.moves[colour as usize][cell.index()], (64 * depth / PLY).clamp(32, 1024));
        // A pair comes up less often, so each time counts for more.
        let starts = self.starts(colour, ply);
        for (records, start) in self.pairs.iter_mut().zip(starts) {
            pull(
                &mut records[(start + cell.index()) % PAIRS],
                (192 * depth / PLY).clamp(128, 2048),
            );
        }
    }
}
