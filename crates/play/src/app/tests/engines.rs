//! The settings of the analysis, and other people's engines.

use super::*;

/// Adds engines from the dialog of a new game, and leaves that open.
pub fn with_engines() -> Run {
    let mut run = run("gomoku --level 1");
    run.add_file("pbrain-steady", "steady")
        .add_file("pbrain-shaky", "crash")
        .click("New game")
        .click("Other engines");
    for name in ["pbrain-steady", "\"/records/pbrain-shaky\"", "pbrain-steady"] {
        run.click("Add an engine").enter(name);
    }
    run.click("Close");
    run
}

#[test]
fn an_added_engine_plays_and_is_remembered() {
    let mut run = with_engines();
    run.click("steady").click("Start").points("h8").settle().expect("steady · You are Black");
    let mut run = run.relaunch("gomoku");
    assert_eq!(run.points("i8").settle().moves(), "h8a1i8b1");
    run.click("New game")
        .click("Other engines")
        .click("Type its path")
        .enter("nothing")
        .expect("no such program");
    assert_eq!(run.saved("engines.json").matches("path").count(), 2);
}

#[test]
fn one_that_fails_costs_a_message_and_not_the_game() {
    let mut run = with_engines();
    run.click("shaky").click("1+2").click("Start").points("h8").settle().wait(600_000);
    run.expect("shaky did not answer: ended with signal 11")
        .click("Try again")
        .settle()
        .expect("did not answer");
    run.click("Use the built-in");
    while run.duel().moves().len() < 2 {
        run.wait(100);
    }
    run.expect("Your turn");
}

#[test]
fn one_that_has_been_removed_says_so() {
    let mut run = with_engines();
    run.click("steady").click("Start").click("New game").click("Other engines").click("Remove");
    run.keys([Key::Escape, Key::Escape])
        .points("h8")
        .settle()
        .expect("no longer among your engines");
}

#[test]
fn two_engines_are_watched_paused_and_stepped_back() {
    let mut run = with_engines();
    run.click("Watch").click("steady").click("Start").points("o15").wait(400).wait(400);
    let moves = run.click("Pause").settle().expect("Paused").duel().moves().len();
    assert_eq!(run.click("Undo").settle().duel().moves().len(), moves - 1);
    run.click("Play").settle().expect("wins");
    assert!(run.moves().starts_with("a1"));
}

#[test]
fn another_engine_analyses() {
    let mut run = with_engines();
    run.click("Close")
        .click("Analysis")
        .click("Engine")
        .click("Options")
        .click("steady")
        .click("Close");
    run.settle().expect("steady plays a1 depth 1").points("a1").settle().expect("steady plays b1");
    run.click("Options").click("shaky").click("Close").settle().expect("shaky did not answer");
}

#[test]
fn the_analysis_takes_its_lines_threads_and_exclusions() {
    let lines = |run: &Run| {
        run.app
            .scene
            .texts()
            .filter(|text| text.starts_with("Wins in") || text.starts_with("Loses in"))
            .count()
    };
    let mut run = study::opened("h8 g8 i8 a1 j8 a3 k8 a5");
    run.click("Engine")
        .click("Options")
        .click("1")
        .click("128")
        .click("Close")
        .settle()
        .expect("l8 Wins in 1");
    assert_eq!((lines(&run), run.host.world.borrow().spawned), (1, 0));
    run.click("Exclude").points("l8").expect("Excluded: l8").expect_no("l8 Wins");
    run.points("l8").click("Done").settle().expect("l8 Wins in 1").expect_no("edited");

    let mut run = run.relaunch("?analysis");
    run.click("Engine").settle();
    assert_eq!(lines(&run), 1);
    run.click("Options").expect("Threads 1 2 4 Hash");
    let four = run.app.scene.controls.iter().rfind(|control| control.label == "4").unwrap().rect;
    assert_eq!(run.click_at(four.center()).host.world.borrow().spawned, 3);
}
