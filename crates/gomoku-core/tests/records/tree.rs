use gomoku_core::Colour::{Black, White};
use gomoku_core::{
    Action, EditError, Foul, Game, Move, NodeId, PlayError, Record, Rule, Rules, ViolationKind,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{actions, played, point, seeded};

const ROOT: NodeId = NodeId::ROOT;

fn add(record: &mut Record, line: &str) -> NodeId {
    actions(line).into_iter().fold(ROOT, |parent, action| record.add(parent, action).unwrap())
}

fn words(record: &Record, nodes: impl Iterator<Item = NodeId>) -> String {
    nodes
        .filter_map(|id| record.action(id))
        .map(|action| action.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn lines_share_their_common_moves_and_can_be_promoted_or_removed() {
    let mut record = Record::new(Rules::renju());
    let [_, second, third, _] =
        ["h8 h9 h10", "h8 i9 j10", "h8 i9 g7", "a1"].map(|line| add(&mut record, line));
    assert_eq!(words(&record, record.nodes()), "h8 h9 h10 i9 j10 g7 a1");
    assert_eq!(
        (record.move_number(third), record.colour(third), record.to_move(third)),
        (3, Some(Black), White)
    );

    record.promote(third).unwrap();
    assert_eq!(words(&record, record.main_line()), "h8 i9 g7");
    assert_eq!(words(&record, record.nodes()), "h8 i9 g7 j10 h9 h10 a1");

    record.remove(record.parent(second).unwrap()).unwrap();
    add(&mut record, "h8 g7");
    assert_eq!(words(&record, record.nodes()), "h8 h9 h10 g7 a1");
    assert!(!record.contains(third) && record.path(third).is_empty());
    assert_eq!(record.add(third, Move::Pass), Err(EditError::NoSuchNode));
    assert_eq!(record.set_comment(third, "gone"), Err(EditError::NoSuchNode));
    assert_eq!(record.game_at(third).unwrap_err().kind, ViolationKind::NoSuchNode);
    assert_eq!(record.remove(ROOT), Err(EditError::Root));
    assert_eq!(record.add(ROOT, point("p1")), Err(EditError::OffBoard(point("p1"))));
}

#[test]
fn records_are_equal_only_with_the_same_tree_and_notes() {
    let build = |lines: &[&str]| {
        let mut record = Record::new(Rules::renju());
        lines.iter().for_each(|line| _ = add(&mut record, line));
        record
    };
    assert_eq!(build(&["h8", "a1", "h8 h9"]), build(&["h8 h9", "a1"]));
    assert_ne!(build(&["h8 h9 a1"]), build(&["h8 h9", "a1"]));
    let mut labelled = build(&["h8"]);
    labelled.set_label(ROOT, point("a1"), "A").unwrap();
    assert_ne!(labelled, build(&["h8"]));
    labelled.set_label(ROOT, point("a1"), "").unwrap();
    assert_eq!(labelled, build(&["h8"]));
}

#[test]
fn a_record_that_breaks_the_rules_says_where() {
    for (line, number, kind) in [
        ("h8 i9 h8 a1", 3, ViolationKind::Refused(PlayError::Occupied(point("h8")))),
        ("h8 h9 i8 i9 j8 j9 k8 k9 l8 l9", 10, ViolationKind::Refused(PlayError::GameOver)),
        ("h8 g6 f6 g5 f7 g4 h7 g3 g7", 9, ViolationKind::Foul(point("g7"), Foul::DoubleThree)),
    ] {
        let mut record = Record::new(Rules::renju());
        add(&mut record, "h8 i9 j10");
        assert_eq!(record.first_violation(), None);
        let end = add(&mut record, line);
        let violation = record.first_violation().unwrap();
        assert_eq!((violation.number, violation.kind), (number, kind));
        assert_eq!(record.game_at(end).is_ok(), matches!(kind, ViolationKind::Foul(..)));
    }
}

#[test]
fn a_setup_in_the_tree_starts_a_new_game() {
    let mut record = Record::new(Rules::renju());
    let played = add(&mut record, "h8 i9");
    let edited = record.add_empty(played).unwrap();
    record.set_stone(edited, point("h8"), None).unwrap();
    record.set_stone(edited, point("a1"), Some(Black)).unwrap();
    record.set_to_move(edited, White).unwrap();
    let end = record.add(edited, point("h8")).unwrap();
    let game = record.game_at(end).unwrap();
    let stones: Vec<_> = game.board().stones().collect();
    assert_eq!(stones, [(point("a1"), Black), (point("h8"), White), (point("i9"), White)]);
    assert_eq!((&record.board_at(end), game.moves().len()), (game.board(), 1));

    record.set_to_move(edited, Black).unwrap();
    assert_eq!(record.first_violation().unwrap().kind, ViolationKind::OutOfTurn(White));
}

#[test]
fn a_game_comes_back_from_its_record() {
    let mut set_up = Game::from_setup(Rules::caro(), [(point("a1"), White)], White).unwrap();
    set_up.play(point("h8")).unwrap();
    set_up.resign(Black).unwrap();
    for (game, winner) in [(played(Rule::Renju, "h8h9i8i9j8j9k8k9l8"), Black), (set_up, White)] {
        let record = Record::from_game(&game);
        assert_eq!(record.game_at(record.end_of_line(ROOT)), Ok(game));
        assert_eq!(record.info().result.as_ref().unwrap().winner, Some(winner));
    }
}

#[test]
fn a_very_deep_record_needs_no_deep_stack() {
    let mut record = Record::new(Rules::renju());
    let end = (0..200_000).fold(ROOT, |parent, _| record.add_empty(parent).unwrap());
    assert_eq!((record.first_violation(), record.path(end).len()), (None, 200_001));
    assert!(record.clone() == record);
    record.remove(record.path(end)[1]).unwrap();
    assert_eq!(record.nodes().count(), 1);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn one_walk_finds_the_problem_that_replaying_each_line_finds(
        edits in prop::collection::vec((any::<Index>(), any::<Index>(), 0..8u8), 0..30),
    ) {
        let rules = Rules::new(Rule::Freestyle, 5)?;
        let points: Vec<_> = Game::new(rules).board().points().collect();
        let mut record = Record::new(rules);
        let mut nodes = vec![ROOT];
        for (node, at, kind) in edits {
            let (node, at) = (*node.get(&nodes), *at.get(&points));
            match kind {
                0..3 => record.set_stone(node, at, [None, Some(Black), Some(White)][usize::from(kind)])?,
                _ => nodes.push(record.add(node, Action::from(at))?),
            }
        }
        prop_assert_eq!(record.first_violation(), record.nodes().find_map(|id| record.game_at(id).err()));
    }
}
