//! The solver against the checker, under any rule and size.
//!
//! With debug assertions, the solver also panics on a proof of its own
//! that fails the check, where it would otherwise answer `Unknown`.
#![no_main]

use gomoku_core::{Game, Point, Rule, Rules, Solver, Verdict, WinBy};

libfuzzer_sys::fuzz_target!(|input: (u8, u8, Vec<(u8, u8)>)| {
    let (rule, size, moves) = input;
    let (rule, size) = (Rule::ALL[usize::from(rule) % Rule::ALL.len()], 5 + size % 22);
    let mut game = Game::new(Rules::new(rule, size).unwrap());
    for (column, row) in moves {
        // Crowded into a corner, so that threats meet. A stone on a stone is a pass.
        let point = Point::new(column % size.min(10), row % size.min(10)).unwrap();
        if game.play(point).or_else(|_| game.pass()).is_ok() && game.outcome().is_some() {
            game.undo();
        }
    }
    let [fours, threats, any] = [WinBy::Fours, WinBy::Threats, WinBy::AnyMoves]
        .map(|by| Solver::new(&game, by).unwrap().with_nodes(10_000).run());
    for proof in [&fours, &threats, &any].into_iter().filter_map(Verdict::proof) {
        assert_eq!(proof.check(&game), Ok(()), "{game:?}");
        assert_eq!(proof.to_record(&game).first_violation(), None, "{game:?}");
        let mut end = game.clone();
        proof.main_line(&game).into_iter().for_each(|mv| end.act(mv).unwrap());
        assert_eq!(end.outcome().unwrap().winner(), Some(game.to_move()), "{game:?}");
    }
    // The search by threats looks for the shortest win by fours first, and a long one can use up its budget.
    if let Some((by_fours, by_threats)) = fours.proof().zip(threats.proof()) {
        assert!(by_threats.plies() <= by_fours.plies(), "{game:?}");
    }
    assert!(fours.proof().is_none() || !matches!(threats, Verdict::NoWin), "{game:?}");
    if game.pass().is_ok()
        && game.outcome().is_none()
        && let Some(threat) = fours.proof()
    {
        assert_eq!(threat.zone_misses(&game), [], "{game:?}");
    }
});
