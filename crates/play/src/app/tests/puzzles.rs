use super::*;

/// Black could make an open four at move 7, and lets White make one.
pub const SQUANDERED: &str = "h8 c3 i8 c4 j8 c5 o1 c6 m13 c7";

impl Run {
    /// The point that the hint names.
    fn hinted(&mut self) -> String {
        let text = self.keys([Key::H]).text();
        text.split("Try ").nth(1).unwrap().split('.').next().unwrap().to_owned()
    }
}

#[test]
fn the_review_says_which_move_lost_and_why_and_plays_on_from_there() {
    let mut run =
        study::opened("(;GM[4]AB[hh][ih][jh]AW[hg][ig][hi]PL[W];W[ao];B[kh];W[gh];B[lh])");
    run.click("Review")
        .settle()
        .expect("White lost the game at move 1, a1")
        .expect("It lets Black win in 2")
        .expect("Black’s chance · 100%");
    run.click("Show why")
        .expect("or fewer")
        .keys([Key::Escape])
        .click("Try again from here")
        .expect("You are White");
    assert_eq!((run.duel().board().stone_count(), run.duel().outcome()), (6, None));
}

#[test]
fn a_missed_win_becomes_a_puzzle_that_takes_any_winning_move() {
    for (first, last) in [("g8", "f8 k8"), ("k8", "g8 l8")] {
        let mut run = two_players(SQUANDERED);
        run.click("Review").settle();
        let mut run = run.relaunch("");
        run.click("Puzzles").click("My missed wins (1)").settle().expect("Black to play and win");
        run.points("m13")
            .settle()
            .expect("Not that one")
            .click("Retry")
            .points(first)
            .settle()
            .expect("Right");
        for point in last.split(' ') {
            run.points(point).settle();
        }
        run.expect("Solved!").expect("My missed wins (0)").expect("hint 1");
        run.click("Next").settle().expect("Review a game");
    }
}

#[test]
fn a_generated_puzzle_resumes_and_its_hints_lead_to_the_win() {
    let mut run = run("");
    run.click("Puzzles").settle().expect("to play and win");
    let position = run.wait(1000).host.world.borrow().saves["puzzles.json"].clone();
    let mut run = run.relaunch("");
    assert_eq!(
        run.click("Puzzles").settle().wait(1000).host.world.borrow().saves["puzzles.json"],
        position
    );
    for _ in 0..4 {
        if !run.text().contains("Solved!") {
            let point = run.hinted();
            run.points(&point).settle();
        }
    }
    run.expect("Solved!").expect("hint 0");
}

const OPEN_THREE: &str = "?puzzles&moves=h8,c3,i8,c4,j8,o15";

#[test]
fn a_win_that_has_been_shown_in_any_way_does_not_count() {
    type Way = fn(&mut Run);
    let ways: [(Way, &str); 4] = [
        (|_| {}, "hint 1"),
        (|run| _ = run.keys([Key::H]), "hint 0"),
        (|run| _ = run.click("Analysis").keys([Key::F]).settle(), "hint 0"),
        (
            |run| _ = run.points("m13").settle().click("Show solution").expect("The solution"),
            "hint 0",
        ),
    ];
    for (look, tally) in ways {
        let mut run = run(OPEN_THREE);
        look(run.settle());
        let mut run = run.relaunch("?puzzles");
        run.settle().points("g8").settle().points("f8").settle().points("k8").settle();
        run.expect("Solved!").expect(tally);
    }
}

#[test]
fn a_puzzle_is_shared_by_a_link_and_one_with_no_win_is_refused() {
    let link = run(OPEN_THREE).settle().click("Copy link").clipboard();
    run("2048").paste(&link).settle().expect("There is a win in 2");
    run("?puzzles&moves=h8").settle().expect("No forced win");
}
