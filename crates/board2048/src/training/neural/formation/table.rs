//! Solves a formation: one pass up the layers lists its afterstates, and one pass down values them.

use std::fmt;

use fearless_simd::{Simd, dispatch};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Formation;
use crate::exact::layers_of;
use crate::fast::nibbles;
use crate::network::neural::net::Net;
use crate::network::position::Position;
use crate::training::NeuralModel;
use crate::training::neural::chooser::Chooser;
use crate::{Odds, Tile};

/// The network judges the moves of this many boards at a time.
const BATCH: usize = 256;

/// The afterstates with one sum, in order, and their values.
#[derive(Default)]
struct Layer {
    afterstates: Box<[u64]>,
    values: Box<[f32]>,
}

/// The value under best play of every afterstate that can follow a formation's starts.
///
/// Every move and every spawn counts. A move that leaves the formation is worth what the network
/// says, so the values are in the network's own units, and the walls may move when that is best.
pub struct Table {
    pub(super) formation: Formation,
    layers: Vec<Layer>,
}

impl Table {
    /// The table of `formation`, with `model` as the judge of what lies outside.
    pub fn solve(formation: Formation, model: &NeuralModel) -> Self {
        let mut table = Self { formation, layers: Vec::new() };
        (0..table.formation.walls.layers()).for_each(|layer| table.list(layer));
        dispatch!(model.backend.level(), simd => table.evaluate(simd, &model.net));
        table
    }

    /// `None` if the table lacks it.
    pub(super) fn value(&self, afterstate: Position) -> Option<f32> {
        let layer = &self.layers[self.formation.walls.layer_of(afterstate)?];
        Some(layer.values[layer.afterstates.binary_search(&afterstate.cells).ok()?])
    }

    /// The boards of a layer with a move to make: a spawn after an afterstate of the two below.
    fn boards(&self, layer: usize) -> Vec<Position> {
        let mut boards = FxHashSet::default();
        for (tile, _) in Odds::STANDARD.tiles() {
            let below = layer.checked_sub(layers_of(tile)).and_then(|below| self.layers.get(below));
            for &afterstate in below.iter().flat_map(|below| &below.afterstates) {
                boards.extend(spawns(afterstate, tile));
            }
        }
        boards.into_iter().map(|cells| self.formation.walls.position(cells, layer)).collect()
    }

    fn list(&mut self, layer: usize) {
        let Formation { walls, starts } = &self.formation;
        let found = self.boards(layer).into_iter().flat_map(slides).chain(starts.iter().copied());
        let inside = found.filter(|&afterstate| walls.layer_of(afterstate) == Some(layer));
        let distinct: FxHashSet<u64> = inside.map(|afterstate| afterstate.cells).collect();
        let mut afterstates: Box<[u64]> = distinct.into_iter().collect();
        afterstates.sort_unstable();
        self.layers.push(Layer { afterstates, values: Box::default() });
    }

    #[inline(always)]
    fn evaluate<S: Simd>(&mut self, simd: S, net: &Net) {
        // The values of the boards one and two layers up.
        let mut above: [FxHashMap<u64, f32>; 2] = Default::default();
        for layer in (0..self.layers.len() + above.len()).rev() {
            if let Some(Layer { afterstates, values }) = self.layers.get_mut(layer) {
                let value = |&afterstate| net.horizon.back_up(mean_over_spawns(afterstate, &above));
                *values = afterstates.iter().map(value).collect();
            }
            above.rotate_right(1);
            above[0] = self.value_boards(simd, net, layer);
        }
    }

    /// Each board of a layer is worth as much as its best move, or 0 if it has none.
    #[inline(always)]
    fn value_boards<S: Simd>(&self, simd: S, net: &Net, layer: usize) -> FxHashMap<u64, f32> {
        let mut inside = FxHashMap::<u64, f32>::default();
        if let Some(Layer { afterstates, values }) = self.layers.get(layer) {
            inside.extend(afterstates.iter().copied().zip(values.iter().copied()));
        }
        let is_outside = |afterstate| self.formation.walls.layer_of(afterstate).is_none();
        let boards = self.boards(layer);
        let mut values = FxHashMap::with_capacity_and_hasher(boards.len(), Default::default());
        let mut chooser = Chooser::default();
        for batch in boards.chunks(BATCH) {
            for (&board, exit) in
                batch.iter().zip(chooser.choose_among(simd, net, batch, is_outside))
            {
                let staying = slides(board).filter(|&afterstate| !is_outside(afterstate));
                let staying = staying.map(|afterstate| inside[&afterstate.cells]);
                let leaving = exit.map_or(0.0, |exit| exit.value);
                values.insert(board.cells, staying.fold(leaving, f32::max));
            }
        }
        values
    }
}

/// The walls, and the size of the table.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let boards: usize = self.layers.iter().map(|layer| layer.afterstates.len()).sum();
        write!(f, "{}: {boards} boards", self.formation)
    }
}

fn slides(board: Position) -> impl Iterator<Item = Position> {
    let (afterstates, legal) = board.afterstates();
    legal.iter().map(move |direction| afterstates[direction as usize])
}

/// The cells of `afterstate` with `tile` on each empty one in turn.
pub(super) fn spawns(afterstate: u64, tile: Tile) -> impl Iterator<Item = u64> {
    let mut empty = nibbles::zeros(afterstate);
    (0..empty.count_ones()).map(move |_| {
        let cell = empty & empty.wrapping_neg();
        empty ^= cell;
        afterstate | (cell * u64::from(tile.exponent()))
    })
}

fn mean_over_spawns(afterstate: u64, above: &[FxHashMap<u64, f32>; 2]) -> f32 {
    let total = |(tile, chance): (Tile, f64)| {
        let values = &above[layers_of(tile) - 1];
        chance as f32 * spawns(afterstate, tile).map(|board| values[&board]).sum::<f32>()
    };
    Odds::STANDARD.tiles().map(total).sum::<f32>() / nibbles::zeros(afterstate).count_ones() as f32
}
