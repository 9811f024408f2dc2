//! The 2048 trainer, exact advice, and games from elsewhere.

use board2048::{Ai, Board, Cell, Direction};

use super::*;
use crate::boards::Tray;
use crate::common::adviser::HINT_EFFORT;

pub const CROWDED: &str = "1024 512 256 128/4 16 32 64/2 4 8 0/0 2 0 0";
const SAVED_STATE: &str = include_str!("../../../../board2048/tests/data/original-save.json");
const ARROWS: [Key; 4] = [Key::Up, Key::Right, Key::Down, Key::Left];

impl Run {
    fn shown_board(&mut self) -> Board {
        self.keys([Chord::ctrl(Key::C)]).clipboard().parse().unwrap()
    }

    fn tap_cell(&mut self, row: u8, column: u8) -> &mut Self {
        let tray = Tray::new(self.place("Board"), self.shown_board().size());
        self.click_at(tray.centre(Cell::new(row, column)))
    }

    /// The keys of the best and the worst move on the trainer's board, and whether they are far apart.
    fn best_and_worst(&mut self) -> (Key, Key, bool) {
        let board = self.shown_board();
        let advice = Ai::new().with_effort(HINT_EFFORT).advise(&board);
        let value = |direction: &Direction| advice.value(*direction).unwrap();
        let worst =
            board.legal_moves().iter().min_by(|a, b| value(a).total_cmp(&value(b))).unwrap();
        let best = advice.best().unwrap();
        (ARROWS[best as usize], ARROWS[worst as usize], value(&worst) < 0.9 * value(&best))
    }
}

#[test]
fn a_board_is_tapped_in_turned_valued_kept_and_played() {
    let mut run = run("?trainer");
    run.tap_cell(0, 0)
        .click("128")
        .tap_cell(0, 1)
        .tap_cell(3, 3)
        .tap_cell(3, 3)
        .click("Mirror")
        .click("Flip");
    let board = "0 0 0 0/0 0 0 0/0 0 0 0/0 0 128 2";
    assert_eq!(run.shown_board().to_string(), board);
    run.settle().expect("↓ –").expect("→ –").expect("%");
    assert_eq!(run.click("Clear").keys([Key::Z]).shown_board().to_string(), board);
    let mut run = run.relaunch("?trainer");
    run.click("Play from here").expect("with help");
    assert_eq!(run.tiles().board().to_string(), board);
}

#[test]
fn a_board_of_any_size_is_typed_and_a_bad_one_changes_nothing() {
    let mut run = run("?trainer");
    run.click("Type").enter("2 4 8/. . 16");
    assert_eq!(run.shown_board().to_string(), "2 4 8/0 0 16");
    run.click("Type").enter("2 4/3 8").expect("row 2");
    run.keys([Key::Escape]).expect("2 4/3 8").keys([Key::Escape]);
    assert_eq!(run.shown_board().to_string(), "2 4 8/0 0 16");
}

#[test]
fn a_new_tile_is_placed_by_hand_on_an_empty_cell_before_the_next_move() {
    let mut run = run("?trainer");
    run.paste("2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 8").click("64").click("Place new tiles by hand");
    run.keys([Key::Left, Key::Down]).settle().expect("Tap an empty cell").expect_no("%");
    run.tap_cell(0, 0).click("4").tap_cell(1, 2).settle().expect("%");
    assert_eq!(run.shown_board().to_string(), "4 0 0 0/0 0 4 0/0 0 0 0/8 0 0 0");
    run.keys([Key::Z]).expect("Tap an empty cell");
}

#[test]
fn a_drill_counts_its_moves_and_a_mistake_waits_until_it_is_put_right() {
    let mut run = run("?trainer");
    run.click("Drills").click("8192").expect("Make 8192");
    let mut right = 0;
    let (before, best, worst) = loop {
        let (best, worst, matters) = run.best_and_worst();
        if matters {
            break (run.shown_board(), best, worst);
        }
        right += usize::from(run.shown_board().legal_moves().len() > 1);
        run.keys([best]).settle();
    };
    let tally = format!("({right} of {})", right + 1);
    run.keys([worst]).settle().expect(&tally).expect("Mistakes (1)");

    let mut run = run.relaunch("?trainer");
    run.click("Drills").expect(&tally).click("Mistakes (1)").settle().expect_no("%");
    assert_eq!(run.shown_board(), before);
    run.keys([worst, best]).settle().expect("Mistakes (1)").expect("%").click("Next");
    run.keys([best]).settle().expect("Last move: Best").expect("Mistakes (0)");
    run.click("Next").expect("No mistakes wait");
}

#[test]
fn from_a_review_one_plays_on_examines_a_move_or_retries_a_mistake() {
    let reviewed = || {
        let mut run = tiles_at(CROWDED);
        run.keys([Key::Down, Key::Left, Key::Up]).keys([Key::V]).settle().keys([Key::Home]);
        run
    };
    let mut run = reviewed();
    run.click("Retry").expect("You played ↓ here");
    assert_eq!(run.shown_board().to_string(), CROWDED);
    assert_eq!(reviewed().click("Examine").shown_board().to_string(), CROWDED);

    let mut run = reviewed();
    run.keys([Key::Right]).click("Play on").expect("Moves 1").expect("with help");
    run.keys([Key::N]).expect("in 3 moves");
}

#[test]
fn a_small_board_gets_exact_hints_and_reviews_and_3x3_offers_them() {
    let mut small = run("2048 --size 2x3 --seed 1");
    small.keys([Key::H]).settle().expect("Exact").expect_no("%").expect_no("Solve");
    small.keys(ARROWS.repeat(30)).keys([Key::V]).settle().expect("Exact").expect("points lost");

    let mut run = run("2048 --size 3");
    run.keys([Key::H]).settle().expect("%").expect_no("Exact").click("Solve it exactly");
    run.send([]).expect("Solving this board").expect_no("%");
    // A board that no game reaches has no exact values, and claims none.
    tiles_at("4096 2 0/0 0 2").keys([Key::H]).settle().expect("%").expect_no("Exact");
}

#[test]
fn a_game_from_elsewhere_is_pasted_dropped_or_named_on_the_command_line() {
    let opened = |run: &mut Run| {
        run.expect("2,180");
        assert_eq!(run.tiles().board().to_string(), "2 0 0 4/0 8 0 0/16 32 2 0/256 64 4 2");
    };
    opened(run("2048").paste(SAVED_STATE));
    opened(run("2048").send([Event::File { name: "a.json".into(), bytes: SAVED_STATE.into() }]));
    let mut named = run("");
    named.add_file("a.json", SAVED_STATE);
    opened(&mut named.relaunch("/records/a.json"));

    let mut run = run("2048");
    run.paste("replay_ 1F").keys([Key::Z, Key::Y]);
    assert_eq!(run.relaunch("2048").tiles().board().to_string(), "0 0 0 2/0 0 0 4/0 2 0 0/0 0 0 0");
}
