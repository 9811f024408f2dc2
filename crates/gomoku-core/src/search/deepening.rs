//! Iterative deepening over the root's moves, with aspiration windows.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::node::{Interior, Node};
use super::table::TableEntry;
use super::task::Variation;
use super::value::*;
use super::{Progress, Worker};
use crate::eval::position::Win;

/// The first iterations swing too much for an aspiration window. This is the first that has one.
const ASPIRATION_DEPTH: u8 = 4;
/// The depth to which an only move is searched, for the sake of its score.
const ONLY_MOVE_DEPTH: u8 = 4;
/// The iterations for which a forced result must keep its length before the search ends.
const SETTLED_ITERATIONS: u32 = 5;

/// For how many iterations the best line's first move, and its value, have stayed the same.
#[derive(Default)]
struct Stability {
    same_move: u32,
    same_value: u32,
}

impl Stability {
    fn update(&mut self, before: &Variation, after: &Variation) {
        self.same_move = if before.moves[0] == after.moves[0] { self.same_move + 1 } else { 0 };
        self.same_value = if before.value == after.value { self.same_value + 1 } else { 0 };
    }

    /// Whether a deeper search is unlikely to shorten a forced result.
    fn has_settled(&self, line: &Variation) -> bool {
        let is_shortest = line.value.abs() >= win_in(Win::BY_WINNING_FOUR, 0);
        is_decided(line.value) && (is_shortest || self.same_value >= SETTLED_ITERATIONS)
    }

    /// The longer the best move has stood, the less of the soft limit it deserves.
    fn share_of(&self, soft_limit: Duration) -> Duration {
        match self.same_move {
            ..3 => soft_limit,
            3..6 => soft_limit / 2,
            6.. => soft_limit / 3,
        }
    }
}

/// The edge of a window `margin` below `value`. It opens wide rather than end among the losses.
fn below(value: Value, margin: Value) -> Value {
    if value - margin <= -WON { -INFINITE } else { value - margin }
}

fn above(value: Value, margin: Value) -> Value {
    -below(-value, margin)
}

impl Worker {
    /// Reports the likeliest moves, so that there is an answer before any search.
    pub(crate) fn report_first_guess(&mut self) {
        let evaluation = self.outlook().value;
        let mut picker = self.order_root_moves(self.shared.task.moves.clone());
        let picks = std::iter::from_fn(|| self.move_lists.pick(&mut picker));
        let cells: Vec<_> = picks.map(|pick| pick.cell).collect();
        self.move_lists.close(picker);

        let quick_win = self.position.quick_win();
        let guess = |cell| {
            let value = match quick_win {
                _ if self.makes_five(cell) => win_in(Win::BY_FIVE, 0),
                Some(win) if win.first == cell => win_in(win.plies, 0),
                _ => evaluation,
            };
            Variation { value, moves: vec![cell] }
        };
        let mut guesses: Vec<_> = cells.into_iter().map(guess).collect();
        guesses.sort_by_key(|guess| Reverse(guess.value));
        guesses.truncate(self.shared.task.lines);
        self.shared.progress().variations = guesses;
    }

    /// Searches deeper and deeper, until nothing more is to be gained.
    pub(crate) async fn deepen(mut self) {
        self.find_context(0);
        let mut lines = self.shared.progress().variations.clone();
        let mut stability = Stability::default();
        let mut depth = 0;
        while depth < self.shared.task.depth {
            depth = self.depth_after(depth);
            let deeper = self.iterate(depth, &lines).await;
            stability.update(&lines[0], &deeper[0]);
            lines = deeper;
            self.report_iteration(depth, &lines);
            if self.is_deep_enough(depth, &lines, &stability) {
                break;
            }
        }
        self.publish_nodes();
    }

    /// A ply adds little to a deep tree, and walking that tree again takes time, so the later
    /// iterations go two plies deeper.
    ///
    /// Lazy SMP: no thread repeats a finished iteration, and every other one runs one ahead.
    fn depth_after(&self, depth: u8) -> u8 {
        let lead = (self.number % 2) as u8;
        let unfinished = self.shared.progress().depth + 1;
        let stride = if i32::from(depth) < self.tuning().striding_depth { 1 } else { 2 };
        (depth + stride).max(unfinished + lead).min(self.shared.task.depth)
    }

    fn report_iteration(&self, depth: u8, lines: &[Variation]) {
        let mut progress = self.shared.progress();
        if depth > progress.depth {
            *progress = Progress { depth, variations: lines.to_vec() };
        }
    }

    fn is_deep_enough(&self, depth: u8, lines: &[Variation], stability: &Stability) -> bool {
        let task = &self.shared.task;
        let elapsed = Duration::from_micros(self.shared.elapsed_micros.load(Relaxed));
        let is_settled = lines.iter().all(|line| stability.has_settled(line));
        let has_no_choice = task.hurries && task.moves.len() == 1 && depth >= ONLY_MOVE_DEPTH;
        let is_out_of_time =
            task.soft_limit.is_some_and(|limit| elapsed > stability.share_of(limit));
        is_settled || has_no_choice || is_out_of_time
    }

    /// One iteration. It finds each of the best moves in turn, leaving out those found before.
    async fn iterate(&mut self, depth: u8, last: &[Variation]) -> Vec<Variation> {
        self.root_moves = self.shared.task.moves.clone();
        let mut found = Vec::with_capacity(last.len());
        while let Some(guess) = last.iter().find(|line| self.root_moves.contains(line.moves[0]))
            && found.len() < last.len()
        {
            let variation = match self.root_moves.clone().find(|&cell| self.makes_five(cell)) {
                Some(five) => Variation { value: win_in(Win::BY_FIVE, 0), moves: vec![five] },
                None => self.search_with_aspiration(depth, guess).await,
            };
            self.root_moves.remove(variation.moves[0]);
            found.push(variation);
        }
        found.sort_by_key(|variation| Reverse(variation.value));
        found
    }

    /// Searches in a window around the last value, and widens it until the value falls inside.
    async fn search_with_aspiration(&mut self, depth: u8, guess: &Variation) -> Variation {
        let mut margin =
            if depth < ASPIRATION_DEPTH { 2 * INFINITE } else { self.tuning().aspiration.max(1) };
        let mut root = Node {
            alpha: below(guess.value, margin),
            beta: above(guess.value, margin),
            depth: Depth::from(depth) * PLY,
            ply: 0,
            expects_cut: false,
        };
        let mut entry = TableEntry::of_outlook(self.outlook());
        entry.best = Some(guess.moves[0]);
        loop {
            let value = self.search_moves(Interior::new(root, entry)).await;
            margin *= 2;
            if value <= root.alpha {
                root.alpha = below(value, margin);
            } else if value >= root.beta {
                root.beta = above(value, margin);
                entry.best = self.variations[0].last().copied();
            } else {
                return self.principal_variation(value);
            }
            margin = margin.min(INFINITE);
        }
    }
}
