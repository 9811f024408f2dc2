//! The packed board against the plain one.

use board2048::{Board, Cell, Direction, Odds, PackedBoard, Size, Symmetry, Tile};
use proptest::prelude::*;

use crate::common::{board, boards_of, config, rng};

#[track_caller]
fn assert_same_moves(plain: Board) {
    let packed = PackedBoard::try_from(plain).unwrap();
    assert_eq!(packed.legal_moves(), plain.legal_moves(), "{plain}");
    for direction in Direction::ALL {
        let expected = plain.slide(direction).map(|slide| (slide.board(), slide.gained()));
        let found = packed.slide(direction).map(|(after, gained)| (after.into(), gained));
        assert_eq!(found, expected, "{plain} {direction}");
    }
}

#[test]
fn every_row_of_four_bit_cells_slides_alike() {
    for row in 0..=u16::MAX {
        assert_same_moves(Board::from_fn(Size::STANDARD, |cell| {
            let exponent = (row >> (4 * cell.column) & 15) as u8;
            Tile::from_exponent(exponent).filter(|_| u16::from(cell.row) == row % 4)
        }));
    }
}

#[test]
fn eight_merges_at_once_score_alike_for_every_tile() {
    for exponent in 1..=48 {
        assert_same_moves(Board::from_fn(Size::STANDARD, |_| Tile::from_exponent(exponent)));
    }
}

#[test]
fn only_a_4x4_board_packs() {
    let error = PackedBoard::try_from(board("2 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0")).unwrap_err();
    assert_eq!(error.to_string(), "a packed board is 4x4, not 2x8");
    assert_eq!(PackedBoard::from_exponents([49; 16]), None);
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn a_packed_board_is_the_plain_board(plain in boards_of(Just(Size::STANDARD))) {
        let packed = PackedBoard::try_from(plain)?;
        assert_same_moves(plain);
        prop_assert_eq!(Board::from(packed), plain);
        prop_assert_eq!(packed.max_tile(), plain.max_tile());
        prop_assert_eq!(packed.empty_count(), plain.empty_count());
        prop_assert!(packed.empty_cells().eq(plain.empty_cells()));
        prop_assert!(packed.spawns(Odds::STANDARD).eq(plain.spawns(Odds::STANDARD)));
        let exponents = plain.as_slice().iter().map(|tile| tile.map_or(0, Tile::exponent));
        prop_assert!(exponents.eq(packed.exponents()));
        prop_assert_eq!(PackedBoard::from_exponents(packed.exponents()), Some(packed));
        for symmetry in Symmetry::ALL {
            prop_assert_eq!(Board::from(packed.transformed(symmetry)), plain.transformed(symmetry));
        }
    }

    #[test]
    fn a_move_and_a_symmetry_commute_on_every_size(plain in crate::common::any_board()) {
        for symmetry in Symmetry::ALL {
            let image = plain.transformed(symmetry);
            prop_assert_eq!(image.transformed(symmetry.inverse()), plain);
            for direction in Direction::ALL {
                prop_assert_eq!(
                    image.slide(direction.transformed(symmetry)).map(|slide| slide.board()),
                    plain.slide(direction).map(|slide| slide.board().transformed(symmetry))
                );
            }
        }
    }

    #[test]
    fn tiles_arrive_alike(
        mut plain in boards_of(Just(Size::STANDARD)),
        (row, column, exponent) in (0..5_u8, 0..5_u8, 1..=48_u8),
        seed: u64,
    ) {
        let (mut packed, fours) = (PackedBoard::try_from(plain)?, Odds::new(1, 3)?);
        prop_assert_eq!(packed.spawn(fours, &mut rng(seed)), plain.spawn(fours, &mut rng(seed)));
        let (cell, tile) = (Cell::new(row, column), Tile::from_exponent(exponent).unwrap());
        prop_assert_eq!(packed.place(cell, tile), plain.place(cell, tile));
        prop_assert_eq!(Board::from(packed), plain);
    }
}

#[test]
fn an_empty_board_spawns_on_each_of_its_sixteen_cells() {
    for seed in 0..200 {
        let expected = Board::empty(Size::STANDARD).spawn(Odds::STANDARD, &mut rng(seed));
        assert_eq!({ PackedBoard::EMPTY }.spawn(Odds::STANDARD, &mut rng(seed)), expected);
    }
}
