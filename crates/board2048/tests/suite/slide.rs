//! Sliding and merging.

use board2048::Direction::{Down, Left, Right, Up};
use board2048::{Board, Cell, Direction, PlaceError, Size, Tile};
use proptest::prelude::*;

use crate::common::{any_board, any_direction, board, config, total};

/// Checks a diagram whose lines read `before -> after`.
#[track_caller]
fn assert_slide(direction: Direction, gained: u64, diagram: &str) {
    let (before, after): (Vec<_>, Vec<_>) =
        diagram.lines().map(|line| line.split_once("->").unwrap()).unzip();
    let (before, after) = (board(&before.join("/")), board(&after.join("/")));
    let slide = before.slide(direction).expect("the move changes the board");
    assert_eq!(slide.board(), after, "\n{before:#}\n{direction} gives\n{:#}", slide.board());
    assert_eq!(slide.gained(), gained);
}

#[test]
fn a_merged_tile_does_not_merge_again() {
    let diagram = "8 8 16 .  ->  16 16 . .
                   4 2  2 .  ->   4  4 . .
                   2 2  4 8  ->   4  4 8 .";
    assert_slide(Left, 16 + 4 + 4, diagram);
}

#[test]
fn pairs_form_from_the_wall() {
    let diagram = "2 2 2 2 .  ->  . . . 4 4
                   2 2 2 . .  ->  . . . 2 4
                   2 2 2 2 2  ->  . . 2 4 4";
    assert_slide(Right, 8 + 4 + 8, diagram);
}

#[test]
fn tiles_merge_across_gaps_but_not_across_tiles() {
    let up = "2 2  ->  4 2
              . 4  ->  . 4
              2 2  ->  . 2";
    assert_slide(Up, 4, up);
    let down = "2 2  ->  . 2
                . 4  ->  . 4
                2 2  ->  4 2";
    assert_slide(Down, 4, down);
}

#[test]
fn large_tiles_never_wrap() {
    let diagram = " 32768  32768 . .  ->   65536 . . .
                   131072 131072 . .  ->  262144 . . .";
    assert_slide(Left, 65536 + 262_144, diagram);
}

#[test]
fn the_largest_tile_can_be_made_and_does_not_merge() {
    let (max, half) = (Tile::MAX.value(), Tile::MAX.value() / 2);
    assert_slide(Left, max, &format!("{half} {half} -> {max} . \n {max} {max} -> {max} {max}"));
    assert!(Board::from_fn(Size::STANDARD, |_| Some(Tile::MAX)).is_over());
}

#[test]
fn a_move_that_changes_nothing_is_not_legal() {
    let lone = board("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    assert_eq!(lone.slide(Left), None);
    assert!(lone.legal_moves().iter().eq([Right, Down]));
    assert_eq!((lone.legal_moves().len(), lone.legal_moves().bits()), (2, 0b0110));
}

#[test]
fn legal_moves_are_judged_after_the_spawn() {
    let slid = board("0 2 4 8/8 2 4 8/2 4 8 16/16 8 4 2").slide(Left).unwrap().board();
    assert!(!slid.is_over());
    for tile in [Tile::TWO, Tile::FOUR] {
        let mut full = slid;
        full.place(Cell::new(0, 3), tile).unwrap();
        assert!(full.is_over());
    }
}

#[test]
fn a_tile_is_placed_only_on_an_empty_cell() {
    let mut placed = board("2 0 0/0 0 0");
    let (cell, size) = (Cell::new(0, 3), placed.size());
    assert_eq!(placed.place(cell, Tile::TWO), Err(PlaceError::OffBoard { cell, size }));
    let cell = Cell::new(0, 0);
    assert_eq!(placed.place(cell, Tile::FOUR), Err(PlaceError::Occupied(cell)));
    placed.place(Cell::new(1, 2), Tile::FOUR).unwrap();
    assert_eq!(placed, board("2 0 0/0 0 4"));
    assert_eq!(placed.get(Cell::new(255, 255)), None);
}

#[test]
fn motions_tell_which_of_three_equal_tiles_merge() {
    let slide = board("2 2 2 0/0 0 0 8").slide(Right).unwrap();
    let motions: Vec<_> = slide.motions().map(|m| (m.from.column, m.to.column, m.merges)).collect();
    assert_eq!(motions, [(0, 2, false), (1, 3, true), (2, 3, true), (3, 3, false)]);
}

/// The slide as the rules put it in words: gather a line's tiles from the wall, then pair them up.
fn slide_by_lists(before: &Board, direction: Direction) -> (Board, u64) {
    let (mut after, mut gained) = (Board::empty(before.size()), 0);
    for line in 0..8 {
        let vertical = matches!(direction, Up | Down);
        let on_line = |cell: &Cell| line == if vertical { cell.column } else { cell.row };
        let mut cells: Vec<_> = before.size().cells().filter(on_line).collect();
        if matches!(direction, Right | Down) {
            cells.reverse();
        }
        let mut tiles = cells.iter().filter_map(|&cell| before.get(cell)).peekable();
        for &cell in &cells {
            let Some(mut tile) = tiles.next() else { break };
            if tile < Tile::MAX && tiles.next_if_eq(&tile).is_some() {
                tile = Tile::new(2 * tile.value()).unwrap();
                gained += tile.value();
            }
            after.place(cell, tile).unwrap();
        }
    }
    (after, gained)
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn a_slide_follows_the_rules_in_words(before in any_board(), direction in any_direction()) {
        let expected = Some(slide_by_lists(&before, direction)).filter(|slid| slid.0 != before);
        prop_assert_eq!(before.slide(direction).map(|s| (s.board(), s.gained())), expected);
        prop_assert_eq!(before.legal_moves().contains(direction), expected.is_some());
    }

    #[test]
    fn motions_rebuild_the_board(before in any_board(), direction in any_direction()) {
        let Some(slide) = before.slide(direction) else { return Ok(()) };
        prop_assert!(slide.motions().map(|motion| (motion.from, motion.tile)).eq(before.tiles()));
        prop_assert_eq!(total(&slide.board()), total(&before));
        for (cell, tile) in slide.board().tiles() {
            let arrivals: Vec<_> = slide.motions().filter(|motion| motion.to == cell).collect();
            prop_assert_eq!(arrivals.iter().map(|m| m.tile.value()).sum::<u64>(), tile.value());
            prop_assert!(arrivals.iter().all(|m| arrivals.len() == 1 + usize::from(m.merges)));
        }
        prop_assert_eq!(slide.merges().map(|(_, tile)| tile.value()).sum::<u64>(), slide.gained());
    }

    #[test]
    fn a_game_is_over_when_full_with_no_equal_neighbours(board in any_board()) {
        let pair = board.tiles().any(|(Cell { row, column }, tile)| {
            let neighbours = [Cell::new(row + 1, column), Cell::new(row, column + 1)];
            tile < Tile::MAX && neighbours.iter().any(|&cell| board.get(cell) == Some(tile))
        });
        let stuck = board.empty_count() == 0 && !pair;
        prop_assert_eq!(board.is_over(), stuck || board.tiles().count() == 0);
        prop_assert_eq!(board.empty_cells().count(), board.empty_count());
    }
}
