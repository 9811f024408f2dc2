//! The history heuristic: which moves have lately caused cutoffs.

use super::Tuning;
use super::correction::LastMoves;
use super::value::{Depth, MAX_PLY, PLY};
use crate::Colour;
use crate::eval::position::{CELLS, Cell};

/// A score lies within this much of zero.
const LIMIT: i32 = 4096;
/// The scores of pairs of moves share this many places, and may collide.
const PAIR_PLACES: usize = 1 << 14;
/// An odd factor that scatters the earlier moves of the pairs over those places.
const PAIR_STRIDE: usize = 6577;
/// The weights in [`Tuning`] have this many bits after the point.
const WEIGHT_BITS: u32 = 8;

/// How far one result pulls a score towards its limit, in parts of [`LIMIT`].
struct Pull {
    per_ply: i32,
    least: i32,
    most: i32,
}

const MOVE_PULL: Pull = Pull { per_ply: 64, least: 32, most: 1024 };
/// A pair comes up less often than a move, so each time counts for more.
const PAIR_PULL: Pull = Pull { per_ply: 192, least: 128, most: 2048 };

impl Pull {
    fn apply(&self, score: &mut i16, depth: Depth, outcome: Outcome) {
        let target = if outcome == Outcome::Cut { LIMIT } else { -LIMIT };
        let share = (self.per_ply * depth / PLY).clamp(self.least, self.most);
        *score += ((target - i32::from(*score)) * share / LIMIT) as i16;
    }
}

/// How a move fared at a node that was cut off.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Cut,
    NoCut,
}

/// How often each move has lately caused a cutoff, less how often it failed to.
pub(super) struct History {
    /// By colour and cell, wherever it was played.
    moves: [[i16; CELLS]; 2],
    /// As the reply to a given move.
    counter_moves: Vec<i16>,
    /// After a given move of its own side.
    follow_ups: Vec<i16>,
    /// The moves from the root down, after two blanks for the moves before the root.
    path: [Cell; MAX_PLY + 3],
}

/// The place of the score of `cell`, played by `colour` after `earlier`.
#[inline(always)]
fn pair_place(earlier: Cell, colour: Colour, cell: Cell) -> usize {
    ((2 * earlier.index() + colour as usize) * PAIR_STRIDE + cell.index()) % PAIR_PLACES
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            moves: [[0; CELLS]; 2],
            counter_moves: vec![0; PAIR_PLACES],
            follow_ups: vec![0; PAIR_PLACES],
            path: [Cell::default(); _],
        }
    }

    /// Tells it which move is being tried at `ply`.
    pub(super) fn follow(&mut self, ply: usize, cell: Cell) {
        self.path[ply + 2] = cell;
    }

    /// The two moves before `ply`: the mover's own, and then the opponent's.
    fn moves_before(&self, ply: usize) -> [Cell; 2] {
        [self.path[ply], self.path[ply + 1]]
    }

    /// The same, without the blanks.
    pub(super) fn last_moves(&self, ply: usize) -> LastMoves {
        let [own_last, their_last] = self.moves_before(ply);
        [(ply >= 2).then_some(own_last), (ply >= 1).then_some(their_last)]
    }

    /// What to add to the logit of each move at `ply`.
    pub(super) fn bonuses(
        &self,
        colour: Colour,
        ply: usize,
        tuning: &Tuning,
    ) -> impl Fn(Cell) -> i32 {
        let [own_last, their_last] = self.moves_before(ply);
        let moves = &self.moves[colour as usize];
        let counter_moves = &self.counter_moves[..PAIR_PLACES];
        let follow_ups = &self.follow_ups[..PAIR_PLACES];
        let &Tuning { history_weight, counter_move_weight, follow_up_weight, .. } = tuning;
        #[inline(always)]
        move |cell| {
            let as_counter_move = counter_moves[pair_place(their_last, colour, cell)];
            let as_follow_up = follow_ups[pair_place(own_last, colour, cell)];
            let sum = i32::from(moves[cell.index()]) * history_weight
                + i32::from(as_counter_move) * counter_move_weight
                + i32::from(as_follow_up) * follow_up_weight;
            sum >> WEIGHT_BITS
        }
    }

    pub(super) fn update(
        &mut self,
        colour: Colour,
        ply: usize,
        cell: Cell,
        depth: Depth,
        outcome: Outcome,
    ) {
        let [own_last, their_last] = self.moves_before(ply);
        let as_counter_move = &mut self.counter_moves[pair_place(their_last, colour, cell)];
        let as_follow_up = &mut self.follow_ups[pair_place(own_last, colour, cell)];
        MOVE_PULL.apply(&mut self.moves[colour as usize][cell.index()], depth, outcome);
        PAIR_PULL.apply(as_counter_move, depth, outcome);
        PAIR_PULL.apply(as_follow_up, depth, outcome);
    }
}
