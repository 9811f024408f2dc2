//! The engine's incremental patterns against the plain rules, and its moves against the judge.
#![no_main]

use gomoku_core::unstable::Probe;
use gomoku_core::{Colour, Engine, Game, Limits, Point, Rule, Rules};

libfuzzer_sys::fuzz_target!(|input: (u8, u8, u8, Vec<(u8, u8, bool)>)| {
    let (rule, size, lines, moves) = input;
    let size = 5 + size % 22;
    let rules = Rules::new(Rule::ALL[usize::from(rule) % Rule::ALL.len()], size).unwrap();
    let mut game = Game::new(rules);
    for (column, row, passes) in moves {
        let point = Point::new(column % size, row % size).unwrap();
        let played = if passes { game.pass() } else { game.play(point) };
        if played.is_ok() && game.outcome().is_some() {
            game.undo();
        }
    }

    let sorted = |mut points: Vec<Point>| {
        points.sort();
        points
    };
    let mut probe = Probe::new(&game);
    if game.to_move() == Colour::Black {
        let fouls = game.fouls().into_iter().map(|(point, _)| point).collect();
        assert_eq!(sorted(probe.fouls()), sorted(fouls));
    }
    let wins = |&point: &Point| {
        let mut after = game.clone();
        after.play(point).unwrap();
        after.outcome().and_then(|outcome| outcome.winner()) == Some(game.to_move())
    };
    let fives = sorted(game.legal_points().filter(wins).collect());
    assert_eq!(sorted(probe.fives()), fives);

    let limits = Limits::nodes(300).with_lines(usize::from(lines % 4));
    let report = Engine::with_memory(0).think(&game, limits).unwrap();
    assert!(game.is_legal(report.best()) || game.legal_points().count() == 0);
    assert!(fives.is_empty() || fives.contains(&report.best()));
    for line in report.lines() {
        let mut after = game.clone();
        line.moves().iter().for_each(|&point| after.play(point).unwrap());
    }
});
