//! Iterative deepening: rounds of expectimax with ever more reach, until the effort is spent or
//! the choice is clear.

use fearless_simd::Simd;

use super::Advice;
use super::expectimax::Expectimax;
use super::space::Space;
use crate::{Direction, Directions, Odds};

/// The least that the reach grows from one round to the next, and the most that it comes to.
const REACH_STEP: i32 = 4;
const MAX_REACH: i32 = 400;

/// The move to be played is dropped only this many margins behind: an error there is never undone.
const ROOT_MARGINS: f32 = 2.5;

/// A round is expected to cost at least this many times the one before.
const ROUND_GROWTH: u64 = 2;

pub(super) struct Deepening<Boards: Space> {
    tree: Expectimax<Boards>,
    effort: u64,
    afterstates: [Boards::State; 4],
    /// What the last whole round found.
    pub(super) advice: Advice,
    round: Round,
}

/// The round in progress.
struct Round {
    /// It is 0 while the moves have had only a glance.
    reach: i32,
    spent_before: u64,
    /// The move being searched; `None` once the search has finished.
    current: Option<Direction>,
    waiting: Directions,
    values: [f32; 4],
}

impl<Boards: Space> Deepening<Boards> {
    /// Judges each of the `legal` moves at a glance, so that there is advice from the start.
    #[inline(always)]
    pub(super) fn new<S: Simd>(
        simd: S,
        space: Boards,
        state: Boards::State,
        legal: Directions,
        fours: Odds,
        effort: u32,
    ) -> Self {
        let mut tree = Expectimax::new(space, fours, effort);
        let (afterstates, _) = Boards::afterstates(&state);
        let glances = tree.judge(simd, &afterstates, legal);
        let mut values = [f32::MIN; 4];
        for direction in legal.iter() {
            values[direction as usize] = glances[direction as usize];
        }
        let waiting = Directions::NONE;
        let mut search = Self {
            tree,
            effort: effort.into(),
            afterstates,
            advice: Advice { legal, values, depth: 1, effort: 0, is_exact: false },
            round: Round { reach: 0, spent_before: 0, current: None, waiting, values },
        };
        search.next_round();
        search
    }

    /// Spends up to `slice` more effort, and returns whether the search has finished.
    #[inline(always)]
    pub(super) fn work<S: Simd>(&mut self, simd: S, slice: u32) -> bool {
        let limit = self.effort.min(self.tree.spent + u64::from(slice));
        while let Some(direction) = self.round.current {
            let Some(value) = self.tree.run(simd, limit) else {
                if self.tree.spent >= self.effort {
                    // The unfinished round is dropped, since its values cannot be compared.
                    self.round.current = None;
                    self.advice.effort = self.tree.spent;
                }
                break;
            };
            self.round.values[direction as usize] = value;
            self.next_move();
            if self.round.current.is_none() {
                self.next_round();
            }
        }
        self.round.current.is_none()
    }

    fn next_move(&mut self) {
        self.round.current = self.round.waiting.pop_first();
        if let Some(direction) = self.round.current {
            self.tree.enter(self.afterstates[direction as usize], self.round.reach);
        }
    }

    /// Publishes the round that has ended, and starts another if it is worth its cost.
    fn next_round(&mut self) {
        let spent = self.tree.spent;
        self.advice.values = self.round.values;
        self.advice.depth = self.tree.depth as u32 + 1;
        self.advice.effort = spent;

        // Every move gets the first round, since a glance can miss a danger or an escape.
        let is_first = self.round.reach == 0;
        let moves = if is_first { self.advice.legal } else { self.contenders() };
        let is_decided = if is_first { moves.is_empty() } else { moves.len() < 2 };
        let share = f64::from(self.tree.space.share_of_effort(self.best_value()));
        let deserved = (self.effort as f64 * share) as u64;
        let is_affordable = spent + ROUND_GROWTH * (spent - self.round.spent_before) < deserved;
        if is_decided || !is_affordable || self.round.reach >= MAX_REACH {
            return;
        }

        self.round.reach += match self.tree.shortfall.take() {
            _ if is_first => 1,
            Some(shortfall) => shortfall.max(REACH_STEP),
            // Every line was played out, or was found in the table.
            None => self.round.reach,
        };
        self.round.spent_before = spent;
        self.round.waiting = moves;
        self.next_move();
    }

    fn best_value(&self) -> f32 {
        self.round.values.into_iter().fold(f32::MIN, f32::max)
    }

    /// The moves that are still close to the best.
    fn contenders(&self) -> Directions {
        let values = self.round.values;
        let best = self.best_value();
        let floor = best - ROOT_MARGINS * self.tree.space.margin(best);
        self.advice.legal.iter().filter(|&direction| values[direction as usize] >= floor).collect()
    }
}
