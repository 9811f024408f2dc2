//! Expectimax on a stack of its own, so that it can pause between any two spawns.
//!
//! Depth is measured as *reach*: each spawn on a line uses some up, and an unlikely one uses more.
//! A search thus looks far along likely lines and on crowded boards, and drops unlikely lines early.

use super::space::Space;
use super::table::Table;
use crate::network::back_up;
use crate::simd::Vector;
use crate::{Odds, Tile};

/// The reach that any spawn uses up, however likely.
const PLY: i32 = 4;

/// Twice the bits of surprise in an event of this chance, rounded down.
#[inline(always)]
fn surprise(chance: f32) -> i32 {
    ((1.0 / (chance * chance)) as u64).max(1).ilog2() as i32
}

/// A board that is about to get its tile, and how far its spawns have been tried.
struct Frame<State> {
    state: State,
    /// The reach that is left once the cell of the spawn is known, and that the board came with.
    cell_reach: i32,
    reach: i32,
    /// The empty cells still to be tried, and the index of the tile to try on the first of them.
    cells: u64,
    tile: usize,
    cell_count: f32,
    /// The sum of chance times value over the spawns that are finished.
    total: f32,
    reply: Reply<State>,
}

/// The choice of a move after one spawn.
struct Reply<State> {
    chance: f32,
    reach: i32,
    slides: [State; 4],
    /// A mask of the slides still to be searched.
    waiting: u8,
    best: f32,
}

/// A tile that can spawn.
#[derive(Clone, Copy)]
struct Newcomer {
    tile: Tile,
    chance: f32,
    reach: i32,
}

pub(super) struct Expectimax<S: Space> {
    pub(super) space: S,
    newcomers: Vec<Newcomer>,
    table: Table,
    stack: Vec<Frame<S::State>>,
    /// The effort used so far.
    pub(super) spent: u64,
    /// The most spawns on any line.
    pub(super) depth: usize,
    /// The least reach that would have taken some line further.
    pub(super) shortfall: Option<i32>,
}

impl<S: Space> Expectimax<S> {
    pub(super) fn new(space: S, fours: Odds, effort: u32) -> Self {
        let four = fours.probability() as f32;
        let newcomers = [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)]
            .into_iter()
            .filter(|&(_, chance)| chance > 0.0)
            .map(|(tile, chance)| Newcomer { tile, chance, reach: PLY + surprise(chance) })
            .collect();
        let (table, stack) = (Table::new(effort), Vec::new());
        Self { space, newcomers, table, stack, spent: 0, depth: 0, shortfall: None }
    }

    /// The value of a board at a glance.
    #[inline(always)]
    pub(super) fn judge<V: Vector>(&mut self, state: &S::State) -> f32 {
        self.spent += u64::from(self.space.cost());
        self.space.value::<V>(state)
    }

    /// Begins to search a board that is about to get its tile.
    #[inline(always)]
    pub(super) fn enter(&mut self, state: S::State, reach: i32) {
        let cells = S::empty_cells(&state);
        let count = cells.count_ones().max(1);
        let cell_reach = reach - count.pow(2).ilog2() as i32;
        let reply = Reply { chance: 0.0, reach: 0, slides: [state; 4], waiting: 0, best: 0.0 };
        let (tile, cell_count, total) = (0, count as f32, 0.0);
        self.stack.push(Frame { state, cell_reach, reach, cells, tile, cell_count, total, reply });
        self.depth = self.depth.max(self.stack.len());
    }

    /// Searches until `spent` reaches `limit`. Returns the value of the board that was entered, once
    /// it is known.
    #[inline(always)]
    pub(super) fn run<V: Vector>(&mut self, limit: u64) -> Option<f32> {
        loop {
            let frame = self.stack.last_mut()?;
            let reply = &mut frame.reply;
            if reply.waiting != 0 {
                let (slide, reach) = (reply.slides[lowest(reply.waiting)], reply.reach);
                reply.waiting &= reply.waiting - 1;
                match self.table.get(S::key(&slide), reach) {
                    Some(value) => reply.best = reply.best.max(value),
                    None => self.enter(slide, reach),
                }
            } else if frame.cells != 0 {
                if self.spent >= limit {
                    return None;
                }
                self.try_next_spawn::<V>();
            } else {
                let value = back_up((frame.total + reply.chance * reply.best) / frame.cell_count);
                self.table.set(S::key(&frame.state), frame.reach, value);
                self.stack.pop();
                let Some(parent) = self.stack.last_mut() else { return Some(value) };
                parent.reply.best = parent.reply.best.max(value);
            }
        }
    }

    /// Judges the moves after the next spawn, and picks those that deserve a search.
    #[inline(always)]
    fn try_next_spawn<V: Vector>(&mut self) {
        let Some(frame) = self.stack.last_mut() else { return };
        frame.total += frame.reply.chance * frame.reply.best;
        let newcomer = self.newcomers[frame.tile];
        let spawned =
            S::with(&frame.state, frame.cells & frame.cells.wrapping_neg(), newcomer.tile);
        frame.tile += 1;
        if frame.tile == self.newcomers.len() {
            (frame.tile, frame.cells) = (0, frame.cells & (frame.cells - 1));
        }

        let (slides, legal) = S::slides(&spawned);
        let (mut values, mut best, mut left) = ([0.0; 4], 0.0_f32, legal);
        while left != 0 {
            let index = lowest(left);
            left &= left - 1;
            values[index] = self.space.value::<V>(&slides[index]);
            best = best.max(values[index]);
        }
        self.spent += u64::from(self.space.cost() * legal.count_ones().max(1));

        let (reach, mut waiting) = (frame.cell_reach - newcomer.reach, 0);
        if reach > 0 {
            for (index, value) in values.iter().enumerate() {
                waiting |= u8::from(value.max(0.0) >= best - S::MARGIN) << index;
            }
            (waiting, best) = (waiting & legal, 0.0);
        } else if legal != 0 {
            self.shortfall = Some(self.shortfall.unwrap_or(i32::MAX).min(1 - reach));
        }
        frame.reply = Reply { chance: newcomer.chance, reach, slides, waiting, best };
    }
}

/// The lowest direction in a mask of them.
#[inline(always)]
pub(super) fn lowest(mask: u8) -> usize {
    mask.trailing_zeros() as usize % 4
}
