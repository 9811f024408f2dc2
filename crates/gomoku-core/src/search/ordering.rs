//! How likely each move is to be best: the policy, shifted by what this search has learnt.

use super::effort::Work;
use super::history::History;
use super::path::Path;
use super::picker::MovePicker;
use super::shortlist::Shortlist;
use super::tuning::WHOLE;
use super::{Tuning, Worker};
use crate::eval::pattern::Threats;
use crate::eval::position::{Cell, CellSet, Position};

/// A move is near another if it is at most this many rows and columns away.
const NEAR: usize = 2;

/// Gives the logit by which a move at `ply` is ordered, from the policy's.
#[inline(always)]
fn adjuster(
    position: &Position,
    (path, ply): (&Path, usize),
    history: &History,
    tuning: &Tuning,
) -> impl Fn(Cell, i32) -> i32 {
    let us = position.to_move();
    let history_bonus = history.bonuses(us, path[ply].context, tuning);
    let earlier_best = path.before(ply, 2).and_then(|visit| visit.table_move);
    let last_move = path[ply].last_move;
    #[inline(always)]
    move |cell, logit| {
        let is_near = last_move.is_some_and(|last| last.distance(cell) <= NEAR);
        logit * tuning.policy_sharpness / WHOLE
            + history_bonus(cell)
            + i32::from(Some(cell) == earlier_best) * tuning.earlier_best_bonus
            + i32::from(is_near) * tuning.near_bonus
            + i32::from(position.makes(us, cell, Threats::THREE)) * tuning.three_bonus
    }
}

impl Worker {
    /// Lists all of `cells` at the root. Like any list, it must be closed.
    pub(super) fn order_root_moves(&mut self, cells: CellSet) -> MovePicker {
        self.meter.count(Work::Policy { moves: cells.len() });
        let adjust = adjuster(
            &self.position,
            (&self.path, 0),
            &self.experience.history,
            &self.shared.tuning,
        );
        self.move_lists.open(|list| {
            let push = |cell, logit| list.push(cell, adjust(cell, logit));
            self.accumulator.policy(&self.position, cells, push);
        })
    }

    /// The likeliest candidates of the present position, from memory if they are there.
    pub(super) fn shortlist(&mut self) -> Shortlist {
        let key = self.position.key();
        self.shared.memory.shortlists.get(key).unwrap_or_else(|| {
            let others_lose_in = self.rank_candidates();
            let shortlist = Shortlist::of(&mut self.ranking.moves, others_lose_in);
            self.shared.memory.shortlists.put(key, &shortlist);
            shortlist
        })
    }

    /// Lists the moves of a `shortlist` at `ply`.
    pub(super) fn order_shortlist(&mut self, shortlist: &Shortlist, ply: usize) -> MovePicker {
        self.meter.count(Work::Ordering);
        let adjust = adjuster(
            &self.position,
            (&self.path, ply),
            &self.experience.history,
            &self.shared.tuning,
        );
        self.move_lists.open(|list| list.extend(shortlist.moves(), adjust))
    }

    /// Adds the candidates that were left off the shortlist to the list at `ply`. Few nodes need
    /// them.
    pub(super) fn order_other_candidates(&mut self, ply: usize) {
        self.rank_candidates();
        let (_, others) = Shortlist::partition(&mut self.ranking.moves);
        let adjust = adjuster(
            &self.position,
            (&self.path, ply),
            &self.experience.history,
            &self.shared.tuning,
        );
        self.move_lists.extend(others, adjust);
    }

    /// Leaves the candidates in `ranking`, and gives the plies in which any other move loses.
    fn rank_candidates(&mut self) -> Option<u8> {
        let candidates = self.position.candidates();
        self.ranking.rank(&mut self.accumulator, &self.position, candidates.cells);
        self.meter.count(Work::Policy { moves: self.ranking.moves.len() });
        candidates.others_lose_in
    }
}
