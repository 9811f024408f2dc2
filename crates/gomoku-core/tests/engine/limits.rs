//! Limits, stepping, several lines and threads. Clocks here are made up, never real.

use std::time::Duration;

use gomoku_core::ThinkError;

use super::*;

/// The made-up time that a search takes if each step is a millisecond.
fn steps_taken(game: &Game, limits: Limits) -> u64 {
    let mut now = 0;
    let clock = || {
        now += 1;
        Duration::from_millis(now)
    };
    engine().think_with(game, limits, clock).unwrap();
    now
}

#[test]
fn node_and_depth_limits_hold() {
    let nodes = think(&middle_game(), Limits::nodes(10_000)).nodes();
    assert!((10_000..10_500).contains(&nodes), "{nodes}");
    assert_eq!(think(&middle_game(), Limits::depth(5)).depth(), 5);
}

#[test]
fn the_callers_clock_ends_the_search() {
    let ms = Duration::from_millis;
    assert_eq!(steps_taken(&middle_game(), Limits::time(ms(20))), 20);
    assert!(
        (5..=50).contains(&steps_taken(&middle_game(), Limits::none().with_time_left(ms(300))))
    );
    assert_eq!(steps_taken(&middle_game(), Limits::time(ms(9)).with_time_left(Duration::MAX)), 9);
    assert_eq!(steps_taken(&middle_game(), Limits::time(ms(90)).with_time_left(ms(0))), 1);
}

#[test]
fn the_only_move_takes_little_time() {
    let game = game(Rules::freestyle(), "h8g8i8h9j8g10k8");
    assert!(steps_taken(&game, Limits::time(Duration::from_secs(10))) < 20);
}

#[test]
fn a_search_has_a_move_before_its_first_step_and_keeps_it_once_stopped() {
    let mut search = engine().start(&middle_game(), Limits::none()).unwrap();
    assert!(middle_game().is_legal(search.report().best()));
    assert!(!search.step(Duration::ZERO));
    search.stop();
    let report = search.report();
    assert!(search.step(Duration::ZERO));
    assert_eq!(search.report(), report);
}

#[test]
fn a_cleared_engine_repeats_itself() {
    let mut engine = engine();
    let first = engine.think(&middle_game(), Limits::nodes(5000)).unwrap();
    engine.clear();
    assert_eq!(engine.think(&middle_game(), Limits::nodes(5000)).unwrap(), first);
}

#[test]
fn several_lines_are_distinct_and_best_first() {
    for game in [middle_game(), Game::new(Rules::renju()), game(Rules::renju(), "h8a1i8a3j8")] {
        let report = think(&game, Limits::depth(4).with_lines(6));
        let firsts: std::collections::BTreeSet<_> =
            report.lines().iter().map(|l| l.moves()[0]).collect();
        assert_eq!(firsts.len(), 6);
        assert!(report.lines().is_sorted_by(|a, b| a.score() >= b.score()));
    }
    let small = Game::new(Rules::new(gomoku_core::Rule::Caro, 5).unwrap());
    assert_eq!(think(&small, Limits::depth(1).with_lines(usize::MAX)).lines().len(), 25);
}

#[test]
fn excluded_points_give_way_to_the_best_remaining_move() {
    let moves = "h8h7i9k7i8f9g7f6i10i11g10f10h10f8f7k11h9f11f12g11h11h12e9k6";
    let (game, excluded) = (game(Rules::freestyle(), moves), ["j10", "g8", "i7", "z26"].map(point));
    let best = think(&game, Limits::nodes(5000).excluding(excluded)).best();
    assert!(!excluded.contains(&best));
    let is_near = |(stone, _): (Point, _)| {
        stone.column().abs_diff(best.column()) <= 2 && stone.row().abs_diff(best.row()) <= 2
    };
    assert!(game.board().stones().any(is_near));
}

#[test]
fn what_cannot_be_searched_is_refused() {
    let refusal = |game: &Game, limits| engine().think(game, limits).unwrap_err();
    let (open, over) = (middle_game(), game(Rules::freestyle(), "h8h9i8i9j8j9k8k9l8"));
    assert_eq!(refusal(&over, Limits::depth(1)), ThinkError::GameOver);
    assert_eq!(
        refusal(&open, Limits::depth(1).excluding(open.board().points())),
        ThinkError::AllExcluded
    );
    assert_eq!(refusal(&open, Limits::none()), ThinkError::Endless);
    let endless = engine().think_with(&open, Limits::none().with_lines(3), || Duration::ZERO);
    assert_eq!(endless, Err(ThinkError::Endless));
    assert_eq!(refusal(&open, Limits::depth(1).with_time(Duration::ZERO)), ThinkError::NeedsClock);
}

#[test]
fn any_amount_of_memory_will_do() {
    for bytes in [0, usize::MAX] {
        assert_eq!(
            Engine::with_memory(bytes).think(&middle_game(), Limits::depth(3)).unwrap().depth(),
            3
        );
    }
}

#[test]
#[expect(clippy::disallowed_methods, reason = "the caller owns the threads")]
fn a_helper_adds_to_the_report_and_ends_with_the_search() {
    let search = engine().start(&middle_game(), Limits::none()).unwrap();
    let helper = search.helper();
    let thread = std::thread::spawn(|| helper.run());
    while search.report().depth() < 4 {
        std::thread::yield_now();
    }
    assert!(middle_game().is_legal(search.report().best()));
    drop(search);
    thread.join().unwrap();
}
