use gomoku_core::{Colour, Player, format_moves};

use super::*;

#[test]
fn two_people_play_to_a_five() {
    let mut run = two_players("");
    run.points("h8 h9 i8 i9 j8 j9 k8 k8").expect("White to play");
    run.points("k9 l8 l9").expect("Black wins").expect("Black made a row from h8 to l8.");
    assert_eq!(run.duel().moves().len(), 9);
    run.click("Undo").expect("Black to play").click("Redo").expect("Black wins");
}

#[test]
fn a_forbidden_point_is_explained_and_loses_only_on_request() {
    let mut run = two_players("h8 g6 f6 g5 f7 g4 h7 g3");
    run.points("g7 g7").expect("g7 is forbidden: double three").expect("Open three: f7 g7 h7");
    assert_eq!(run.duel().moves().len(), 8);
    run.click("Play it and lose").expect("White wins").expect("forbidden point: g7");
}

#[test]
fn the_keyboard_places_stones() {
    let mut run = two_players("");
    run.keys([Key::Up, Key::Enter, Key::Up, Key::D, Key::Space]);
    assert_eq!(run.keys([Chord::ctrl(Key::C)]).clipboard(), "h8i9");
}

#[test]
fn undo_and_redo_take_the_computers_reply_along() {
    let mut run = run("gomoku --level 1");
    let played = run.points("h8 a1").settle().expect("Your turn").duel().clone();
    assert_eq!(played.moves().len(), 2, "a click out of turn is ignored");
    assert!(run.click("Undo").settle().duel().moves().is_empty());
    assert_eq!(run.click("Redo").settle().duel(), &played);
}

#[test]
fn undo_or_restart_while_the_computer_thinks_drops_its_move() {
    for interruption in [Key::Z, Key::R] {
        let mut run = run("gomoku --level 5");
        run.points("h8").expect("Thinking").keys([interruption]).settle().expect("Your turn");
        assert!(run.duel().moves().is_empty());
    }
}

#[test]
fn holding_undo_loses_no_game() {
    let mut run = two_players("h8 i9");
    let second = run.keys([Key::R]).points("a1 b2 c3").duel().clone();
    assert_eq!(run.keys([Key::Z; 9]).keys([Key::Y; 9]).duel(), &second);
}

#[test]
fn the_computer_can_play_black_and_its_first_move_stays() {
    let mut run = run("gomoku --level 1");
    run.click("New game")
        .click("White")
        .click("19")
        .click("Start")
        .settle()
        .expect("You are White");
    run.keys([Key::Z]);
    assert_eq!((run.duel().moves().len(), run.duel().rules().size()), (1, 19));
}

#[test]
fn a_seed_fixes_the_computers_moves() {
    let game = |seed| {
        let mut run = run(&format!("gomoku --level 1 --seed {seed}"));
        for point in ["h8", "a1", "o1"] {
            run.points(point).settle();
        }
        format_moves(run.duel().moves())
    };
    assert_eq!(game(1), game(1));
    assert!((2..6).any(|seed| game(seed) != game(1)));
}

#[test]
fn a_hint_finds_the_five() {
    two_players("h8 g8 i8 a1 j8 a3 k8 a5").click("Hint").settle().expect("Try l8.");
}

#[test]
fn resigning_while_the_computer_thinks_loses_and_can_be_undone() {
    let mut run = run("gomoku --level 5");
    run.points("h8").click("More").click("Resign").expect("Black resigned.");
    assert_eq!(run.keys([Key::Z]).duel().moves().len(), 1);
}

#[test]
fn an_opening_rule_prompts_at_each_step_and_resumes() {
    let mut run = two_players("").relaunch("gomoku --opening yamaguchi");
    run.points("a1").expect("on the centre").points("h8").expect("central 3×3");
    run.points("h9 h7").expect("D8 Shogetsu").expect("Declare how many");
    run.click("2").expect("Player 2").click("Take Black").points("h6").expect("Offer 1 of 2");
    let mut run = run.relaunch("gomoku");
    run.points("g8 i8")
        .expect("i8 is the same offer as g8")
        .points("g9")
        .expect("from the 2 on offer");
    run.points("g9 a1");
    assert_eq!(format_moves(run.duel().moves()), "h8h9h7h6g9a1");
    assert_eq!(run.duel().player_of(Colour::Black), Player::Second);
}

#[test]
fn every_opening_rule_can_be_played_against_the_computer_from_either_seat() {
    for &rule in gomoku_core::OpeningRule::ALL {
        for seat in ["Black", "White"] {
            let mut run = run(&format!("gomoku --level 1 --opening {rule}"));
            run.click("New game").click(seat).click("Start");
            while run.settle().duel().opening_step().is_some() {
                let before = run.expect("Your turn").duel().actions().len();
                let options = run.duel().legal_actions();
                match options[options.len() / 2].point() {
                    Some(point) => run.points(&point.to_string()),
                    None => {
                        let answers = run
                            .app
                            .scene
                            .controls
                            .iter()
                            .filter(|control| control.region.is_some());
                        let answer = answers.map(|control| control.label.clone()).next().unwrap();
                        run.click(&answer)
                    }
                };
                assert!(run.duel().actions().len() > before, "{rule}: {}", run.text());
            }
            assert!(run.expect("Your turn").duel().moves().len() >= 3);
        }
    }
}

#[test]
fn no_choice_moves_the_buttons_of_the_new_game_dialog() {
    let mut run = run("gomoku");
    let start = run.click("New game").place("Start");
    for choice in ["Two players", "Freestyle", "Swap2", "Pro", "9", "Long Pro"] {
        assert_eq!(run.click(choice).place("Start"), start, "{choice}");
    }
}

#[test]
fn neither_a_hint_nor_an_openings_name_moves_the_buttons() {
    let mut run = two_players("");
    let undo = run.place("Undo");
    run.points("h8 h9 i9").keys([Key::H]).settle().expect("Try ").expect("Opening D4");
    assert_eq!(run.place("Undo"), undo);
}

#[test]
fn a_ghost_stone_follows_the_mouse_to_vacant_points() {
    let mut run = two_players("h8");
    let goban = Goban::new(run.place("Board"), 15);
    for (point, shown) in [("c3", true), ("h8", false)] {
        let place = goban.centre(point.parse().unwrap());
        let shapes = &run.send([Event::Move(place + 9.0)]).app.scene.shapes;
        let ghost = shapes.iter().find_map(|shape| match *shape {
            crate::ui::Shape::Stone { shade, centre, alpha, .. } if alpha < 1.0 => {
                Some((shade, centre))
            }
            _ => None,
        });
        assert_eq!(ghost, shown.then_some((crate::ui::theme::Shade::Light, place)));
    }
}
