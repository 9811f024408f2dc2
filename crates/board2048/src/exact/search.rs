//! Takes the two passes forward in steps.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::key::MAX_CELLS;
use super::passes::Passes;
use super::solution::Solution;
use super::{Exact, Goal};
use crate::{Rules, Size, Stepper};

/// A step takes about a millisecond.
const AFTERSTATES_PER_STEP: usize = 2048;

/// Why a game cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExactError {
    /// The board has more than nine cells.
    #[error("a {0} board is too large to solve exactly: the most is {MAX_CELLS} cells")]
    TooLarge(Size),
}

/// The work towards an [`Exact`]. It works only while it is stepped.
///
/// ```
/// use board2048::{ExactSearch, Goal, Preset, Rules};
///
/// let rules = Rules::new(Preset::Original, "2x2".parse()?);
/// let chance = ExactSearch::new(rules, Goal::Tile("32".parse()?))?.run().mean_score();
/// assert!((chance - 0.0829).abs() < 0.0001);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ExactSearch {
    work: Option<Box<Work>>,
    solution: Option<Exact>,
}

struct Work {
    passes: Passes,
    /// The layers done: first all of them upwards, and then all downwards.
    layers_done: usize,
    /// The next afterstate of the layer in hand.
    index: usize,
}

impl Exact {
    /// Solves a game for its mean score. [`ExactSearch`] can be stepped, and has other goals.
    ///
    /// # Errors
    /// If the board has more than nine cells.
    pub fn solve(rules: Rules) -> Result<Self, ExactError> {
        Ok(ExactSearch::new(rules, Goal::Score)?.run())
    }
}

impl ExactSearch {
    /// Prepares the work. The target tile of the `rules` plays no part in it.
    ///
    /// # Errors
    /// If the board has more than nine cells.
    pub fn new(rules: Rules, goal: Goal) -> Result<Self, ExactError> {
        if rules.size().area() > MAX_CELLS {
            return Err(ExactError::TooLarge(rules.size()));
        }
        let work = Work { passes: Passes::new(rules, goal), layers_done: 0, index: 0 };
        Ok(Self { work: Some(Box::new(work)), solution: None })
    }

    /// Takes one [step](Stepper::advance). Gives the solution once there is one, and from then on.
    pub fn step(&mut self) -> Option<Exact> {
        if let Some(work) = self.work.take_if(|work| work.step()) {
            let Passes { geometry, goal, layers, mean, .. } = work.passes;
            self.solution = Some(Exact(Arc::new(Solution { geometry, goal, layers, mean })));
        }
        self.solution.clone()
    }

    /// Steps to the solution.
    pub fn run(&mut self) -> Exact {
        loop {
            if let Some(solution) = self.step() {
                return solution;
            }
        }
    }

    /// The share of the layers that is done, from 0 to 1. It never falls.
    pub fn progress(&self) -> f32 {
        self.work.as_ref().map_or(1.0, |work| work.layers_done as f32 / work.all_layers() as f32)
    }
}

impl Work {
    fn all_layers(&self) -> usize {
        2 * self.passes.layers.len()
    }

    /// Works on one layer, and tells whether that was the end of the last.
    fn step(&mut self) -> bool {
        let is_listing = self.layers_done < self.passes.layers.len();
        let layer =
            if is_listing { self.layers_done } else { self.all_layers() - 1 - self.layers_done };
        let passes = &mut self.passes;
        match (self.index, is_listing) {
            (0, true) => passes.close(layer),
            (0, false) => passes.open(layer),
            _ => {}
        }
        let count = passes.layers[layer].afterstates.len();
        let end = count.min(self.index + AFTERSTATES_PER_STEP);
        let visit = if is_listing { Passes::expand } else { Passes::evaluate };
        (self.index..end).for_each(|index| visit(passes, layer, index));
        self.index = end;
        if end == count {
            if !is_listing {
                passes.finish(layer);
            }
            self.layers_done += 1;
            self.index = 0;
        }
        self.layers_done == self.all_layers()
    }
}

impl Stepper for ExactSearch {
    type Output = Exact;

    fn advance(&mut self, _: Duration) -> Option<Exact> {
        self.step()
    }
}

impl fmt::Debug for ExactSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ExactSearch").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
