//! Exchanges as Yixin-Board holds them. It writes each point with its row first.

use gomoku_core::{Choice, Game, OpeningRule, Point, Rules};

use crate::Manager;

/// Its greeting and its usual settings, which always include a depth.
fn greeted(rule: u8) -> Manager {
    let mut manager = Manager::new();
    assert_eq!(manager.send("yxshowinfo"), "");
    assert_eq!(
        manager.messages,
        ["MESSAGE INFO MAX_THREAD_NUM 1", "MESSAGE INFO MAX_HASH_SIZE 23"]
    );
    let settings = "INFO timeout_turn 2000000/INFO timeout_match 100000000/INFO max_depth 225";
    let start = format!("{settings}/INFO max_node 3000/INFO rule {rule}/start 15 15");
    assert_eq!(manager.send(&start), "OK");
    assert!(manager.messages.is_empty(), "{:?}", manager.messages);
    manager
}

fn row_first(point: &str) -> String {
    let point: Point = point.parse().unwrap();
    format!("{},{}", 14 - point.row(), point.column())
}

/// The lines that follow `board` or `yxboard`.
fn stones(moves: &str) -> String {
    let moves: Vec<_> = moves.split(' ').collect();
    let line = |(index, point)| format!("{},{}/", row_first(point), 1 + (moves.len() - index) % 2);
    moves.iter().copied().enumerate().map(line).collect::<String>() + "done"
}

impl Manager {
    /// The rest of each message that begins with these words.
    fn said(&self, start: &str) -> Vec<&str> {
        let start = format!("MESSAGE {start} ");
        self.messages.iter().filter_map(|message| message.strip_prefix(&start)).collect()
    }
}

/// Reads the `row column` at the start of a message about an opening.
fn point_in(text: &str) -> Point {
    let mut numbers = text.split(' ').map(|word| word.parse::<u8>().unwrap());
    let row = 14 - numbers.next().unwrap();
    Point::new(numbers.next().unwrap(), row).unwrap()
}

#[test]
fn analysis_names_the_points_that_the_board_shows_and_marks_the_best() {
    let mut manager = greeted(2);
    let answer = manager.send(&format!("board/{}", stones("c3 b3 d3 o15 e3 o13 f3")));
    assert_eq!(answer, row_first("g3"));
    assert_eq!(manager.said("REALTIME BEST"), [answer]);
    assert!(manager.said("REALTIME PV")[0].starts_with("g3"));
    assert!(manager.said("depth")[0].contains(" line g3"));
    assert!(manager.said("REALTIME VAL")[0].parse::<i32>().is_ok());
}

#[test]
fn the_table_outlives_start_although_a_depth_is_set() {
    let mut manager = greeted(0);
    let mut nodes = |before: &str| {
        let board = stones("h8 i9 j8 h9");
        manager
            .send(&format!("INFO max_node -1/INFO max_depth 6/{before}start 15 15/board/{board}"));
        let summary = manager.said("depth").pop().unwrap();
        summary.split(' ').nth(4).unwrap().parse::<u64>().unwrap()
    };
    let fresh = nodes("");
    assert!(nodes("") < fresh);
    assert_eq!(nodes("yxhashclear/"), fresh);
}

#[test]
fn a_search_for_defences_marks_every_move_that_loses() {
    let mut manager = greeted(0);
    let board = stones("h8 a1 i8 a15 j8");
    let answer = manager.send(&format!("INFO max_node 50000/yxboard/{board}/yxsearchdefend"));
    let defences = ["g8", "k8"].map(row_first);
    let losses = manager.said("REALTIME LOSE");
    assert!(defences.contains(&answer), "{answer}");
    assert!(losses.contains(&row_first("c12").as_str()) && !losses.contains(&answer.as_str()));
}

#[test]
fn a_balancing_move_scores_nearest_to_the_wish() {
    let score = |wish: i32| {
        let mut manager = greeted(0);
        manager
            .send(&format!("INFO max_node 60000/yxboard/{}/yxbalanceone {wish}", stones("h8 a1")));
        manager.said("REALTIME VAL").pop().unwrap().parse::<i32>().unwrap()
    };
    assert!(score(150) < score(100_000));
    assert!(score(-100_000) <= score(150));
}

#[test]
fn swap2_is_played_step_by_step() {
    let mut manager = greeted(1);
    assert_eq!(manager.send("yxswap2step1"), "");
    let opened =
        ["MOVE1", "MOVE2", "MOVE3"].map(|name| point_in(manager.said(&format!("SWAP2 {name}"))[0]));
    assert!(Game::from_moves(Rules::standard(), opened).is_ok());

    manager.send(&format!("yxboard/{}/yxswap2step2", stones("h8 a15 i7")));
    assert_eq!(manager.said("SWAP2 SWAP1"), ["YES"]);
    manager.send(&format!("yxboard/{}/yxswap2step3", stones("a15 h8 o1 i8 o15")));
    assert_eq!(manager.said("SWAP2 SWAP2"), ["NO"]);
}

#[test]
fn every_step_of_soosyrv_is_answered_legally() {
    let mut manager = greeted(2);
    let mut game = Game::with_opening(Rules::renju(), OpeningRule::Soosyrv8).unwrap();
    let list = |game: &Game| {
        let played = game.moves().iter().filter_map(|played| played.point());
        let points = played.chain(game.offers().iter().copied());
        points.map(|point| row_first(&point.to_string()) + "/").collect::<String>() + "done"
    };
    let swap = |manager: &Manager, which: &str| match manager.said(which)[..] {
        ["YES"] => Choice::Swap,
        ["NO"] => Choice::Keep,
        ref other => panic!("{other:?}"),
    };

    manager.send("yxsoosorvstep1");
    for name in ["MOVE1", "MOVE2", "MOVE3"] {
        game.play(point_in(manager.said(&format!("SOOSORV {name}"))[0])).unwrap();
    }
    manager.send(&format!("yxsoosorvstep2/{}", list(&game)));
    game.act(swap(&manager, "SOOSORV SWAP1")).unwrap();

    manager.send(&format!("yxsoosorvstep3/{}", list(&game)));
    let fourth = manager.said("SOOSORV MOVE4")[0];
    let count: u8 = fourth.rsplit(' ').next().unwrap().parse().unwrap();
    game.play(point_in(fourth)).unwrap();
    game.act(gomoku_core::Action::Declare(count)).unwrap();
    manager.send(&format!("yxsoosorvstep4 {count}/{}", list(&game)));
    game.act(swap(&manager, "SOOSORV SWAP2")).unwrap();

    manager.send(&format!("yxsoosorvstep5 {count}/{}", list(&game)));
    let ["REFRESH", offers @ .., "DONE"] = &manager.said("SOOSORV MOVE5")[..] else { panic!() };
    for offer in offers {
        game.act(gomoku_core::Action::Offer(point_in(offer))).unwrap();
    }
    manager.send(&format!("yxsoosorvstep6/{}", list(&game)));
    game.play(point_in(manager.said("SOOSORV MOVE5C")[0])).unwrap();
    assert_eq!((game.moves().len(), game.opening_step()), (5, None));
}

#[test]
fn outside_this_dialect_rule_2_is_renju_with_a_warning() {
    let mut manager = Manager::new();
    assert_eq!(manager.send("START 15/INFO rule 2"), "OK");
    assert!(manager.messages[0].contains("played as renju"), "{:?}", manager.messages);
}
