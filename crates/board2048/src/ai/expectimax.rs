//! Expectimax on a stack of its own, so that it can pause between any two spawns.
//!
//! Depth is measured as *reach*: each spawn on a line uses some up, and an unlikely one uses more.
//! A search thus looks far along likely lines and on crowded boards, and drops unlikely lines early.

use fearless_simd::Simd;

use super::glances::Glances;
use super::space::Space;
use super::table::TranspositionTable;
use crate::{Direction, Directions, Odds, Tile};

/// About one board in sixteen is searched further, so this leaves the table half empty.
const EFFORT_PER_ENTRY: u32 = 8;

/// The further reach that an event of this chance uses up: its information, in whole half bits.
#[inline(always)]
fn reduction(chance: f32) -> i32 {
    ((1.0 / (chance * chance)) as u64).max(1).ilog2() as i32
}

/// An afterstate, and how far its spawns have been tried.
struct ChanceNode<State> {
    state: State,
    /// The reach that it came with, and what is left of that once the spawn's cell is known.
    reach: i32,
    reach_after_cell: i32,
    /// The empty cells still to be tried, and the index of the tile to try on the first of them.
    cells: u64,
    tile: usize,
    cell_count: f32,
    /// The sum of chance times value over the spawns that are finished.
    total: f32,
    reply: MaxNode<State>,
}

/// The choice of a move after one spawn.
struct MaxNode<State> {
    chance: f32,
    reach: i32,
    afterstates: [State; 4],
    /// The moves still to be searched.
    waiting: Directions,
    best: f32,
}

/// A tile that can spawn.
#[derive(Clone, Copy)]
struct NewTile {
    tile: Tile,
    chance: f32,
    /// The reach that it uses up.
    cost: i32,
}

pub(super) struct Expectimax<Boards: Space> {
    pub(super) space: Boards,
    new_tiles: Vec<NewTile>,
    table: TranspositionTable,
    glances: Glances,
    stack: Vec<ChanceNode<Boards::State>>,
    /// The effort used so far.
    pub(super) spent: u64,
    /// The most spawns on any line.
    pub(super) depth: usize,
    /// The least reach that would have taken some line further.
    pub(super) shortfall: Option<i32>,
}

impl<Boards: Space> Expectimax<Boards> {
    pub(super) fn new(space: Boards, fours: Odds, effort: u32) -> Self {
        let four = fours.probability() as f32;
        let new_tiles = [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)]
            .into_iter()
            .filter(|&(_, chance)| chance > 0.0)
            .map(|(tile, chance)| NewTile { tile, chance, cost: Boards::PLY + reduction(chance) })
            .collect();
        let table = TranspositionTable::new(effort / EFFORT_PER_ENTRY);
        Self {
            space,
            new_tiles,
            table,
            glances: Glances::new(effort),
            stack: Vec::new(),
            spent: 0,
            depth: 0,
            shortfall: None,
        }
    }

    /// The values of the `legal` afterstates at a glance.
    #[inline(always)]
    pub(super) fn judge<S: Simd>(
        &mut self,
        simd: S,
        afterstates: &[Boards::State; 4],
        legal: Directions,
    ) -> [f32; 4] {
        self.spent += u64::from(self.space.cost()) * legal.len() as u64;
        self.space.values(simd, afterstates, legal)
    }

    /// Begins to search an afterstate.
    #[inline(always)]
    pub(super) fn enter(&mut self, state: Boards::State, reach: i32) {
        let cells = Boards::empty_cells(&state);
        let count = cells.count_ones().max(1);
        let waiting = Directions::NONE;
        self.stack.push(ChanceNode {
            state,
            reach,
            // This is the reduction for a chance of one in `count`.
            reach_after_cell: reach - count.pow(2).ilog2() as i32,
            cells,
            tile: 0,
            cell_count: count as f32,
            total: 0.0,
            reply: MaxNode { chance: 0.0, reach: 0, afterstates: [state; 4], waiting, best: 0.0 },
        });
        self.depth = self.depth.max(self.stack.len());
    }

    /// Searches until `spent` reaches `limit`. Returns the value of the afterstate that was entered,
    /// once it is known.
    #[inline(always)]
    pub(super) fn run<S: Simd>(&mut self, simd: S, limit: u64) -> Option<f32> {
        loop {
            let node = self.stack.last_mut()?;
            let reply = &mut node.reply;
            if let Some(direction) = reply.waiting.pop_first() {
                // Search the next move after this spawn, unless the table knows its value.
                let afterstate = reply.afterstates[direction as usize];
                let reach = reply.reach;
                match self.table.get(Boards::key(&afterstate), reach) {
                    Some(value) => reply.best = reply.best.max(value),
                    None => self.enter(afterstate, reach),
                }
            } else if node.cells != 0 {
                if self.spent >= limit {
                    return None;
                }
                self.try_next_spawn(simd);
            } else {
                // Every spawn has been tried, so hand their mean to the move that led here.
                let mean = (node.total + reply.chance * reply.best) / node.cell_count;
                let value = self.space.horizon().back_up(mean);
                self.table.set(Boards::key(&node.state), node.reach, value);
                self.stack.pop();
                let Some(parent) = self.stack.last_mut() else { return Some(value) };
                parent.reply.best = parent.reply.best.max(value);
            }
        }
    }

    /// Judges the moves after the next spawn, and picks those that deserve a search.
    #[inline(always)]
    fn try_next_spawn<S: Simd>(&mut self, simd: S) {
        let Some(node) = self.stack.last_mut() else { return };
        node.total += node.reply.chance * node.reply.best;

        let new_tile = self.new_tiles[node.tile];
        let first_cell = node.cells & node.cells.wrapping_neg();
        let spawned = Boards::with(&node.state, first_cell, new_tile.tile);
        node.tile += 1;
        if node.tile == self.new_tiles.len() {
            node.tile = 0;
            node.cells ^= first_cell;
        }

        let (afterstates, legal) = Boards::afterstates(&spawned);
        let values = self.glances.values(simd, &self.space, &afterstates, legal);
        let mut best = 0.0_f32;
        for (direction, value) in Direction::ALL.into_iter().zip(values) {
            best = best.max(if legal.contains(direction) { value } else { 0.0 });
        }
        self.spent += u64::from(self.space.cost()) * legal.len().max(1) as u64;

        // With reach left, the moves close to the best are searched. Otherwise the glance stands.
        let reach = node.reach_after_cell - new_tile.cost;
        let mut waiting = Directions::NONE;
        if reach > 0 {
            let floor = best - self.space.margin(best);
            for (direction, value) in Direction::ALL.into_iter().zip(values) {
                let is_close = value.max(0.0) >= floor;
                waiting.insert_if(direction, is_close & legal.contains(direction));
            }
            best = 0.0;
        } else if !legal.is_empty() {
            self.shortfall = Some(self.shortfall.unwrap_or(i32::MAX).min(1 - reach));
        }
        node.reply = MaxNode { chance: new_tile.chance, reach, afterstates, waiting, best };
    }
}
