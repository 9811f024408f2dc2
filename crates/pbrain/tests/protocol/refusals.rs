use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Manager, assert_move, assert_one_of, stones};

/// Black wins at l8, unless White has taken it.
const FOUR: &str = "h8g8i8a1j8a3k8";

#[test]
fn a_bad_command_gets_one_line_and_the_game_stands() {
    for (script, expected) in [
        ("dance", "UNKNOWN command dance"),
        ("DONE", "UNKNOWN command DONE"),
        ("START", "ERROR expected a size from 5 to 26"),
        ("START 4", "ERROR a board has from 5 to 26 lines"),
        ("START 1000", "ERROR expected a size"),
        ("RECTSTART 15,20", "ERROR the board must be square"),
        ("BEGIN", "ERROR BEGIN needs an empty board"),
        ("TURN", "ERROR expected x,y"),
        ("TURN 1,2,3", "ERROR expected x,y"),
        ("TURN 15,0", "ERROR 15,0 is off the board"),
        ("TURN -1,-1", "ERROR -1,-1 is off the board"),
        ("TURN 7,7", "ERROR h8 is occupied"),
        ("PLAY 7,7", "ERROR h8 is occupied"),
        ("TAKEBACK 0,0", "ERROR 0,0 has no stone"),
        ("BOARD/1,1,1/1,1,2/DONE", "ERROR b14 is given two stones"),
        ("YXBOARD/1,1,1/1,1,2/DONE", "ERROR b14 is given two stones"),
        ("BOARD/1,1,3/DONE", "ERROR dead points"),
        ("BOARD/1,1,1/1,99,2/DONE", "ERROR 1,99 is off the board"),
        ("YXBLOCK/11,7/20,20/DONE", "ERROR 20,20 is off the board"),
        ("YXNBEST 0", "ERROR expected a number of moves"),
        ("SWAP2BOARD/1,1/DONE", "ERROR SWAP2BOARD takes 0, 3 or 5 stones"),
        ("SWAP2BOARD/1,1/2,2/1,1/DONE", "ERROR b14 is occupied"),
        ("INFO timeout_turn soon/TURN 0,0", "ERROR INFO timeout_turn: expected a whole number"),
        ("INFO max_memory 1000/TURN 0,0", "ERROR INFO max_memory: expected 0, or"),
        ("INFO level 99/TURN 0,0", "ERROR INFO level: expected 0 to"),
    ] {
        let mut manager = Manager::started(0);
        let answer = manager.send(&format!("YXBOARD/{}/{script}", stones(FOUR)));
        assert!(answer.starts_with(expected) && !answer.contains('/'), "{script}: {answer}");
        assert_one_of(&manager.send("TURN 0,0"), &["l8"]);
    }
}

#[test]
fn nothing_is_played_before_start() {
    for script in
        ["BEGIN", "TURN 1,1", "BOARD/DONE", "RESTART", "TAKEBACK 1,1", "YXNBEST 2", "YXSHOWFORBID"]
    {
        assert_eq!(
            Manager::new().send(script),
            "ERROR there is no board: send START first",
            "{script}"
        );
    }
}

#[test]
fn info_and_an_idle_stop_get_no_answer() {
    let script = "INFO/INFO rule x/INFO folder C:\\My Games/INFO evaluate 1,1/INFO unheard_of/YXSTOP/YXHASHCLEAR// ";
    assert_eq!(Manager::new().send(script), "");
}

#[test]
fn no_move_is_played_until_an_unknown_rule_is_replaced() {
    let mut manager = Manager::started(3);
    for _ in 0..2 {
        assert_eq!(
            manager.send("BEGIN"),
            "ERROR INFO rule: expected 0, 1, 2, 4, 5, 8 or 9, not \"3\""
        );
    }
    assert_move(&manager.send("INFO rule 1/BEGIN"), 15, &[]);
}

#[test]
fn a_full_board_has_no_move() {
    let stones: String =
        (0..25).map(|i| format!("{},{},{}/", i % 5, i / 5, 1 + (i % 5 / 2 + i / 5) % 2)).collect();
    assert_eq!(
        Manager::new().send(&format!("START 5/BOARD/{stones}DONE")),
        "OK/ERROR the board is full"
    );
}

fn any_line() -> impl Strategy<Value = String> {
    prop_oneof![
        "(TURN|TAKEBACK|PLAY) -?[0-6],[0-6]",
        "[0-6],[0-6](,[1-3])?",
        "(YX|SWAP2)?BOARD|YXBLOCK(UNDO|RESET)?|DONE|DONE|BEGIN|RESTART|YXSHOWFORBID|YXSTOP|ABOUT",
        "(START|YXNBEST) [4-7]",
        "INFO (rule|level|seed|max_depth|thread_num|hash_size|time_left|timeout_match) -?[0-9]",
        "[^/]{0,12}",
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn only_lines_of_the_protocol_ever_come_out(lines in proptest::collection::vec(any_line(), 0..80)) {
        let mut manager = Manager::new();
        manager.send("START 6/INFO max_node 50/INFO hash_size 64");
        for line in lines {
            for answer in manager.send(&line).split_terminator('/') {
                let known = ["ERROR ", "UNKNOWN ", "FORBID ", "name="].iter().any(|word| answer.starts_with(word));
                if !known && answer != "OK" && answer != "SWAP" {
                    answer.split(' ').for_each(|point| assert_move(point, 7, &[]));
                }
                prop_assert!(!answer.contains(char::is_control));
            }
        }
    }
}
