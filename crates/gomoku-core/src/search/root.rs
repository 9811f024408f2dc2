//! Iterative deepening over the root's moves.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::alpha_beta::{Node, Query};
use super::table::Memo;
use super::value::*;
use super::{Blur, Worker};
use crate::eval::pattern::Threats;
use crate::eval::position::{Cell, CellSet, Position};

/// Iterations for which a forced result must keep its length before the search ends.
const SETTLED: u32 = 5;

/// What to search.
pub(crate) struct Task {
    pub(crate) position: Position,
    /// Never empty.
    pub(crate) moves: CellSet,
    /// How many of the best moves get a value of their own; at most the number of `moves`.
    pub(crate) lines: usize,
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    /// The time that a move deserves, when time saved is of use later.
    pub(crate) fair_time: Option<Duration>,
    /// Whether the only move should be played with little thought.
    pub(crate) hurries: bool,
    pub(crate) blur: Blur,
    pub(crate) sees_fours: bool,
}

/// A move, what follows it, and its value.
#[derive(Clone, Debug)]
pub(crate) struct Variation {
    pub(crate) value: Value,
    pub(crate) moves: Vec<Cell>,
}

/// The best that any thread has found.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    /// Of the last finished iteration.
    pub(crate) depth: u8,
    /// Best first.
    pub(crate) variations: Vec<Variation>,
}

/// The moves worth a search at the root: at least `wanted`, if so many are legal and `allowed`.
/// Fouls are offered only when nothing else is left.
pub(crate) fn root_moves(position: &mut Position, allowed: &CellSet, wanted: usize) -> CellSet {
    let (us, them) = (position.to_move(), position.to_move().opponent());
    let forced = if position.faces_five() { position.blocks() } else { position.candidates().0 };
    let mut nearby = position.nearby_cells();
    nearby.intersect(allowed);
    let middle = position.rules().size() / 2;
    let central = |reach: u8| {
        let is_near = move |at: u8| at.abs_diff(middle) <= reach;
        allowed.clone().filter(move |c| is_near(c.point().column()) && is_near(c.point().row()))
    };
    let tiers = [
        position.cells_with(us, Threats::FIVE),
        forced,
        // Even when nothing holds, block something.
        position.cells_with(them, Threats::FIVE),
        position.cells_with(them, Threats::WINNING_FOUR),
        nearby,
        central(0).collect(),
        central(2).collect(),
        allowed.clone(),
    ];
    let mut moves = CellSet::default();
    for mut tier in tiers {
        tier.intersect(allowed);
        position.drop_fouls(&mut tier);
        moves.extend(tier);
        if moves.clone().count() >= wanted {
            break;
        }
    }
    if moves.is_empty() { allowed.clone() } else { moves }
}

impl Worker {
    /// Reports the likeliest moves, so that there is an answer before any search.
    pub(crate) fn report_first_guess(&mut self) {
        let value = self.evaluate();
        let task = &self.shared.clone().task;
        let mut picker = self.open(task.moves.clone(), 0);
        let mut cells: Vec<_> = std::iter::from_fn(|| Some(self.pick(&mut picker)?.0)).collect();
        self.close(picker, None, 0, 0);
        let win = self.position.quick_win();
        let guess = |cell| match win {
            _ if self.makes_five(cell) => win_at(1),
            Some(win) if win.first == cell => win_at(win.plies.into()),
            _ => value,
        };
        cells.sort_by_key(|&cell| Reverse(guess(cell)));
        let guesses =
            cells[..task.lines].iter().map(|&c| Variation { value: guess(c), moves: vec![c] });
        self.shared.progress().variations = guesses.collect();
    }

    /// Searches deeper and deeper, until nothing more is to be gained.
    pub(crate) async fn deepen(mut self) {
        let shared = self.shared.clone();
        let task = &shared.task;
        let mut found = shared.progress().variations.clone();
        let (mut same_move, mut same_value) = (0, 0);
        let mut depth = 0;
        while depth < task.depth {
            // Helpers take turns to run one iteration ahead of the deepest finished.
            let ahead = (self.number % 2) as u8;
            depth = (depth + 1).max(shared.progress().depth + 1 + ahead).min(task.depth);
            let before = (found[0].moves[0], found[0].value);
            found = self.iterate(depth, &found).await;
            let mut progress = shared.progress();
            if depth > progress.depth {
                *progress = Progress { depth, variations: found.clone() };
            }
            drop(progress);

            same_move = if before.0 == found[0].moves[0] { same_move + 1 } else { 0 };
            same_value = if before.1 == found[0].value { same_value + 1 } else { 0 };
            let elapsed = Duration::from_micros(shared.elapsed_micros.load(Relaxed));
            let is_settled = |line: &Variation| {
                is_decided(line.value) && (same_value >= SETTLED || FIVE - line.value.abs() <= 3)
            };
            if found.iter().all(is_settled)
                || task.hurries && task.moves.clone().count() == 1 && depth >= 4
                || task.fair_time.is_some_and(|fair| elapsed > fair / (1 + same_move.min(6) / 3))
            {
                break;
            }
        }
        self.count_nodes();
    }

    /// Finds each of the best moves in turn, leaving out those before it.
    async fn iterate(&mut self, depth: u8, last: &[Variation]) -> Vec<Variation> {
        self.root_moves = self.shared.task.moves.clone();
        let mut found = Vec::with_capacity(last.len());
        while let Some(guess) = last.iter().find(|line| self.root_moves.contains(line.moves[0]))
            && found.len() < last.len()
        {
            let five = self.root_moves.clone().find(|&cell| self.makes_five(cell));
            let variation = match five {
                Some(cell) => Variation { value: win_at(1), moves: vec![cell] },
                None => self.aspire(depth, guess).await,
            };
            self.root_moves.remove(variation.moves[0]);
            found.push(variation);
        }
        found.sort_by_key(|variation| Reverse(variation.value));
        found
    }

    fn makes_five(&self, cell: Cell) -> bool {
        self.position.threats(self.position.to_move(), cell).has(Threats::FIVE)
    }

    /// Searches in a window around the last value, widening it until the value falls inside.
    async fn aspire(&mut self, depth: u8, guess: &Variation) -> Variation {
        let mut margin =
            if depth < 4 { 2 * INFINITE } else { self.shared.tuning.aspiration.max(1) };
        let below =
            |value: Value, by: Value| if value - by <= -WON { -INFINITE } else { value - by };
        let (mut alpha, mut beta) = (below(guess.value, margin), -below(-guess.value, margin));
        let mut memo = Memo { best: Some(guess.moves[0]), ..self.first_look() };
        loop {
            let query =
                Query { alpha, beta, depth: Depth::from(depth) * PLY, ply: 0, expects_cut: false };
            let value = self.expand(Node { query, memo, without_best: false }).await;
            margin *= 2;
            if value <= alpha {
                alpha = below(value, margin);
            } else if value >= beta {
                beta = -below(-value, margin);
                memo.best = self.lines[0].last().copied();
            } else {
                return self.principal_variation(value);
            }
            margin = margin.min(INFINITE);
        }
    }

    /// Reports a move that has overtaken the last iteration's, before this iteration ends.
    pub(super) fn report_new_best(&mut self, value: Value) {
        if self.number == 0 && self.shared.task.lines == 1 && value > -WON {
            let variation = self.principal_variation(value);
            let mut progress = self.shared.progress();
            if progress.variations[0].value < WON.max(value) {
                progress.variations = vec![variation];
            }
        }
    }

    /// The root's principal line; a forced win is played out as far as it is known.
    fn principal_variation(&mut self, value: Value) -> Variation {
        let mut moves: Vec<_> = self.lines[0].iter().rev().copied().collect();
        if is_decided(value) {
            moves.iter().for_each(|&cell| self.position.play(cell));
            let mut played = moves.len();
            while let Some(cell) = self.forced_move().filter(|_| moves.len() < MAX_PLY) {
                moves.push(cell);
                if self.makes_five(cell) {
                    break;
                }
                self.position.play(cell);
                played += 1;
            }
            (0..played).for_each(|_| self.position.undo());
        }
        Variation { value, moves }
    }

    /// The next move of a decided game, if it takes no real search.
    fn forced_move(&mut self) -> Option<Cell> {
        if let Some(win) = self.position.quick_win() {
            return Some(win.first);
        }
        if !self.position.faces_five() {
            let memo = self.shared.table.get(self.key(), 0).filter(|memo| is_decided(memo.value));
            let remembered = memo.and_then(|memo| memo.best).filter(|&c| self.position.is_empty(c));
            if let Some(cell) = remembered.or_else(|| Some(self.win_by_fours()?.first)) {
                return Some(cell);
            }
            self.position.defences()?;
        }
        let empty = self.position.empty_cells();
        let cell = root_moves(&mut self.position, &empty, 1).next()?;
        (!self.position.is_foul(self.position.to_move(), cell)).then_some(cell)
    }
}
