use std::time::Duration;

use gomocup::{Command, Coordinate};
use gomoku_core::{Game, Level, Rule, Rules};

use crate::{Manager, assert_move, assert_one_of, at, stones};

/// Black's only block, g7, is a foul under renju.
const FORCED_FOUL: &str = "h8g6f6g5f7g4h7g3g2a1";
const MIDDLE_GAME: &str = "h8h7i9k7i8f9g7f6";

#[test]
fn every_rule_plays_a_whole_legal_game_on_small_and_large_boards() {
    for (rule, size) in
        Rule::ALL.iter().copied().flat_map(|rule| [5, 15, 26].map(|size| (rule, size)))
    {
        let mut game = Game::new(Rules::new(rule, size).unwrap());
        let mut managers = [Manager::new(), Manager::new()];
        let setup = format!("START {size}/{}/INFO max_node 100", Command::rule(rule).unwrap());
        assert_eq!(managers.each_mut().map(|manager| manager.send(&setup)), ["OK", "OK"]);
        let mut request = "BEGIN".to_owned();
        while game.outcome().is_none() {
            let answer: Coordinate =
                managers[game.moves().len() % 2].send(&request).parse().unwrap();
            let point = answer.point(size).unwrap();
            assert!(
                game.is_legal(point) || game.legal_points().next().is_none(),
                "{rule} {size}: {point}"
            );
            game.play(point).unwrap();
            request = format!("TURN {answer}");
        }
    }
}

#[test]
fn a_board_in_lower_case_is_answered_in_time() {
    let mut manager = Manager::new();
    let taken = ["7,7", "6,6", "6,7", "7,8", "5,7", "8,7", "4,7", "3,7", "4,6"];
    let answer = manager.send(
        "start 15/info timeout_turn 200/info rule 0/board/7,7,2/6,6,1/6,7,2/7,8,1/5,7,2/8,7,1/4,7,2/3,7,1/4,6,2/done",
    );
    assert_move(answer.strip_prefix("OK/").unwrap(), 15, &taken);
    assert!(manager.elapsed < Duration::from_millis(200));
}

#[test]
fn settings_before_start_survive_it() {
    let mut manager = Manager::new();
    let answer = manager
        .send("INFO timeout_turn 50/INFO caution_factor 4/INFO rule 4/start 15 15/BOARD/DONE");
    assert_move(answer.strip_prefix("OK/").unwrap(), 15, &[]);
    assert_eq!(
        manager.send(&format!("start 15 15/RESTART/YXBOARD/{}/YXSHOWFORBID", stones(FORCED_FOUL))),
        "OK/OK/FORBID 0608."
    );
    manager.send(&format!("BOARD/{}", stones(MIDDLE_GAME)));
    assert!(manager.elapsed < Duration::from_millis(50));
}

#[test]
fn the_smaller_of_the_two_clocks_rules() {
    for (infos, limit) in [
        ("INFO timeout_turn 30000/INFO timeout_match 180000/INFO time_left 400", 100),
        ("INFO timeout_turn 20/INFO timeout_match 180000/INFO time_left 180000", 15),
        ("INFO timeout_turn 0", 2),
        ("INFO timeout_match 1000/INFO time_left -20", 2),
    ] {
        let mut manager = Manager::new();
        let answer = manager.send(&format!("START 20/{infos}/TURN 10,10"));
        assert_move(answer.strip_prefix("OK/").unwrap(), 20, &["10,10"]);
        assert!(manager.elapsed <= Duration::from_millis(limit), "{infos}: {:?}", manager.elapsed);
    }
}

#[test]
fn with_no_time_at_all_a_five_is_still_made_or_blocked() {
    for moves in ["h8g8i8a1j8a3k8a5", "h8g8i8a1j8a3k8"] {
        assert_one_of(
            &Manager::started(0).send(&format!("INFO timeout_turn 0/BOARD/{}", stones(moves))),
            &["l8"],
        );
    }
}

#[test]
fn fouls_are_listed_under_either_code_for_renju_when_black_is_to_move() {
    let show = |rule, moves: &str| {
        Manager::started(rule).send(&format!("YXBOARD/{}/YXSHOWFORBID", stones(moves)))
    };
    assert_eq!(
        [4, 2, 0].map(|rule| show(rule, FORCED_FOUL)),
        ["FORBID 0608.", "FORBID 0608.", "FORBID ."]
    );
    assert_eq!(show(4, &format!("{FORCED_FOUL}o15")), "FORBID .");
}

#[test]
fn the_counts_give_the_colour_whatever_the_order() {
    let own_then_other = "7,7,1/5,9,1/5,8,1/7,8,1/6,13,1/6,9,2/6,10,2/6,11,2/6,12,2/0,14,2";
    let reversed = own_then_other.rsplit('/').collect::<Vec<_>>().join("/");
    for stones in [own_then_other, &reversed] {
        // As Black the engine must not block at g7; as White it must.
        assert_move(&Manager::started(4).send(&format!("BOARD/{stones}/DONE")), 15, &[&at("g7")]);
        assert_one_of(&Manager::started(4).send(&format!("BOARD/{stones}/14,0,2/DONE")), &["g7"]);
        assert_one_of(
            &Manager::started(4).send(&format!("YXBOARD/{stones}/DONE/TURN 14,0")),
            &["g7"],
        );
    }
}

#[test]
fn a_set_up_position_may_have_any_counts() {
    let answer = Manager::started(0).send("BOARD/0,14,2/7,7,1/8,7,1/9,7,1/10,7,1/DONE");
    assert_one_of(&answer, &["g8", "l8"]);
}

#[test]
fn an_opening_in_a_corner_is_answered_there() {
    assert_one_of(
        &Manager::started(1).send(&format!("BOARD/{}", stones("a1o15a2o13a3o11a4"))),
        &["a5"],
    );
}

#[test]
fn a_lost_game_still_gets_a_vacant_point() {
    let answer = Manager::started(0).send(&format!("BOARD/{}", stones("h8h9i8i9j8j9k8k9l8")));
    assert_move(&answer, 15, &["7,7", "8,7", "9,7", "10,7", "11,7", "7,6", "8,6", "9,6", "10,6"]);
}

#[test]
fn stones_are_taken_back_in_either_order() {
    for order in [["l8", "k8"], ["k8", "l8"]] {
        let mut manager = Manager::started(0);
        assert_one_of(&manager.send(&format!("BOARD/{}", stones("h8g8i8a1j8a3k8"))), &["l8"]);
        assert_eq!(
            order.map(|point| manager.send(&format!("TAKEBACK {}", at(point)))),
            ["OK", "OK"]
        );
        assert_one_of(&manager.send(&format!("TURN {}", at("l8"))), &["k8"]);
    }
}

#[test]
fn play_places_the_engines_stone() {
    let mut manager = Manager::started(0);
    assert_eq!(
        manager.send(&format!("YXBOARD/{}/PLAY {}", stones("h8g8i8a1j8a3"), at("k8"))),
        at("k8")
    );
    assert_one_of(&manager.send("TURN 0,0"), &["l8"]);
}

#[test]
fn blocked_points_are_left_out_until_they_are_lifted() {
    let mut manager = Manager::started(0);
    let board = format!("BOARD/{}", stones("h8a1i8a3j8a5k8a7"));
    let [left, right] = ["g8", "l8"].map(at);
    assert_eq!(
        manager.send(&format!("YXBLOCK/{left}/DONE/START 15/{board}")),
        format!("OK/{right}")
    );
    assert_move(&manager.send(&format!("YXBLOCK/{right}/DONE/{board}")), 15, &[&left, &right]);
    assert_eq!(manager.send(&format!("YXBLOCKUNDO/{left}/DONE/{board}")), left);
    assert_eq!(manager.send(&format!("YXBLOCKRESET/YXBLOCK/{left}/DONE/{board}")), right);

    let everywhere: String =
        (0..225).map(|index| format!("{},{}/", index % 15, index / 15)).collect();
    assert_move(&manager.send(&format!("YXBLOCK/{everywhere}DONE/BOARD/7,7,2/DONE")), 15, &["7,7"]);
}

#[test]
fn several_best_moves_come_as_messages_before_one_move() {
    let mut manager = Manager::started(0);
    let answer =
        manager.send(&format!("INFO max_node 20000/YXBOARD/{}/YXNBEST 3", stones("h8i9j8h9")));
    let [.., first, second, third, summary] = &manager.messages[..] else {
        panic!("{:?}", manager.messages)
    };
    let head =
        |message: &String| at(message.split_once(" line ").unwrap().1.split(' ').next().unwrap());
    let [a, b, c] = [first, second, third].map(head);
    assert!(first.starts_with("MESSAGE (1) score ") && third.starts_with("MESSAGE (3) score "));
    assert!(a != b && b != c && a != c);
    assert_eq!([&a, &head(summary)], [&answer; 2]);
    assert!([" depth ", " score ", " nodes ", " time "].iter().all(|word| summary.contains(word)));
}

#[test]
fn a_search_limited_by_nodes_or_depth_repeats_in_a_new_game_or_after_the_hash_is_cleared() {
    for limit in ["INFO max_node 3000", "INFO max_node -1/INFO max_depth 4"] {
        let mut manager = Manager::started(0);
        let mut search = |before| {
            (
                manager.send(&format!("{before}/BOARD/{}", stones("h8i9j8h9"))),
                manager.messages.clone(),
            )
        };
        let (answer, messages) = search(limit);
        assert_eq!(search("YXHASHCLEAR"), (answer.clone(), messages.clone()));
        assert_eq!(search("RESTART"), (format!("OK/{answer}"), messages));
    }
}

#[test]
fn a_level_plays_by_its_seed() {
    let level = Level::ALL[0].number();
    let play = |seed| {
        Manager::new().send(&format!(
            "START 15/INFO level {level}/INFO seed {seed}/BOARD/{}",
            stones("h8i9j8")
        ))
    };
    assert_eq!(play(1), play(1));
    assert!((2..20).any(|seed| play(seed) != play(1)));
}
