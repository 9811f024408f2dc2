//! Single moves with the answers of the original game (gabrielecirulli/2048, commit 478b6ec).

use board2048::{Board, PackedBoard, Size, Tile};

fn board(size: Size, values: &str) -> Board {
    let mut values = values.split(',');
    Board::from_fn(size, |_| Tile::new(values.next().unwrap().parse().unwrap()))
}

/// Checks every row on each board that can hold it, and returns the number of rows.
fn check(table: &str) -> usize {
    for row in table.lines().skip(1) {
        let [size, before, direction, after, gained, moved, over] =
            row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let (size, direction) = (size.parse().unwrap(), direction.parse().unwrap());
        let (before, after) = (board(size, before), board(size, after));
        let expected = (moved == "1").then(|| (after, gained.parse().unwrap()));
        assert_eq!(before.slide(direction).map(|s| (s.board(), s.gained())), expected, "{row}");
        assert_eq!(before.is_over(), over == "1", "{row}");
        if let Ok(packed) = PackedBoard::try_from(before) {
            assert_eq!(packed.slide(direction).map(|s| (s.0.into(), s.1)), expected, "{row}");
            assert_eq!(packed.is_over(), over == "1", "{row}");
        }
    }
    table.lines().count() - 1
}

#[test]
fn a_sample_of_moves_agrees_with_the_original_game() {
    assert_eq!(check(include_str!("../data/moves.tsv")), 464);
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
#[expect(clippy::disallowed_methods, reason = "the data is not in the crate")]
fn every_move_agrees_with_the_original_game() {
    let folder = std::env::var("REFERENCE_DATA").expect("REFERENCE_DATA names a folder");
    assert!(check(&std::fs::read_to_string(format!("{folder}/2048/moves.tsv")).unwrap()) >= 5000);
}
