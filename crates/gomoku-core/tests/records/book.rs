//! A record used as a book: looking a position up in it, and turning or merging it with undo.

use gomoku_core::{Cursor, Game, NodeId, ReadOptions, Record, Rules, Symmetry, parse_moves};

fn record(sgf: &str) -> Record {
    Record::read(sgf.as_bytes(), ReadOptions::default()).unwrap().into_record()
}

fn game(moves: &str) -> Game {
    Game::from_moves(Rules::renju(), parse_moves(moves).unwrap()).unwrap()
}

#[test]
fn a_position_is_found_in_every_orientation_and_order_of_moves() {
    let book =
        record("(;B[hh](;W[ig];B[jh];W[aa]C[one])(;W[aa];B[jh];W[ig]C[two])(;W[ig];B[aa];W[jh]))");
    for symmetry in Symmetry::ALL {
        let found = book.nodes_at(&game("j8 i9 h8 a15").transformed(symmetry));
        let comments: Vec<_> = found.iter().map(|&(id, by)| (book.comment(id), by)).collect();
        assert_eq!(comments, [("one", symmetry), ("two", symmetry)]);
    }
    assert_eq!(book.nodes_at(&game("h8")).len(), 8);
    assert_eq!(book.nodes_at(&game("h8 pass")), []);
    assert_eq!(record("(;B[hh];W[ig];B[hh])").nodes_at(&game("h8 i9 j8 pass")), []);
    assert_eq!(
        record("(;AB[hh]AW[ia]PL[B])").nodes_at(&game("h8 i15")),
        [(NodeId::ROOT, Symmetry::Identity)]
    );
}

#[test]
fn turning_and_merging_are_undone_among_other_edits() {
    let mut cursor = Cursor::new(record("(;B[hh]LB[aa:A];W[ig](;B[jh])(;B[aa]C[far]))"));
    let other = record("(;B[hh]C[centre];W[gg];B[fh];W[gi])");
    let mut states = vec![cursor.record().clone()];
    cursor.seek(3);
    cursor.edit(|record, node| record.remove(node).map(|()| NodeId::ROOT)).unwrap();
    states.push(cursor.record().clone());

    states.push(cursor.record().transformed(Symmetry::RotateLeft));
    let turn = cursor.edit(|record, node| {
        record.transform(Symmetry::RotateLeft);
        Ok(node)
    });
    let mut merged = states[2].clone();
    merged.merge(&other).unwrap();
    states.push(merged);
    let merge = cursor.edit(|record, node| Ok(record.merge(&other).map(|()| node).unwrap()));
    assert_eq!((turn, merge), (Ok(()), Ok(())));

    for state in states.iter().rev() {
        assert_eq!(cursor.record(), state);
        cursor.undo();
    }
    for state in &states {
        assert_eq!(cursor.record(), state);
        cursor.redo();
    }
}
