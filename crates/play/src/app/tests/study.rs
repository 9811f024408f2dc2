use std::path::Path;

use gomoku_core::{Format, NodeId, Point, Record, Rules};

use super::*;

pub const TREE: &str =
    "(;GM[4]SZ[15]RU[Renju]PB[Ann]PW[Bo];B[hh];W[ig](;B[ii]C[黑棋必胜];W[gg])(;B[gg]LB[aa:A]))";
/// Black wins with a four and a three at once.
pub const WON: &str = "h8 g8 i8 a1 j8 a3 k9 a5 k10 o15";

fn host_with_file(name: &str, bytes: &[u8]) -> Memory {
    let host = Memory::default();
    host.world.borrow_mut().files.insert(Path::new("/records").join(name), bytes.to_vec());
    host
}

pub fn opened(text: &str) -> Run {
    Run::on(host_with_file("game.sgf", text.as_bytes()), "/records/game.sgf")
}

impl Run {
    pub(super) fn moves(&mut self) -> String {
        self.keys([Chord::ctrl(Key::C)]).clipboard()
    }

    pub(super) fn file(&self, name: &str) -> Vec<u8> {
        self.host.world.borrow().files[&Path::new("/records").join(name)].clone()
    }

    pub(super) fn save_as(&mut self, name: &str) -> &mut Self {
        self.click("File")
            .click("Save as")
            .keys([Chord::ctrl(Key::Backspace)])
            .type_text(name)
            .keys([Key::Enter])
    }
}

#[test]
fn the_keys_walk_the_tree_and_remember_the_variation() {
    let mut run = opened(TREE);
    assert_eq!(run.moves(), "h8i9i7g9");
    assert_eq!(
        run.keys([Key::Left]).expect("黑棋必胜").keys([Key::Down, Key::Down]).moves(),
        "h8i9g9"
    );
    assert_eq!(
        run.keys([Key::Home, Key::Left]).expect("Move 0").keys([Key::End]).moves(),
        "h8i9g9"
    );
    assert_eq!(run.keys([Key::Up, Key::Right, Key::Right]).moves(), "h8i9i7g9");
}

#[test]
fn the_mouse_walks_the_tree_without_editing_it() {
    let mut run = opened(TREE);
    let node = run.app.scene.shapes.iter().find_map(|shape| match shape {
        crate::ui::Shape::Text { at, text, .. } if text == "i9" => Some(*at),
        _ => None,
    });
    assert_eq!(run.click_at(node.unwrap()).points("g9").expect_no("edited").moves(), "h8i9g9");
}

#[test]
fn edits_can_be_undone_and_redone() {
    let mut run = opened(TREE);
    run.keys([Key::Left, Key::Down]).points("c3").click("Edit").click("Make main line");
    run.keys([Key::Home, Key::Right, Key::Delete]).expect("Move 0");
    assert_eq!(run.keys([Key::End]).moves(), "");
    assert_eq!(run.keys([Key::Z, Key::End]).moves(), "h8i9g9c3");
    assert_eq!(run.keys([Key::Y, Key::End]).moves(), "");
}

#[test]
fn a_comment_can_be_pasted_and_is_saved() {
    let mut run = opened(TREE);
    run.keys([Key::C])
        .paste("白棋 ] 反击")
        .keys([Key::Enter])
        .type_text("ok?")
        .click("OK")
        .expect("game.sgf (edited)");
    run.save_as("new").expect("Saved new.sgf").expect_no("edited");
    assert!(String::from_utf8(run.file("new.sgf")).unwrap().contains("C[白棋 \\] 反击\nok?]"));
}

#[test]
fn a_comment_too_long_to_edit_is_kept_whole() {
    let comment = "word ".repeat(20_000) + "end";
    let mut run = opened(&format!("(;GM[4];B[hh]C[{comment}])"));
    run.keys([Key::C]).expect("more than 64 KB").keys([Chord::ctrl(Key::S)]);
    run.keys([Key::Enter]).click("Save").expect("Saved");
    assert!(String::from_utf8(run.file("game.sgf")).unwrap().contains(&comment));
}

#[test]
fn every_format_is_saved_and_opened_through_the_chooser() {
    for &format in Format::ALL {
        let name = format!("copy.{}", format.extension());
        let mut run = opened("h8 i9 j8 a15");
        run.save_as(&name).expect_no("Cannot");
        if run.app.scene.layer == "confirm" {
            run.click("Save");
        }
        run.click("File").click("Empty board").click("File").click("Open").click(&name);
        assert_eq!(run.moves(), "h8i9j8a15", "{format}");
    }
}

#[test]
fn a_diagram_is_exported_as_a_picture_or_as_text() {
    let mut run = opened(TREE);
    run.points("a1").save_as("picture.svg").expect("edited");
    assert!(String::from_utf8(run.file("picture.svg")).unwrap().contains("<svg"));
    assert!(run.click("File").click("Copy diagram").clipboard().contains("X5"));
}

#[test]
fn saving_asks_before_it_replaces_a_file_or_drops_anything() {
    let mut run = opened(TREE);
    run.points("a1").save_as("game.sgf").expect("game.sgf exists").click("Cancel");
    assert_eq!(run.file("game.sgf"), TREE.as_bytes());
    run.save_as("game.pos").expect("variations, comments").click("Save").expect("edited");
    run.save_as("game.sgf")
        .click("Save")
        .expect_no("edited")
        .points("b1")
        .keys([Chord::ctrl(Key::S)])
        .expect_no("edited");
}

#[test]
fn unsaved_edits_are_never_lost_without_a_question() {
    let mut run = opened(TREE);
    run.points("a1").paste("h8 h9").expect("Save your edits?").click("Cancel");
    let mut run = run.relaunch("/records/game.sgf");
    run.expect("Save your edits?").click("Cancel");
    assert_eq!(run.moves(), "h8i9i7g9a1");
    run.host.world.borrow_mut().read_only = true;
    run.paste("h8 h9").click("Save").keys([Key::Enter]).click("Save").expect("Cannot save");
    while run.app.scene.layer != "study" {
        run.keys([Key::Escape]);
    }
    assert!(!run.points("b1").app.may_close());
    run.host.world.borrow_mut().read_only = false;
    while run.wait(1000).app.scene.layer != "study" {
        run.keys([Key::Escape]);
    }
    assert_eq!(run.paste("h8 h9").click("Discard").moves(), "h8h9");
    run.wait(1000).host.world.borrow_mut().read_only = true;
    assert!(!run.points("b1").app.may_close(), "new edits get a new warning");
}

#[test]
fn saving_at_the_question_goes_on_to_the_new_record() {
    let mut run = opened(TREE);
    run.points("a1").paste("h8 t20").click("Save").click("Save").click("Save");
    assert!(String::from_utf8(run.file("game.sgf")).unwrap().contains("B[ao]"));
    assert_eq!(run.expect("20×20").moves(), "h8t20");
}

#[test]
fn what_cannot_be_opened_says_why_and_changes_nothing() {
    let mut run = opened(TREE);
    run.paste("(;B[hh").keys([Key::Escape]).paste("hello there").expect("Cannot open that");
    let options = Options::parse_from(["play", "gomku"]);
    let error = App::new(Box::new(Memory::default()), &options).err().unwrap();
    assert!(error.to_string().starts_with("cannot open gomku (the games are"));
}

#[test]
fn a_record_that_breaks_the_rules_opens_and_says_where() {
    opened("h8 i9 h8 a1")
        .wait(5000)
        .expect("Move 3 breaks the rules: h8 is occupied")
        .keys([Key::H, Key::F, Key::V])
        .settle();
}

#[test]
fn each_game_of_a_file_can_be_reached() {
    let mut run = opened("(;GM[4];B[hh])(;GM[4];B[aa])(;GM[4];B[oo])");
    assert_eq!(run.click("Next game").moves(), "a15");
    assert_eq!(run.click("2 / 3").type_text("3").keys([Key::Enter]).moves(), "o1");
    run.click("3 / 3").type_text("4").keys([Key::Enter]).expect("numbered 1 to 3");
    run.keys([Chord::ctrl(Key::S)]).expect("game.sgf");
}

#[test]
fn a_position_is_set_up_with_either_side_to_move_and_played_on() {
    let mut run = run("");
    run.click("Analysis")
        .keys([Key::E])
        .points("a1 a2 a2")
        .click("White stone")
        .points("h8 i8 j8 k8 m8");
    run.click("Erase").points("m8").click("White").click("Done").expect("White to play");
    run.click("Edit").click("Play from here").expect("You are White");
    let mut run = run.relaunch("gomoku");
    assert_eq!(run.points("g8").expect("You win!").duel().board().stone_count(), 6);
    run.click("Try level 3 of 10").expect("Level 3");
}

#[test]
fn analysis_marks_the_best_moves_and_previews_a_line_on_hover() {
    let mut run = opened(WON);
    run.click("Engine").settle().expect("k8 Wins in 3").expect("W3");
    let stones = |run: &Run| {
        run.app
            .scene
            .shapes
            .iter()
            .filter(|shape| matches!(shape, crate::ui::Shape::Stone { .. }))
            .count()
    };
    let before = stones(&run);
    let row = run.place("k8").center();
    assert!(stones(run.send([Event::Move(row)])) >= before + 3);
}

#[test]
fn a_forced_win_is_stepped_through_and_kept_only_on_request() {
    let mut run = opened(WON);
    run.keys([Key::F]).settle().expect("Black wins in 3").expect("Play k8");
    run.keys([Key::Right])
        .expect("l8 is forced")
        .keys([Key::End])
        .expect("Black made a row")
        .keys([Key::Home])
        .expect("Move 10");
    run.keys([Key::Escape]).expect("Move 10").expect_no("edited");
    run.keys([Key::F]).settle().click("Keep this win").expect("Move 15").expect("edited");
    opened("h8").keys([Key::F]).settle().expect("White has no forced win");
}

#[test]
fn the_panel_says_why_an_apparent_double_three_is_legal() {
    opened("g8 e8 i8 k8 h7 a1 h9 a3 h8")
        .expect("Open three: h7 h8 h9")
        .expect("Not a three: g8 h8 i8");
}

#[test]
fn a_large_record_costs_no_more_to_draw_than_a_small_one() {
    let mut record = Record::new(Rules::freestyle());
    let points = || (0..180).filter_map(|index| Point::new(index % 15, index / 15));
    for first in points() {
        let node = record.add(NodeId::ROOT, first).unwrap();
        for second in points().filter(|&second| second != first) {
            record.add(node, second).unwrap();
        }
    }
    assert!(record.nodes().count() > 30_000);
    let mut run = Run::on(
        host_with_file("big.sgf", record.write(Format::Sgf).unwrap().bytes()),
        "/records/big.sgf",
    );
    assert!(run.app.scene.shapes.len() < 500);
    assert_eq!(run.keys([Key::Down; 20]).moves(), "a1g2");
}

#[test]
fn a_guessed_encoding_is_named_and_another_can_be_chosen() {
    // These are 흑돌 in EUC-KR, and as many common Chinese characters in GBK.
    let bytes = [&b"(;GM[4];B[hh]C["[..], b"\xc8\xe6\xb5\xb9", b"];W[ig])"].concat();
    let mut run = run("");
    run.send([Event::File { name: "korean.sgf".into(), bytes }]).keys([Key::Left]);
    run.expect_no("흑돌").click("Text read as GBK. Change").click("EUC-KR");
    run.expect("흑돌").expect("Text read as EUC-KR. Change").expect("korean.sgf");
}

#[test]
fn games_that_are_left_out_or_joined_are_reported() {
    let mut run = run("");
    run.paste("(;B[hh]) (;B[zz]) (;B[hh];W[ig])").expect("The first is game 2");
    run.click("OK").expect("1 / 2");
    run.paste("c3 d4 e3 c5 f2\nk11 l12 m11 k13").expect("2 lines were read as one game");
}

#[test]
fn the_line_of_a_proof_that_is_kept_is_the_one_shown() {
    let mut run = opened("h8 a1 i8 a3 j9 a5 j10 o15");
    run.keys([Key::F]).settle().keys([Key::Right, Key::Right]);
    let main_line = run.keys([Key::End]).moves();
    run.keys([Key::Home, Key::Right, Key::Right, Key::Down, Key::End]);
    let shown = run.moves();
    assert_ne!(shown, main_line);
    assert_eq!(run.click("Keep this win").expect("edited").moves(), shown);
}

#[test]
fn the_engine_puts_no_badge_on_a_proof() {
    opened(WON)
        .click("Engine")
        .settle()
        .expect("W3")
        .click("Find win")
        .settle()
        .expect("Play k8")
        .expect_no("W3");
}

#[test]
fn the_header_shows_what_there_is_and_can_be_edited() {
    let mut run = opened("(;GM[4]PW[Bo]EV[Cup]DT[2024-05-01]RE[W+R];B[hh])");
    run.expect("0–1 Black – Bo Cup · 2024-05-01").click("Game details");
    run.click("Black").enter(" Ann ]").click("Date").enter("").click("1–0").click("Close");
    run.expect("1–0 Ann ] – Bo Cup game.sgf (edited)");
    run.keys([Key::Z; 3])
        .expect("0–1 Black – Bo")
        .expect_no("edited")
        .click("Redo")
        .expect("Ann ] – Bo");
    opened("h8").expect_no("–");
}

#[test]
fn an_alternative_has_a_row_of_its_own() {
    opened(TREE).expect("1 h8 2 i9 3 i7 4 g9 or 3 g9");
}

#[test]
fn points_are_labelled_and_the_record_is_turned_with_its_labels() {
    let mut run = opened("h8 i9 j8");
    run.click("Edit")
        .click("Label points")
        .points("c3")
        .enter("!?")
        .points("d4")
        .enter("x")
        .points("d4")
        .enter("");
    run.click("Done").click("Edit").click("Mirror");
    assert_eq!(run.moves(), "h8g9f8");
    assert_eq!(run.click("Edit").click("Rotate").moves(), "h8i9h10");
    run.keys([Key::Z]).save_as("turned");
    assert!(String::from_utf8(run.file("turned.sgf")).unwrap().contains("LB[mm:!?]"));
}

#[test]
fn copied_moves_bring_their_set_up_stones() {
    let mut first = opened("(;GM[4]RU[Caro]AB[hh][ih]AW[aa]PL[W];W[bb])");
    let mut second = run("");
    second.paste(&first.moves()).expect("Black to play Caro");
    let diagram = |run: &mut Run| run.click("File").click("Copy diagram").clipboard();
    assert_eq!(diagram(&mut second), diagram(&mut first));
    first.click("Edit").click("Play from here").keys([Chord::ctrl(Key::C)]);
    assert!(first.clipboard().contains("AB[hh][ih]"));
}

#[test]
fn a_pasted_list_says_which_rules_it_is_given() {
    let mut run = opened("(;SZ[19]RU[Caro];B[aa])");
    run.paste("h8 i9").expect("read as Caro 19×19").expect("Caro 19×19 (assumed)");
    run.wait(5000).paste("(;SZ[15]RU[Renju];B[hh])").expect_no("read as").expect_no("assumed");
}

#[test]
fn a_set_up_has_undo_is_kept_and_is_not_dropped_unasked() {
    let mut run = opened(TREE);
    run.keys([Key::E]).points("a1 b1").click("Clear").click("Undo").keys([Key::Z, Key::Y]);
    run.keys([Key::Escape]).expect("Drop this set-up?").keys([Key::Escape]);
    run.paste("h8").expect("is being set up").click("OK");
    let mut run = run.relaunch("");
    assert!(run.click("Analysis").click("Done").moves().contains("AB[ao][bo][ii][hh]"));
    assert_eq!(run.click("Undo").expect("Ann – Bo").moves(), "h8i9i7g9");
    assert!(run.click("Redo").moves().contains("AB["));
}

#[test]
fn on_a_phone_a_comment_shows_and_a_long_one_hides_nothing() {
    let mut run = opened(&format!("(;GM[4];B[hh]C[{} last])", "word ".repeat(3000)));
    run.size = PHONE;
    run.send([]).expect("word word").expect_no("last");
    assert!(run.shows("Edit the comment") && run.shows("Engine"));
    run.click("Read all").keys([Key::PageDown; 200]).expect("last");
}

#[test]
fn an_answer_that_is_too_long_is_asked_for_again_and_not_lost() {
    let mut run = opened(TREE);
    run.keys([Key::C])
        .send([Event::Entered("word ".repeat(14_000))])
        .expect("more than 64 KB")
        .expect("word word");
    run.enter("short").expect("short").expect("edited");
}

#[test]
fn a_file_dropped_on_an_open_comment_waits_for_it() {
    let mut run = opened(TREE);
    let file = Event::File { name: "other.sgf".into(), bytes: b"(;B[aa])".into() };
    run.keys([Key::C]).send([file]).enter("mine").expect("Save your edits?").click("Cancel");
    assert_eq!(run.expect("mine").moves(), "h8i9i7g9");
}
