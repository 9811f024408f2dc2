//! Every position of every game, by its canonical key.

use crate::record::tree::{NodeId, Record};
use crate::rules::Symmetry;
use crate::rules::key::Keys;
use crate::rules::point::{Colour, Move};

/// A key's lowest bits choose a bucket, which is not sorted, so that games can be added at any time.
/// Its highest would not do, since a canonical key is the least of eight.
const BUCKET_BITS: u32 = 12;
/// A bucket grows by this part of its length. Doubling would waste a third of the index.
const GROWTH_DIVISOR: usize = 4;

/// One position of one game, in 12 bytes.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    /// The 40 bits of the key above the bucket's.
    check: [u8; 5],
    /// The move that was played there, in the canonical orientation.
    pub(super) next: Option<Move>,
    pub(super) game: u32,
}

#[derive(Clone)]
pub(super) struct Index {
    buckets: Vec<Vec<Visit>>,
}

impl Default for Index {
    fn default() -> Index {
        Index { buckets: vec![Vec::new(); 1 << BUCKET_BITS] }
    }
}

fn split(key: u64) -> (usize, [u8; 5]) {
    let [check @ .., _, _, _] = (key >> BUCKET_BITS).to_le_bytes();
    (key as usize % (1 << BUCKET_BITS), check)
}

impl Index {
    /// Adds the positions of a main line, as far as the first stone that is played on another or
    /// set up after the start.
    pub(super) fn add(&mut self, game: u32, record: &Record) {
        let size = record.rules().size();
        let mut board = record.board_at(NodeId::ROOT);
        let mut keys = Keys::new(size);
        board.stones().for_each(|(point, colour)| keys.toggle(point, colour));
        let mut to_move = record.to_move(NodeId::ROOT);
        let mut passes = 0;
        for id in record.main_line().skip(1).take_while(|&id| !record.sets_up(id)) {
            let Some((mv, colour)) =
                record.action(id).and_then(|action| action.as_move()).zip(record.colour(id))
            else {
                continue;
            };
            // Two passes end a game, and more would count its positions again.
            passes = if mv == Move::Pass { passes + 1 } else { 0 };
            if mv.point().is_some_and(|point| !board.is_vacant(point)) || passes == 2 {
                break;
            }
            self.insert(&keys, colour, Some(mv), size, game);
            if let Some(point) = mv.point() {
                board.place(point, colour);
                keys.toggle(point, colour);
            }
            to_move = colour.opponent();
        }
        self.insert(&keys, to_move, None, size, game);
    }

    fn insert(&mut self, keys: &Keys, to_move: Colour, next: Option<Move>, size: u8, game: u32) {
        let (key, _) = keys.canonical(to_move);
        // In a symmetric position, the least image of a move stands for all that are like it.
        let canonical =
            Symmetry::ALL.into_iter().filter(|&symmetry| keys.of_image(symmetry, to_move) == key);
        let next = match next {
            Some(Move::Place(point)) => {
                canonical.map(|symmetry| symmetry.of_point(point, size)).min().map(Move::Place)
            }
            other => other,
        };
        let (bucket, check) = split(key);
        let bucket = &mut self.buckets[bucket];
        if bucket.len() == bucket.capacity() {
            bucket.reserve_exact(1 + bucket.len() / GROWTH_DIVISOR);
        }
        bucket.push(Visit { check, next, game });
    }

    /// The visits to the position with this canonical key, in the order of their games.
    pub(super) fn visits(&self, key: u64) -> impl Iterator<Item = &Visit> {
        let (bucket, check) = split(key);
        self.buckets[bucket].iter().filter(move |visit| visit.check == check)
    }
}
