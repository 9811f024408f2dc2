//! Every position of every game, by its canonical key.

use crate::record::tree::{NodeId, Record};
use crate::rules::Symmetry;
use crate::rules::key::Keys;
use crate::rules::point::{Colour, Move, Point};
use crate::rules::rule::Rules;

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
    pub(super) finish: Finish,
    pub(super) next: Next,
    pub(super) game: u32,
}

const _: () = assert!(size_of::<Visit>() == 12);

/// How a game ended. Each visit has a copy, so that counting them reads nothing else.
#[derive(Clone, Copy)]
pub(super) enum Finish {
    BlackWon,
    WhiteWon,
    Drawn,
    Unknown,
}

/// What was played in a position, in its canonical orientation, as a number under [`Next::COUNT`]:
/// the points row by row, then a pass, then nothing.
#[derive(Clone, Copy)]
pub(super) struct Next(pub(super) u16);

impl Next {
    const SIDE: u16 = Rules::MAX_SIZE as u16;
    const PASS: u16 = Next::SIDE * Next::SIDE;
    pub(super) const COUNT: u16 = Next::PASS + 2;

    fn of(played: Option<Move>) -> Next {
        Next(match played {
            Some(Move::Place(point)) => {
                u16::from(point.row()) * Next::SIDE + u16::from(point.column())
            }
            Some(Move::Pass) => Next::PASS,
            None => Next::PASS + 1,
        })
    }

    pub(super) fn played(self) -> Option<Move> {
        let point = Point::new((self.0 % Next::SIDE) as u8, (self.0 / Next::SIDE) as u8);
        if self.0 == Next::PASS { Some(Move::Pass) } else { point.map(Move::Place) }
    }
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
    pub(super) fn add(&mut self, game: u32, finish: Finish, record: &Record) {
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
            self.insert(&keys, colour, Some(mv), size, (game, finish));
            if let Some(point) = mv.point() {
                board.place(point, colour);
                keys.toggle(point, colour);
            }
            to_move = colour.opponent();
        }
        self.insert(&keys, to_move, None, size, (game, finish));
    }

    fn insert(
        &mut self,
        keys: &Keys,
        to_move: Colour,
        next: Option<Move>,
        size: u8,
        (game, finish): (u32, Finish),
    ) {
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
        bucket.push(Visit { check, finish, next: Next::of(next), game });
    }

    /// The visits to the position with this canonical key, in the order of their games.
    pub(super) fn visits(&self, key: u64) -> impl Iterator<Item = &Visit> {
        let (bucket, check) = split(key);
        self.buckets[bucket].iter().filter(move |visit| visit.check == check)
    }
}
