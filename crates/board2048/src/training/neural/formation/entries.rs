//! Which boards of a table a book needs: those that best play often meets, and where the AI may go wrong.

use fearless_simd::{Simd, dispatch};
use rustc_hash::FxHashMap;

use super::Table;
use super::table::spawns;
use crate::exact::layers_of;
use crate::fast::nibbles;
use crate::network::book::Entry;
use crate::network::neural::features;
use crate::network::neural::layers::chance;
use crate::network::neural::net::Net;
use crate::network::position::Position;
use crate::training::NeuralModel;
use crate::{Direction, Odds};

/// The starts are the afterstates of every turn of some games, so each is followed only for a while:
/// this share of its visits goes on with each move.
const VISITS_KEPT: f32 = 0.97;
/// A board with fewer visits than this is not followed.
const LEAST_VISITS: f32 = 1e-5;
/// Where the network's first choice is right, a search may still take the second best. It is taken to do
/// so this often, and to lose at most this much by it.
const SLIP_CHANCE: f32 = 0.2;
const LARGEST_SLIP: f32 = 0.005;

/// For each layer, how often each of its boards is met.
type Visits = Vec<FxHashMap<u64, f32>>;

/// A move, with what the network and the table make of it.
struct Move {
    direction: Direction,
    afterstate: Position,
    seen: f32,
    exact: Option<f32>,
}

impl Move {
    fn value(&self) -> f32 {
        self.exact.unwrap_or(self.seen)
    }
}

impl Table {
    /// An entry for each board that best play meets, unless its best move is the only one, or leaves
    /// the formation, which a search judges better. `model` is the one that the table was solved with.
    pub fn entries(&self, model: &NeuralModel) -> Vec<Entry> {
        let walls = self.formation.walls;
        let mut visits: Visits = vec![FxHashMap::default(); walls.layers()];
        for &start in &self.formation.starts {
            self.spread(start, 1.0, &mut visits);
        }
        let mut entries = Vec::new();
        dispatch!(model.backend.level(), simd => for layer in 0..walls.layers() {
            let mut boards = Vec::from_iter(std::mem::take(&mut visits[layer]));
            // Sums of fractions must be taken in the same order on every machine.
            boards.sort_unstable_by_key(|&(cells, _)| cells);
            for (cells, count) in boards.into_iter().filter(|&(_, count)| count >= LEAST_VISITS) {
                let board = walls.position(cells, layer);
                let moves = self.ranked_moves(simd, &model.net, board);
                let Some(best) = moves.first().filter(|best| best.exact.is_some()) else { continue };
                self.spread(best.afterstate, count * VISITS_KEPT, &mut visits);
                let entry = |loss: f32| Entry { board, best: best.direction, worth: count * loss };
                entries.extend(likely_loss(&moves).map(entry));
            }
        });
        entries
    }

    /// Shares out so many visits of an afterstate among the boards that can follow it.
    fn spread(&self, afterstate: Position, count: f32, visits: &mut Visits) {
        let Some(layer) = self.formation.walls.layer_of(afterstate) else { return };
        let each = count / nibbles::zeros(afterstate.cells).count_ones() as f32;
        for (tile, chance) in Odds::STANDARD.tiles() {
            let Some(boards) = visits.get_mut(layer + layers_of(tile)) else { continue };
            for board in spawns(afterstate.cells, tile) {
                *boards.entry(board).or_default() += each * chance as f32;
            }
        }
    }

    /// The legal moves, the best first.
    #[inline(always)]
    fn ranked_moves<S: Simd>(&self, simd: S, net: &Net, board: Position) -> Vec<Move> {
        let (afterstates, legal) = board.afterstates();
        let mut moves = Vec::new();
        for direction in legal.iter() {
            let afterstate = afterstates[direction as usize];
            let seen = chance(net.output(simd, &net.look_up(&features::find(simd, afterstate))));
            moves.push(Move { direction, afterstate, seen, exact: self.value(afterstate) });
        }
        moves.sort_by(|first, second| second.value().total_cmp(&first.value()));
        moves
    }
}

/// What the AI is likely to lose among some ranked `moves` without a book. `None` if it has no choice.
fn likely_loss(moves: &[Move]) -> Option<f32> {
    let [best, second, ..] = moves else { return None };
    let liked = moves.iter().max_by(|one, other| one.seen.total_cmp(&other.seen))?;
    let slip = (best.value() - second.value()).min(LARGEST_SLIP);
    Some(best.value() - liked.value() + SLIP_CHANCE * slip)
}
