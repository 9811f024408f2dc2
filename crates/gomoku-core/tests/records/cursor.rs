use gomoku_core::{
    Colour, Cursor, Edit, EditError, NodeId, Point, Record, Rule, Rules, format_moves,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{actions, point, seeded};

fn cursor_over(lines: &[&str]) -> Cursor {
    let mut record = Record::new(Rules::renju());
    for line in lines {
        actions(line).into_iter().fold(NodeId::ROOT, |last, next| record.add(last, next).unwrap());
    }
    Cursor::new(record)
}

fn moves(cursor: &Cursor) -> String {
    format_moves(cursor.game().unwrap().moves())
}

#[test]
fn going_back_and_forward_stays_on_the_variation() {
    let mut cursor = cursor_over(&["h8 h9 h10", "h8 i9 j10"]);
    assert!(!cursor.back());
    cursor.seek(2);
    assert!(!cursor.previous_variation() && cursor.next_variation() && !cursor.next_variation());
    assert!(cursor.back() && cursor.forward() && cursor.forward() && !cursor.forward());
    assert_eq!((moves(&cursor).as_str(), cursor.index()), ("h8i9j10", 3));

    assert!(cursor.back() && cursor.previous_variation());
    cursor.seek(usize::MAX);
    assert_eq!(moves(&cursor), "h8h9h10");
}

#[test]
fn a_position_that_breaks_the_rules_still_has_a_board() {
    let mut cursor = cursor_over(&["h8 i9 h8"]);
    cursor.seek(3);
    assert_eq!((cursor.game().unwrap_err().number, cursor.board().stone_count()), (3, 2));
}

#[test]
fn what_changes_nothing_is_no_edit() {
    let mut cursor = cursor_over(&["h8"]);
    cursor.play(point("h8")).unwrap();
    let change_nothing = |record: &mut Edit, node| {
        record.set_comment(node, "")?;
        record.promote(node)?;
        record.set_rule(Rule::Renju);
        record.info_mut().black.clear();
        Ok(node)
    };
    cursor.edit(change_nothing).unwrap();
    assert_eq!(
        (moves(&cursor).as_str(), cursor.can_undo(), cursor.is_edited()),
        ("h8", false, false)
    );
}

#[test]
fn it_is_edited_until_undo_or_redo_leads_to_what_was_saved() {
    let mut cursor = cursor_over(&[]);
    cursor.play(point("h8")).unwrap();
    assert!(cursor.is_edited() && cursor.undo() && !cursor.is_edited());

    assert!(cursor.redo());
    cursor.set_edited(false);
    assert!(cursor.undo() && cursor.is_edited() && cursor.redo() && !cursor.is_edited());

    // The same number of edits, but not the ones that were saved.
    cursor.undo();
    cursor.play(point("a1")).unwrap();
    assert!(cursor.is_edited() && !cursor.can_redo());

    let mut restored = cursor_over(&["h8"]);
    restored.set_edited(true);
    assert!(restored.is_edited() && !restored.can_undo());
}

#[test]
fn an_edit_that_fails_halfway_is_taken_back() {
    let mut cursor = cursor_over(&["h8 h9"]);
    cursor.seek(1);
    let before = cursor.record().clone();
    let off_board = cursor.edit(|record, node| {
        record.set_comment(node, "lost")?;
        record.add(node, point("z1"))
    });
    let nowhere_to_go = cursor.edit(|record, node| record.remove(node).map(|()| node));
    assert_eq!(off_board, Err(EditError::OffBoard(point("z1"))));
    assert_eq!(nowhere_to_go, Err(EditError::NoSuchNode));
    assert_eq!((cursor.record(), cursor.index(), cursor.can_undo()), (&before, 1, false));
}

#[test]
fn an_undone_node_keeps_its_id_to_itself() {
    let mut cursor = cursor_over(&[]);
    cursor.play(point("h8")).unwrap();
    let undone = cursor.node();
    cursor.undo();
    cursor.play(point("a1")).unwrap();
    assert!(cursor.node() != undone && !cursor.go(undone));
}

#[test]
fn edits_do_not_copy_the_comments_of_other_nodes() {
    let mut cursor = cursor_over(&["h8"]);
    cursor.seek(1);
    let commented = cursor.node();
    cursor.edit(|record, node| record.set_comment(node, "long").map(|()| node)).unwrap();
    let address = cursor.record().comment(commented).as_ptr();

    cursor.play(point("i9")).unwrap();
    cursor.edit(|record, _| record.remove(commented).map(|()| NodeId::ROOT)).unwrap();
    assert!(cursor.undo() && cursor.undo());
    assert_eq!(cursor.record().comment(commented).as_ptr(), address);
}

/// Makes the same change to a `Record` or an `Edit`, whose calls are alike.
macro_rules! change {
    ($record:expr, $kind:expr, $node:expr, $point:expr) => {
        match $kind {
            0 => _ = $record.remove($node),
            1 => _ = $record.promote($node),
            2 => _ = $record.set_comment($node, &$point.to_string()),
            3 => _ = $record.set_label($node, $point, "A"),
            4 => _ = $record.set_stone($node, $point, Some(Colour::White)),
            5 => _ = $record.set_to_move($node, Colour::White),
            6 => $record.set_rule(Rule::ALL[usize::from($point.row())]),
            7 => $record.info_mut().event = $point.to_string(),
            8 => _ = $record.add_empty($node),
            _ => _ = $record.add($node, $point),
        }
    };
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn undo_and_redo_pass_through_the_records_that_copies_would(
        steps in prop::collection::vec(
            prop::collection::vec((0..16u8, any::<Index>(), 0..4u8), 1..4),
            1..20,
        ),
    ) {
        let mut cursor = cursor_over(&["h8 h9", "h8 i9", "a1"]);
        let mut plain = cursor.record().clone();
        let mut copies = vec![plain.clone()];
        for step in steps {
            let mut probe = cursor.clone();
            probe.set_edited(false);
            probe.edit(|record, _| {
                for (kind, node, row) in step {
                    let node = *node.get(&plain.nodes().collect::<Vec<_>>());
                    let point = Point::new(0, row).unwrap();
                    change!(plain, kind, node, point);
                    change!(record, kind, node, point);
                }
                Ok(record.end_of_line(NodeId::ROOT))
            })?;
            if probe.is_edited() {
                copies.push(plain.clone());
            }
            cursor = probe;
            prop_assert_eq!(cursor.record(), &plain);
        }
        for copy in copies.iter().rev().skip(1) {
            prop_assert!(cursor.undo());
            prop_assert_eq!(cursor.record(), copy);
            prop_assert_eq!(cursor.board(), &copy.board_at(cursor.node()));
        }
        prop_assert!(!cursor.undo());
        for copy in &copies[1..] {
            prop_assert!(cursor.redo());
            prop_assert_eq!(cursor.record(), copy);
            prop_assert_eq!(cursor.line(), copy.path(copy.end_of_line(cursor.line()[cursor.line().len() - 1])));
        }
    }
}
