//! The network's opinion with no search, and the types that are given a network.

use gomoku_core::{
    Decision, Evaluator, Move, Network, OpeningRule, PuzzleMaker, Review, Rule, Search, Solver,
    ThinkError,
};

use super::*;

#[test]
fn priors_add_up_to_one_over_legal_points_under_every_rule() {
    for &rule in Rule::ALL {
        for moves in ["", "h8", "h8g6f6g5f7g4h7g3", "c12g10f10e12e11g9"] {
            let game = game(Rules::new(rule, 15).unwrap(), moves);
            let evaluation = engine().evaluate(&game).unwrap();
            let legal: f32 = game.legal_points().map(|point| evaluation.prior(point)).sum();
            assert!((legal - 1.0).abs() < 1e-4, "{rule} {moves}: {legal}");
        }
    }
}

#[test]
fn plain_threats_overrule_the_network() {
    let five = engine().evaluate(&game(Rules::freestyle(), "h8g8i8a1j8a3k8a5")).unwrap();
    assert_eq!(five.priors(), [(point("l8"), 1.0)]);
    assert_eq!(five.score().win_in(), Some(1));

    let block = engine().evaluate(&game(Rules::freestyle(), "h8g8i8a1j8a3k8")).unwrap();
    assert_eq!(block.priors(), [(point("l8"), 1.0)]);
    assert_eq!(block.score().loss_in(), None);

    let over = game(Rules::freestyle(), "h8g8i8a1j8a3k8a5l8");
    assert_eq!(engine().evaluate(&over), Err(ThinkError::GameOver));
}

#[test]
fn an_evaluator_that_follows_moves_agrees_with_a_fresh_one() {
    let mut evaluator = Evaluator::new(&game(Rules::renju(), "h8i9j8"));
    let assert_fresh = |evaluator: &mut Evaluator| {
        assert_eq!(evaluator.evaluate(), Evaluator::new(evaluator.game()).evaluate());
    };
    for step in 0..12 {
        let priors = evaluator.evaluate().unwrap().priors().to_vec();
        let next = if step == 5 { Move::Pass } else { priors[step % priors.len()].0.into() };
        evaluator.act(next).unwrap();
        assert_fresh(&mut evaluator);
    }
    assert!(evaluator.act(point("h8")).is_err());
    while evaluator.undo() {
        assert_fresh(&mut evaluator);
    }
    assert!(evaluator.game().moves().is_empty());
}

#[test]
fn thinking_while_a_choice_is_due_names_the_right_call() {
    let mut game = Game::with_opening(Rules::freestyle(), OpeningRule::Swap2).unwrap();
    for name in ["h8", "i9", "j8"] {
        game.play(point(name)).unwrap();
    }
    let error = engine().think(&game, Limits::nodes(100)).unwrap_err();
    assert_eq!(error, ThinkError::NeedsDecision(game.opening_step().unwrap()));
    assert!(error.to_string().contains("`decide`"));
}

#[cfg(feature = "unstable")]
#[test]
fn the_engine_and_the_solver_use_the_network_that_they_are_given() {
    let layout = gomoku_core::unstable::layout::Layout::new(Network::built_in().dimensions());
    let blank = Network::from_weights(layout, |_, _| 0);
    let game = middle_game();
    assert_ne!(engine().evaluate(&game).unwrap().chance(), 0.5);
    let mut blank_engine = engine().with_network(blank.clone());
    assert_eq!(blank_engine.evaluate(&game).unwrap().chance(), 0.5);
    assert_eq!(blank_engine.think(&game, Limits::depth(1)).unwrap().score().chance(), 0.5);

    let puzzle = super::game(Rules::renju(), "g7g10g8j8f7h9h7i7");
    let nodes = |network| {
        let solver = Solver::new(&puzzle, gomoku_core::WinBy::Threats).unwrap();
        let mut solver = solver.with_network(network).with_nodes(200_000);
        solver.run();
        solver.nodes()
    };
    assert_ne!(nodes(blank), nodes(Network::built_in()));
}

/// This is checked by the compiler.
const _: fn() = || {
    fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<(Engine, Evaluator, Network, Search, Decision)>();
    is_send_and_sync::<(Solver, Review, PuzzleMaker)>();
};
