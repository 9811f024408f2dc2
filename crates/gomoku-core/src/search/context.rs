//! What makes two positions of one search alike, so that what is found in one can serve the other.

use crate::eval::pattern::Threats;
use crate::eval::position::{Cell, Position};
use crate::support::mix::mix;

/// The ways in which two positions can be alike. In order, they share:
///
/// 1. the mover's own last move,
/// 2. the opponent's last move,
/// 3. the points on which the mover can make a four or an open three,
/// 4. the points on which the opponent can make a four.
pub(super) const LIKENESSES: usize = 4;

/// A position's key for each likeness. Equal keys also mean the same side to move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Context([u16; LIKENESSES]);

impl Context {
    /// The number of different keys.
    pub(super) const KEYS: usize = 1 << u16::BITS;

    /// `last_moves` are the mover's own and then the opponent's, where those lie below the root.
    pub(super) fn of(position: &Position, last_moves: [Option<Cell>; 2]) -> Self {
        let us = position.to_move();
        let [own_last, their_last] = last_moves.map(|cell| cell.map_or(u16::MAX, |cell| cell.0));
        let our_attacks = position.hash_of(us, Threats::FOUR | Threats::THREE);
        let their_fours = position.hash_of(us.opponent(), Threats::FOUR);
        let facts = [own_last.into(), their_last.into(), our_attacks, their_fours];
        Self(std::array::from_fn(|likeness| {
            let kind = 2 * likeness as u64 + us as u64;
            mix(facts[likeness] ^ kind.rotate_right(u16::BITS)) as u16
        }))
    }

    pub(super) fn keys(self) -> [u16; LIKENESSES] {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Rules, parse_moves};

    /// Which likenesses hold between the positions after two lists of moves.
    fn alike(lists: [&str; 2]) -> [bool; LIKENESSES] {
        let [first, second] = lists.map(|list| {
            let moves = parse_moves(list).unwrap();
            let back = |plies: usize| moves[moves.len() - plies].point().map(Cell::from);
            let game = Game::from_moves(Rules::freestyle(), moves.clone()).unwrap();
            Context::of(&Position::new(&game), [back(2), back(1)]).keys()
        });
        std::array::from_fn(|likeness| first[likeness] == second[likeness])
    }

    #[test]
    fn each_likeness_sees_its_own_part_of_a_position() {
        let start = "h8a1i8a2m13a3";
        assert_eq!(alike([start, "h8a1i8a2c13a3"]), [false, true, true, true]);
        assert_eq!(alike([start, "h8a3i8a2m13a1"]), [true, false, true, true]);
        assert_eq!(alike([start, "h8a1h9a2m13a3"]), [true, true, false, true]);
        assert_eq!(alike([start, "h8o1i8a2m13a3"]), [true, true, true, false]);
    }

    #[test]
    fn positions_with_other_sides_to_move_are_not_alike() {
        assert_eq!(alike(["a1o15", "h8a1o15"]), [false; LIKENESSES]);
    }
}
