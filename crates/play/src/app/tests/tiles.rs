use board2048::{Direction, Game, Rules};

use super::*;

const ROUND: [Key; 4] = [Key::Left, Key::S, Key::D, Key::Up];

#[test]
fn no_key_of_a_burst_is_lost() {
    let mut expected = Game::new(Rules::default(), 7);
    for direction in [Direction::Left, Direction::Down, Direction::Right, Direction::Up].repeat(10)
    {
        let _ = expected.play(direction);
    }
    assert_eq!(run("2048 --seed 7").keys(ROUND.repeat(10)).tiles(), &expected);
}

#[test]
fn a_key_with_a_modifier_does_not_slide() {
    let mut run = run("2048 --seed 7");
    run.keys(ROUND.map(Chord::ctrl)).keys(ROUND.map(Chord::shift));
    assert!(run.tiles().moves().is_empty());
}

#[test]
fn a_win_pauses_the_game_and_is_announced_once() {
    let mut run = tiles_at("1024 1024 0 0/0 0 0 0/0 0 0 0/1024 1024 0 0");
    run.keys([Key::Left, Key::Down]).expect("+4096").settle().expect("You made 2048!");
    assert_eq!(run.tiles().moves().len(), 1);
    run.click("Keep going").keys([Key::Right]);
    run.relaunch("2048").settle().expect("Moves 2").expect_no("You made");
}

#[test]
fn a_move_that_wins_and_loses_reports_both_and_can_be_undone() {
    let mut run = tiles_at("1024 1024 8 16/8 16 32 64/16 32 64 128/32 64 128 256");
    run.keys([Key::Left]).settle().expect("Game over").expect("You made 2048!");
    run.keys([Key::Z]).settle().expect_no("Game over").expect("Score 0");
}

#[test]
fn undo_brings_back_a_restarted_game_even_after_a_relaunch() {
    let mut run = run("2048 --seed 7");
    let played = run.keys(ROUND).tiles().clone();
    run.keys([Key::R, Key::R]).expect("Moves 0");
    assert_eq!(run.relaunch("2048").keys([Key::Z]).tiles(), &played);
}

#[test]
fn each_size_and_preset_has_its_own_best_score() {
    let mut run = tiles_at("64 64 0/0 0 0/0 0 0");
    run.keys([Key::Left, Key::R]).settle().expect("Score 0 Best 128");
    run.click("New game").click("One in eight").click("Start").expect("Best 0");
    run.relaunch("2048 --preset original").expect("Best 128");
}

#[test]
fn an_invitation_and_a_replay_carry_a_game_to_someone_else() {
    let mut first = run("2048 --seed 99 --size 3x5 --preset one-in-eight");
    first.keys(ROUND.repeat(3)).click("Share").click("Copy invitation");
    assert_eq!(run("2048").paste(&first.clipboard()).keys(ROUND.repeat(3)).tiles(), first.tiles());
    first.click("Copy replay");
    assert_eq!(
        run("2048").paste(&first.clipboard()).keys([Key::Z, Key::Y]).expect("Best 0").tiles(),
        first.tiles()
    );
    run("2048").paste("hello").expect("not a 2048 replay");
}

#[test]
fn a_seed_can_be_typed() {
    let mut run = run("2048");
    run.click("Share").click("Play a seed").send("4x2".chars().map(Event::Char));
    run.keys([Key::Left, Key::Backspace, Key::Enter]).expect("Seed 42");
}

#[test]
fn the_same_command_resumes_the_game() {
    let mut run = run("2048 --seed 7 --size 5");
    let played = run.keys(ROUND).tiles().clone();
    assert_eq!(run.relaunch("2048 --seed 7 --size 5").tiles(), &played);
}
