//! The prompts of the opening rules, at the size of a phone.

use super::*;

fn opening(rule: &str) -> Run {
    let mut run = two_players("").relaunch(&format!("gomoku --opening {rule}"));
    run.size = PHONE;
    run.send([]);
    run
}

#[test]
fn swap2_counts_its_stones_and_names_no_colour_until_it_is_settled() {
    let mut run = opening("swap2");
    run.expect("Swap2 · colours not settled")
        .expect("Stone 1 of 3: Place a black stone")
        .expect("keep the position even");
    run.points("h8").expect("Player 1’s turn").expect("Stone 2 of 3: Place a white stone");
    run.points("h9 j10").expect("Player 2’s turn").expect("Or add two stones");
    assert!(["Take White", "Take Black", "Add two"].iter().all(|label| run.shows(label)));
    run.click("Add two")
        .expect("Stone 1 of 2: Place a white stone")
        .points("a1")
        .expect("Stone 2 of 2");
    run.points("b3")
        .expect("Player 2 added two stones.")
        .click("Take White")
        .expect("Player 1 is White");
}

#[test]
fn soosyrv_keeps_the_declared_number_in_view_and_counts_the_offers() {
    let mut run = opening("soosyrv-8");
    run.points("h8 h9 j10").expect("Whoever is White plays move 4").click("Take White");
    run.expect("Move 4: Place a white stone").points("g7").expect("Declare how many");
    assert!(run.shows("8"));
    run.click("3").wait(60_000).expect("Player 2 declared 3 for move 5.").expect("must offer 3");
    assert!(run.shows("Take Black"));
    run.click("Take Black").expect("Offer 1 of 3").points("a1 b1").expect("Offer 3 of 3");
    run.points("c1").expect("from the 3 on offer").points("b1").expect("White to play");
}

#[test]
fn against_the_computer_nobody_is_told_a_colour_that_may_still_change() {
    let mut run = run("gomoku --level 1 --opening swap2");
    run.points("h8").expect("Your turn").expect("Place a white stone").expect_no("You are");
}
