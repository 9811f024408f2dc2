//! Rounds of expectimax with ever more reach, until the effort is spent or the choice is clear.

use super::Advice;
use super::expectimax::{Expectimax, lowest};
use super::space::Space;
use crate::simd::{Kernel, Vector};
use crate::{Directions, Odds};

/// The least that the reach grows from one round to the next, and the most that it comes to.
const REACH_STEP: i32 = 4;
const MAX_REACH: i32 = 400;

/// The move to be played is dropped only this many margins behind: an error there is never undone.
const ROOT_MARGINS: f32 = 5.0;

pub(super) struct Deepening<S: Space> {
    tree: Expectimax<S>,
    effort: u64,
    slides: [S::State; 4],
    /// What the last whole round found.
    pub(super) advice: Advice,
    /// The round in progress: its reach, the effort spent before it, the moves that it has still to
    /// finish, and its values.
    reach: i32,
    round_start: u64,
    waiting: u8,
    values: [f32; 4],
}

impl<S: Space> Deepening<S> {
    /// Judges each of the `legal` moves at a glance, so that there is advice from the start.
    #[inline(always)]
    pub(super) fn new<V: Vector>(
        space: S,
        state: S::State,
        legal: Directions,
        fours: Odds,
        effort: u32,
    ) -> Self {
        let (mut tree, slides) = (Expectimax::new(space, fours, effort), S::slides(&state).0);
        let mut values = [f32::MIN; 4];
        for direction in legal.iter() {
            values[direction as usize] = tree.judge::<V>(&slides[direction as usize]);
        }
        let advice = Advice { legal, values, depth: 1, effort: 0 };
        let effort = effort.into();
        let mut search =
            Self { tree, effort, slides, advice, reach: 0, round_start: 0, waiting: 0, values };
        search.next_round();
        search
    }

    pub(super) const fn is_finished(&self) -> bool {
        self.waiting == 0
    }

    /// Publishes the round that has ended, and starts another if it is worth its cost.
    fn next_round(&mut self) {
        let (spent, legal) = (self.tree.spent, self.advice.legal);
        let depth = self.tree.depth as u32 + 1;
        self.advice = Advice { legal, values: self.values, depth, effort: spent };

        // Every move gets the first round: a glance can miss a danger or an escape.
        let first = self.reach == 0;
        let floor = self.values.into_iter().fold(f32::MIN, f32::max) - ROOT_MARGINS * S::MARGIN;
        let open =
            legal.iter().filter(|&direction| first || self.values[direction as usize] >= floor);
        let open: Directions = open.collect();
        let affordable = spent + 2 * (spent - self.round_start) < self.effort;
        if !affordable || open.len() < 2 - usize::from(first) || self.reach >= MAX_REACH {
            return;
        }
        // With no shortfall every line was played out, or was found in the table.
        self.reach += match self.tree.shortfall.take() {
            _ if first => 1,
            Some(shortfall) => shortfall.max(REACH_STEP),
            None => self.reach,
        };
        (self.round_start, self.waiting) = (spent, open.bits());
        self.tree.enter(self.slides[lowest(self.waiting)], self.reach);
    }
}

/// Spends up to this much more effort on a search.
pub(super) struct Work<'a, S: Space>(pub(super) &'a mut Deepening<S>, pub(super) u32);

impl<S: Space> Kernel for Work<'_, S> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self(search, slice) = self;
        let limit = search.effort.min(search.tree.spent + u64::from(slice));
        while !search.is_finished() {
            let Some(value) = search.tree.run::<V>(limit) else {
                if search.tree.spent >= search.effort {
                    (search.waiting, search.advice.effort) = (0, search.tree.spent);
                }
                return;
            };
            search.values[lowest(search.waiting)] = value;
            search.waiting &= search.waiting - 1;
            match search.waiting {
                0 => search.next_round(),
                waiting => search.tree.enter(search.slides[lowest(waiting)], search.reach),
            }
        }
    }
}
