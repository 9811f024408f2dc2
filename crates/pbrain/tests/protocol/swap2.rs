use std::time::Duration;

use crate::{Manager, assert_move, assert_one_of};

#[test]
fn an_empty_board_gets_three_stones_that_vary_with_the_seed() {
    let open = |seed| Manager::started(1).send(&format!("INFO seed {seed}/SWAP2BOARD/DONE"));
    let answer = open(1);
    let points: Vec<&str> = answer.split(' ').collect();
    assert_eq!(points.len(), 3, "{answer}");
    (0..3).for_each(|index| assert_move(points[index], 15, &points[..index]));
    assert_eq!(answer, open(1));
    assert_ne!(answer, open(2));

    let mut unseeded = Manager::started(1);
    assert_ne!(unseeded.send("RESTART/SWAP2BOARD/DONE"), unseeded.send("RESTART/SWAP2BOARD/DONE"));
}

#[test]
fn swap_always_means_taking_black() {
    for stones in ["7,7/0,0/8,8", "7,7/0,0/8,8/14,0/7,8"] {
        assert_eq!(
            Manager::started(1).send(&format!("SWAP2BOARD/{stones}/DONE")),
            "SWAP",
            "{stones}"
        );
    }
}

#[test]
fn taking_white_is_answered_with_a_move_and_play_goes_on() {
    let mut manager = Manager::started(1);
    assert_move(&manager.send("SWAP2BOARD/0,0/7,7/14,14/DONE"), 15, &["0,0", "7,7", "14,14"]);
    assert_move(
        &manager.send("SWAP2BOARD/0,0/7,7/14,14/8,7/14,0/DONE"),
        15,
        &["0,0", "7,7", "14,14", "8,7", "14,0"],
    );
    assert!(manager.send("TURN 8,7").starts_with("ERROR"));
    assert_one_of(&manager.send("BOARD/7,7,1/8,7,1/9,7,1/10,7,1/6,7,2/DONE"), &["l8"]);
}

#[test]
fn all_the_steps_of_an_answer_share_one_moves_time() {
    for stones in ["", "7,7/8,7/2,11", "7,7/8,7/2,11/3,3/12,12"] {
        let mut manager = Manager::new();
        let answer =
            manager.send(&format!("START 15/INFO timeout_turn 50/SWAP2BOARD/{stones}/DONE"));
        assert!(
            !answer.contains("ERROR") && manager.elapsed < Duration::from_millis(50),
            "{answer}"
        );
    }
}
