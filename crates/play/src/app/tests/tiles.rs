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
fn holding_undo_loses_no_game() {
    let mut run = run("2048 --seed 7");
    let first = run.keys(ROUND).tiles().clone();
    let second = run.keys([Key::R]).keys(ROUND).tiles().clone();
    assert_eq!(run.keys([Key::Z; 20]).keys([Key::Y; 20]).tiles(), &second);
    assert_eq!(run.keys([Key::Z; 20]).keys([Key::R, Key::Z]).keys([Key::Y; 20]).tiles(), &second);
    let label = format!("{} points", first.score());
    run.keys([Key::N]).expect(&label);
}

#[test]
fn the_last_three_games_can_be_taken_up_again() {
    let mut run = run("2048 --size 8");
    for moves in 1..=4 {
        run.keys([Key::Left, Key::Right].into_iter().cycle().take(moves)).keys([Key::R]);
    }
    let mut run = run.relaunch("2048");
    run.keys([Key::N]).expect("in 4 moves").expect("in 3 moves").expect_no("in 1 move");
    let controls = &run.app.scene.controls;
    let oldest = controls.iter().find(|control| control.label.ends_with("in 2 moves")).unwrap();
    run.click_at(oldest.rect.center()).expect("Moves 2");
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
fn a_pasted_board_outlasts_a_restart_and_has_no_seed_to_share() {
    const BOARD: &str = "2 0 0 4/0 8 0 0/16 32 2 0/256 64 4 2";
    let mut run = run("2048");
    run.paste(BOARD).expect_no("Seed").keys([Key::R]).expect("Seed").keys([Key::Z]);
    assert_eq!(run.tiles().board().to_string(), BOARD);
    run.click("Share").expect_no("Seed");
}

#[test]
fn a_seed_can_be_typed() {
    let mut run = run("2048");
    run.click("Share").click("Play a seed").type_text("4x2");
    run.keys([Key::Left, Key::Backspace, Key::Enter]).expect("Seed 42");
}

#[test]
fn the_same_command_resumes_the_game() {
    let mut run = run("2048 --seed 7 --size 5");
    let played = run.keys(ROUND).tiles().clone();
    assert_eq!(run.relaunch("2048 --seed 7 --size 5").tiles(), &played);
}

#[test]
fn a_hint_shows_all_four_moves_for_one_turn_and_rules_out_a_record() {
    let mut run = tiles_at("64 64 2 4/0 0 0 0/0 0 0 0/0 0 0 0");
    run.click("Hint").settle().expect("↑ –");
    assert_eq!(run.app.scene.texts().filter(|text| text.ends_with('%')).count(), 3);
    run.keys([Key::Left]).settle().expect_no("%").expect("128 Best 0");
    let mut run = run.relaunch("2048");
    run.keys([Key::Z, Key::Left]).settle().expect("(with help) 128 Best 0");
    assert!(!run.keys([Key::R]).text().contains("with help"));
}

#[test]
fn autoplay_keeps_its_speed_and_a_key_takes_over() {
    let mut run = run("2048 --seed 3");
    run.keys([Key::P, Key::Minus, Key::Minus, Key::Minus]).expect("1 a second");
    for _ in 0..50 {
        run.wait(100);
    }
    assert!((4..=6).contains(&run.tiles().moves().len()), "{}", run.text());
    run.keys([Key::Equal; 5]).expect("Full speed");
    let moves = run.keys(ROUND).tiles().moves().len();
    assert_eq!(run.settle().tiles().moves().len(), moves);
}

#[test]
fn autoplay_plays_past_the_win_to_the_end() {
    let mut run = run("2048 --seed 3 --size 2x3");
    run.keys([Key::P, Key::Equal, Key::Equal, Key::Equal])
        .settle()
        .expect("Game over")
        .expect("Best 0");
    assert!(run.tiles().score() > 100);
}

#[test]
fn a_replay_scrubs_without_touching_the_game() {
    let mut run = run("2048 --seed 7 --size 8");
    let played = run.keys(ROUND.repeat(5)).tiles().clone();
    run.click("Replay").expect("20 / 20").click("Moves").expect("10 / 20");
    run.keys([Key::Left])
        .expect("9 / 20")
        .keys([Key::Home])
        .expect("Score 0")
        .keys([Key::Space])
        .settle()
        .expect("20 / 20");
    assert_eq!(run.keys([Key::Home, Key::Escape]).tiles(), &played);
}

#[test]
fn the_review_names_the_costliest_move_and_a_better_one() {
    let mut run = run("2048 --seed 1 --size 3");
    run.keys(ROUND.repeat(40))
        .settle()
        .click("Review")
        .settle()
        .expect("Costliest moves")
        .expect(", better ")
        .expect("Down to luck");
    let first = run
        .app
        .scene
        .controls
        .iter()
        .find(|control| control.label.starts_with("Move "))
        .unwrap()
        .label
        .clone();
    let before: usize = first["Move ".len()..].parse::<usize>().unwrap() - 1;
    run.click(&first).expect(&format!("{before} / ")).expect("↑");
}

#[test]
fn one_move_is_not_called_moves() {
    let mut run = run("2048 --seed 7 --size 8");
    run.keys([Key::Left, Key::R, Key::N]).expect("in 1 move").expect_no("1 moves");
}

#[test]
fn a_finished_game_makes_way_first_and_an_unfinished_one_not_without_a_word() {
    let mut run = run("2048 --seed 7 --size 2");
    let unfinished = |run: &mut Run| _ = run.keys([Key::Left, Key::Right]).keys([Key::R]).wait(300);
    unfinished(&mut run);
    run.keys(ROUND.repeat(50)).expect("Game over").keys([Key::R]);
    for _ in 0..2 {
        unfinished(&mut run);
        run.expect_no("is gone");
    }
    assert!(run.saved("2048.json").contains("seed=7 "));
    unfinished(&mut run);
    run.expect("the oldest unfinished one is gone");
}

#[test]
fn help_in_mid_game_takes_back_the_best_score_that_the_game_had_set() {
    for help in [&[Key::H][..], &[Key::V], &[Key::P]] {
        let round = tiles_at("64 64 0/0 0 0/0 0 0").host;
        round.world.borrow_mut().saves.insert(
            "scores.json".into(),
            br#"{"version": 1, "best": {"3x3 original": 20}}"#.into(),
        );
        let mut run = Run::on(round, "2048");
        run.keys([Key::Left]).expect("Best 128");
        let mut run = run.relaunch("2048");
        run.keys(help.iter().copied());
        for _ in 0..200 {
            run.send([]);
        }
        run.relaunch("2048").keys([Key::Z]).keys(ROUND).expect("(with help)").expect("Best 20");
    }
}

#[test]
fn a_finished_game_keeps_its_best_score_but_cannot_raise_it_after_a_review() {
    let mut run = run("2048 --seed 1 --size 3");
    let best = format!("Best {} ", run.keys(ROUND.repeat(40)).tiles().score());
    run.keys([Key::V])
        .settle()
        .keys([Key::Escape])
        .keys([Key::Z; 9])
        .expect("(with help)")
        .expect(&best);
}

#[test]
fn the_seed_that_is_shown_carries_the_size_and_the_preset() {
    let mut first = run("2048 --seed 99 --size 3x5 --preset one-in-eight");
    first.expect("Seed 99 3x5 one-in-eight");
    let mut second = run("2048 --size 8");
    second.click("Share").click("Play a seed").enter("99 3x5 one-in-eight");
    assert_eq!(second.tiles(), first.tiles());
    assert_eq!(second.paste("7").tiles(), run("2048 --seed 7").tiles());
}

#[test]
fn autoplay_waits_behind_the_settings() {
    let mut run = run("2048 --seed 3");
    let moves = run.keys([Key::P]).keys([Key::F2]).tiles().moves().len();
    assert_eq!(run.settle().tiles().moves().len(), moves);
    run.keys([Key::Escape]);
    assert!((0..50).any(|_| run.wait(200).tiles().moves().len() > moves));
}

#[test]
fn neither_the_end_of_the_game_nor_a_hint_covers_a_tile() {
    for size in [PHONE, DESKTOP] {
        for (board, keys) in [("2 4/4 2", &[][..]), ("2 4/0 2", &[Key::H])] {
            let mut run = tiles_at(board);
            run.size = size;
            run.keys(keys.iter().copied()).settle();
            let area = run.place("Board");
            let on_board = |shape: &&crate::ui::Shape| matches!(shape, crate::ui::Shape::Text { at, .. } if area.contains(*at));
            assert_eq!(
                run.app.scene.shapes.iter().filter(on_board).count(),
                run.tiles().board().tiles().count()
            );
            assert!(keys.is_empty() && run.shows("Play again") || run.text().contains("Exact"));
        }
    }
}

#[test]
fn a_failed_download_is_reported_can_be_retried_and_is_no_help() {
    let mut run = run("2048 --seed 7");
    run.send([Event::Weights(Vec::new())]).keys([Key::H]).settle();
    run.expect("could not be downloaded").expect_no("with help");
    run.click("Try again").settle().expect("%").expect("with help");
}
