//! The two passes over the layers.

use std::collections::BTreeMap;
use std::mem::take;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Goal;
use super::geometry::Geometry;
use super::key::{Key, ShortKey, layers_of};
use crate::{Odds, Rules, Start, Tile};

/// The canonical afterstates with one sum of tiles, in order, and as many of their values as are known.
#[derive(Default)]
pub(super) struct Layer {
    pub(super) afterstates: Box<[ShortKey]>,
    pub(super) values: Vec<f32>,
}

/// What has been met of a layer on the way up.
#[derive(Default)]
struct Found {
    states: FxHashSet<ShortKey>,
    afterstates: FxHashSet<ShortKey>,
}

/// A layer's values in full precision, kept while the two layers below it need them.
#[derive(Default)]
struct Valued {
    states: FxHashMap<ShortKey, f64>,
    afterstates: FxHashMap<ShortKey, f64>,
}

pub(super) struct Passes {
    pub(super) geometry: Geometry,
    pub(super) goal: Goal,
    pub(super) layers: Vec<Layer>,
    /// The value of the starts, once the last layer has its values.
    pub(super) mean: f64,
    spawns: Vec<(Tile, f64)>,
    /// The canonical boards that a game starts with, and their chances.
    starts: BTreeMap<Key, f64>,
    found: Vec<Found>,
    valued: Vec<Valued>,
}

impl Passes {
    pub(super) fn new(rules: Rules, goal: Goal) -> Self {
        let geometry = Geometry::new(rules.size());
        // The tiles add up to less than twice the largest, which is 2 to the power of the area plus one.
        let layer_count = 2 << rules.size().area();
        let mut passes = Self {
            goal,
            layers: defaults(layer_count),
            mean: 0.0,
            spawns: rules.fours().tiles().collect(),
            starts: starts(&geometry, rules),
            found: defaults(layer_count),
            valued: defaults(layer_count),
            geometry,
        };
        for start in passes.starts.keys() {
            passes.found[start.layer()].meet(*start, &passes.geometry, goal);
        }
        passes
    }

    /// Lists a layer, once all below it have been expanded.
    pub(super) fn close(&mut self, layer: usize) {
        let mut afterstates: Box<[_]> =
            take(&mut self.found[layer]).afterstates.into_iter().collect();
        afterstates.sort_unstable();
        self.layers[layer].afterstates = afterstates;
    }

    /// Meets every board that can follow one afterstate.
    pub(super) fn expand(&mut self, layer: usize, index: usize) {
        let after = self.layers[layer].afterstates[index].in_layer(layer);
        for cell in self.geometry.empty_cells(after) {
            for &(tile, _) in &self.spawns {
                let state = self.geometry.canonical(after.with(cell, tile));
                self.found[layer + layers_of(tile)].meet(state, &self.geometry, self.goal);
            }
        }
    }

    /// Makes room for a layer's values, once all above it have theirs.
    pub(super) fn open(&mut self, layer: usize) {
        let count = self.layers[layer].afterstates.len();
        self.layers[layer].values.reserve_exact(count);
        self.valued[layer].afterstates.reserve(count);
    }

    /// Gives the next afterstate of a layer its value.
    pub(super) fn evaluate(&mut self, layer: usize, index: usize) {
        let key = self.layers[layer].afterstates[index];
        let after = key.in_layer(layer);
        let (mut total, mut cells) = (0.0, 0.0);
        for cell in self.geometry.empty_cells(after) {
            cells += 1.0;
            for &(tile, chance) in &self.spawns {
                let state = self.geometry.canonical(after.with(cell, tile));
                total += chance
                    * self.valued[layer + layers_of(tile)].state(state, &self.geometry, self.goal);
            }
        }
        self.valued[layer].afterstates.insert(key, total / cells);
        self.layers[layer].values.push((total / cells) as f32);
    }

    /// Counts a layer's starts, and forgets the layer that no other needs any more.
    pub(super) fn finish(&mut self, layer: usize) {
        for (&start, chance) in self.starts.iter().filter(|(start, _)| start.layer() == layer) {
            self.mean += chance * self.valued[layer].state(start, &self.geometry, self.goal);
        }
        self.valued.truncate(layer + layers_of(Tile::FOUR));
    }
}

impl Found {
    fn meet(&mut self, state: Key, geometry: &Geometry, goal: Goal) {
        if self.states.insert(state.short()) && goal.reached(state).is_none() {
            let afterstates = geometry.slides(state).map(|(_, after, _)| after);
            self.afterstates
                .extend(afterstates.filter(|&after| goal.reached(after).is_none()).map(Key::short));
        }
    }
}

impl Valued {
    /// The value of the best move. The way up has listed the afterstate of every one.
    fn state(&mut self, state: Key, geometry: &Geometry, goal: Goal) -> f64 {
        let best = || {
            let value = |(_, after, points): (_, Key, _)| {
                goal.reward(points)
                    + goal.reached(after).unwrap_or_else(|| self.afterstates[&after.short()])
            };
            geometry.slides(state).map(value).fold(0.0, f64::max)
        };
        *self
            .states
            .entry(state.short())
            .or_insert_with(|| goal.reached(state).unwrap_or_else(best))
    }
}

fn defaults<T: Default>(count: usize) -> Vec<T> {
    std::iter::repeat_with(T::default).take(count).collect()
}

fn starts(geometry: &Geometry, rules: Rules) -> BTreeMap<Key, f64> {
    let fours = match rules.start() {
        Start::Random(_) => rules.fours(),
        Start::Twos(_) => Odds::NEVER,
    };
    let mut boards = BTreeMap::from([(Key::EMPTY, 1.0)]);
    for _ in 0..rules.start().count() {
        for (board, chance) in take(&mut boards) {
            let cells = geometry.empty_cells(board);
            let share = chance / cells.clone().count() as f64;
            for cell in cells {
                for (tile, odds) in fours.tiles() {
                    *boards.entry(geometry.canonical(board.with(cell, tile))).or_default() +=
                        share * odds;
                }
            }
        }
    }
    boards
}
