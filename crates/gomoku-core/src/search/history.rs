//! The history heuristic: which moves have lately caused cutoffs.

use super::Tuning;
use super::context::Context;
use super::value::{Depth, PLY};
use crate::Colour;
use crate::eval::position::{CELLS, Cell};

/// A score lies within this much of zero.
const LIMIT: i32 = 4096;
/// The weights in [`Tuning`] have this many bits after the point.
const WEIGHT_BITS: u32 = 8;

/// How far one result pulls a score towards its limit, in parts of [`LIMIT`].
struct Pull {
    per_ply: i32,
    least: i32,
    most: i32,
}

const ANYWHERE_PULL: Pull = Pull { per_ply: 64, least: 32, most: 1024 };
/// A move comes up less often in one context, so each time counts for more.
const CONTEXT_PULL: Pull = Pull { per_ply: 192, least: 128, most: 2048 };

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
#[derive(Default)]
pub(super) struct History {
    /// By colour and cell, wherever it was played.
    anywhere: Vec<[i16; CELLS]>,
    /// By a key of the [`Context`] in which it was played, plus its cell. These may collide.
    in_context: Vec<i16>,
}

#[inline(always)]
fn place(key: u16, cell: Cell) -> usize {
    key.wrapping_add(cell.0).into()
}

impl History {
    pub(super) fn new() -> Self {
        Self { anywhere: vec![[0; CELLS]; 2], in_context: vec![0; Context::KEYS] }
    }

    /// All the scores.
    pub(super) fn parts(&mut self) -> [&mut [i16]; 2] {
        [self.anywhere.as_flattened_mut(), &mut self.in_context]
    }

    /// What to add to the logit of each move of `colour` in this `context`.
    #[inline(always)]
    pub(super) fn bonuses(
        &self,
        colour: Colour,
        context: Context,
        tuning: &Tuning,
    ) -> impl Fn(Cell) -> i32 {
        let anywhere = &self.anywhere[colour as usize];
        let in_context = &self.in_context[..Context::KEYS];
        let (anywhere_weight, weights) = (tuning.history_weight, tuning.context_weights());
        #[inline(always)]
        move |cell| {
            let mut sum = i32::from(anywhere[cell.index()]) * anywhere_weight;
            for (key, weight) in context.keys().into_iter().zip(weights) {
                sum += i32::from(in_context[place(key, cell)]) * weight;
            }
            sum >> WEIGHT_BITS
        }
    }

    pub(super) fn update(
        &mut self,
        colour: Colour,
        context: Context,
        cell: Cell,
        depth: Depth,
        outcome: Outcome,
    ) {
        ANYWHERE_PULL.apply(&mut self.anywhere[colour as usize][cell.index()], depth, outcome);
        for key in context.keys() {
            CONTEXT_PULL.apply(&mut self.in_context[place(key, cell)], depth, outcome);
        }
    }
}
