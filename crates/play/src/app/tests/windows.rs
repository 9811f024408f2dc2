//! Two windows on one folder of saves.

use super::*;

#[test]
fn neither_lowers_a_best_score() {
    let mut first = tiles_at("64 64 0/2 0 0/2 0 0");
    let mut second = Run::on(first.host.clone(), "2048");
    first.keys([Key::Left]).wait(1000);
    second.keys([Key::Down]).wait(1000).expect("Best 128");
    second.relaunch("2048").click("New game").expect("3×3 Original 128");
}

#[test]
fn each_keeps_only_the_latest_state_of_the_others_2048_game() {
    let mut first = run("2048 --seed 7 --size 8");
    let mut second = Run::on(first.host.clone(), "2048");
    for (one, other) in [(Key::Left, Key::Down), (Key::Right, Key::Up), (Key::Left, Key::Down)] {
        first.keys([one]).wait(300);
        second.keys([other]).wait(300).expect("Another window’s game");
    }
    let saved = second.saved("2048.json");
    let moves: Vec<_> = saved.split(' ').filter(|word| word.starts_with("moves=")).collect();
    assert_eq!(moves, ["moves=DUD", "moves=LRL"]);
}

#[test]
fn the_others_gomoku_game_can_be_taken_up() {
    let mut first = two_players("h8");
    let mut second = Run::on(first.host.clone(), "gomoku");
    first.points("a1").wait(1000);
    second.points("b2 c3").wait(1000);
    let mut third = second.relaunch("gomoku");
    assert_eq!(third.click("More").click("Renju 15×15 · Move 2").duel(), first.duel());
    third.click("More").expect("Move 3");
}

#[test]
fn each_keeps_the_others_settings() {
    let mut first = run("");
    let mut second = Run::on(first.host.clone(), "");
    first.click("Settings").click("Dark").wait(1000);
    let third = second.keys([Key::M]).wait(1000).host.clone();
    let third = Run::on(third, "");
    assert_eq!((third.app.theme(), third.app.cx.settings.muted), (&crate::ui::theme::DARK, true));
}

#[test]
fn solved_puzzles_add_up_even_through_a_failed_save() {
    let mut first = two_players(puzzles::SQUANDERED);
    first.click("Review").settle().click("Practise the missed wins (1)").settle().wait(1000);
    let mut second = Run::on(first.host.clone(), "");
    second.click("Puzzles").settle();
    let solve = |run: &mut Run| {
        run.points("g8").settle().points("f8").settle().points("k8").settle().wait(1000);
    };
    solve(&mut first);
    second.host.world.borrow_mut().read_only = true;
    solve(&mut second);
    second.wait(1000).keys([Key::Enter]).wait(1000).host.world.borrow_mut().read_only = false;
    assert!(second.app.may_close());
    second.relaunch("").click("Puzzles").expect("hint 2").expect("My missed wins (0)");
}

#[test]
fn both_go_on_saving_their_edits() {
    let mut first = run("");
    first.click("Analysis").points("a1").wait(1000);
    let mut second = Run::on(first.host.clone(), "");
    second.click("Analysis").points("b2").wait(1000);
    first.points("c3 d4").wait(1000).expect("kept under File");
    second.points("e5 f6").wait(1000);
    assert!(first.app.may_close() && second.app.may_close());

    let mut third = second.relaunch("");
    assert_eq!(third.click("Analysis").moves(), "a1b2e5f6");
    assert_eq!(third.click("File").click("Untitled · Move 3").moves(), "a1c3d4");
    third.click("File").expect("Untitled · Move 4").click("Discard");
    third.relaunch("").click("Analysis").click("File").expect_no("Untitled");
}

#[test]
fn a_best_score_shows_in_the_other_window_and_so_does_its_withdrawal() {
    let mut first = tiles_at("64 64 0/2 0 0/2 0 0");
    let mut second = Run::on(first.host.clone(), "2048");
    first.keys([Key::Left]).wait(1000);
    second.settle().send([Event::Outside]).wait(1000).expect("Best 128");
    first.keys([Key::H]).settle().wait(1000);
    second.send([Event::Outside]).wait(1000).expect("Best 0");
}

#[test]
fn what_a_newer_version_saves_meanwhile_is_kept() {
    let (mut run, newer) = (run("2048 --seed 7 --size 8"), r#"{"version": 3}"#);
    run.host.world.borrow_mut().saves.insert("2048.json".into(), newer.into());
    run.keys([Key::Left]).wait(1000).expect("format 3");
    assert_eq!(run.saved("2048.json.aside"), newer);
}
