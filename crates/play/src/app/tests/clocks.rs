use super::*;

fn blitz(side: &str) -> Run {
    let mut run = run("gomoku --level 1");
    run.click("New game").click(side).click("1+2").click("Start");
    run
}

#[test]
fn the_clock_starts_with_the_first_stone_and_a_flag_loses() {
    let mut run = blitz("Two players");
    run.wait(90_000).expect("1:00 Player 1").points("h8").expect("1:02 Player 1");
    run.wait(55_000).expect("0:04.9 Player 2").points("i9").wait(63_000);
    run.expect("White wins").expect("Black ran out of time.");
    assert_eq!(run.points("a1").duel().moves().len(), 2);

    let mut run = run.relaunch("gomoku");
    run.expect("Black ran out of time.").click("Analysis").expect("0–1");
    run.keys([Key::Escape]).click("Undo").expect("Black to play").expect("1:0");
}

#[test]
fn the_clocks_stand_still_on_another_screen_and_between_runs() {
    let mut run = blitz("Two players");
    run.points("h8")
        .wait(20_500)
        .click("Menu")
        .wait(600_000)
        .click("Gomoku")
        .expect("0:39 Player 2");
    run.relaunch("gomoku").expect("0:38 Player 2");
}

#[test]
fn the_computer_loses_no_time_while_no_frame_is_drawn() {
    let mut run = blitz("Black");
    run.points("h8").wait(600_000);
    while run.duel().moves().len() < 2 {
        run.wait(100);
    }
    run.expect("Your turn").expect("1:02 Computer");
}

#[test]
fn a_person_accepts_or_declines_a_draw() {
    let mut run = two_players("h8");
    run.click("More")
        .click("Offer a draw")
        .expect("Player 2 offers a draw.")
        .click("Decline")
        .expect_no("offers");
    run.click("More").click("Offer a draw").click("Accept").expect("agreed to a draw");
    run.click("Undo").expect("White to play");
}

#[test]
fn the_computer_takes_a_draw_only_when_it_stands_worse() {
    for (moves, answer) in
        [("h8 a1 i8 a3 j8 o15", "agreed to a draw"), ("a1 h8 a3 i8 o15 j8", "declined")]
    {
        let mut run = study::opened(moves);
        run.click("Edit")
            .click("Play from here")
            .click("More")
            .click("Offer a draw")
            .expect(answer);
    }
}
