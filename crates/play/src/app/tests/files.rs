//! Files of several games, merging, and the system's file chooser.

use super::study::opened;
use super::*;
use crate::platform::Chosen;

#[test]
fn every_game_of_a_file_keeps_its_edits_through_switching_a_relaunch_and_saving() {
    let mut run = opened("(;B[hh])(;B[aa])(;B[oo])");
    run.points("c3").click("Next game").points("d4").click("Previous game");
    assert_eq!(run.keys([Key::Z, Key::Y]).moves(), "h8c3");

    let mut run = run.relaunch("?analysis");
    assert_eq!(run.expect("game.sgf (edited)").click("Next game").moves(), "a15d4");
    run.save_as("one.psq").expect("the file’s other games").click("Cancel");
    run.keys([Chord::ctrl(Key::S)])
        .keys([Key::Enter])
        .click("Save")
        .expect("Saved game.sgf")
        .expect_no("edited");

    let mut run = run.relaunch("/records/game.sgf");
    let games = [run.moves(), run.click("Next game").moves(), run.click("Next game").moves()];
    assert_eq!(games, ["h8c3", "a15d4", "o1"]);
}

#[test]
fn a_file_is_merged_as_one_edit_or_not_at_all() {
    let mut run = opened("h8 i9");
    run.add_file("lines.txt", "h8 g9 f8 1-0\nh8 h9 0-1\n")
        .add_file("mixed.sgf", "(;B[aa])(;SZ[9];B[aa])");
    run.click("File")
        .click("Merge a file")
        .click("mixed.sgf")
        .expect("Its board is 9×9")
        .click("OK")
        .expect_no("edited");
    run.click("File")
        .click("Merge a file")
        .click("lines.txt")
        .expect("Games merged: 2")
        .expect("3 j8 or 2 h9");
    run.click("Undo").expect_no("j8").expect_no("edited");
}

#[test]
fn the_systems_chooser_is_used_and_ours_where_there_is_none() {
    let mut run = opened("h8");
    run.add_file("other.sgf", "(;B[aa])").host.world.borrow_mut().has_file_chooser = true;
    let path = |name: &str| [Event::Chosen(Chosen::Path(format!("/records/{name}").into()))];
    run.keys([Chord::ctrl(Key::O)]).expect("system’s own dialog").send(path("other.sgf"));
    assert_eq!(run.points("b2").moves(), "a15b2");
    run.keys([Chord::ctrl(Key::S)]).send(path("game.sgf")).expect("Saved game.sgf");
    // With its ending added, this is not the file that the system asked about.
    run.click("File")
        .click("Save as")
        .send(path("other"))
        .expect("other.sgf exists")
        .click("Cancel");

    run.keys([Chord::ctrl(Key::O)]).click("Cancel").send(path("other.sgf"));
    assert_eq!(run.moves(), "a15b2");
    run.keys([Chord::ctrl(Key::O)]).send([Event::Chosen(Chosen::Unavailable)]).click("other.sgf");
    assert_eq!(run.moves(), "a15");
}
