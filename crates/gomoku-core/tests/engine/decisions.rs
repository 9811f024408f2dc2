//! The engine's play in opening rules.

use std::collections::HashSet;
use std::time::Duration;

use gomoku_core::{
    Action, Choice, Colour, Game, Limits, OpeningRule, Point, Rule, Rules, ThinkError,
};

use crate::engine;

const NODES: u64 = 20_000;

fn after(rules: Rules, opening: OpeningRule, actions: &str) -> Game {
    let mut game = Game::with_opening(rules, opening).unwrap();
    for action in actions.split_whitespace() {
        game.act(action.parse::<Action>().unwrap()).unwrap();
    }
    game
}

fn decide(game: &Game, seed: u64) -> Action {
    engine().decide(game, Limits::nodes(NODES), seed).unwrap()
}

fn renju(opening: OpeningRule, actions: &str) -> String {
    decide(&after(Rules::renju(), opening, actions), 0).to_string()
}

/// Black's chance in free play, by a fresh search.
fn blacks_chance(game: &Game) -> f32 {
    let game = Game::from_moves(game.rules(), game.moves()).unwrap();
    let score = engine().think(&game, Limits::nodes(NODES)).unwrap().score();
    if game.to_move() == Colour::Black { score.chance() } else { (-score).chance() }
}

#[test]
fn every_step_of_every_rule_gets_an_answer_that_is_legal_throughout() {
    for (seed, opening) in (0..).zip(OpeningRule::ALL.iter().copied()) {
        for rules in [Rules::renju(), Rules::new(Rule::Freestyle, opening.min_size()).unwrap()] {
            let (mut game, mut engine) = (after(rules, opening, ""), engine());
            while game.opening_step().is_some() {
                let limits = Limits::time(Duration::from_millis(30));
                let mut decision = engine.start_decision(&game, limits, seed).unwrap();
                for elapsed in 0.. {
                    assert_eq!(
                        game.check(decision.action()),
                        Ok(()),
                        "{opening}: {:?}",
                        game.actions()
                    );
                    if decision.step(Duration::from_millis(elapsed)) {
                        break;
                    }
                    assert!(elapsed < 30);
                }
                game.act(decision.action()).unwrap();
            }
            assert!(game.outcome().is_none() && game.moves().len() >= 3);
        }
    }
}

#[test]
fn swap_openings_are_balanced_and_vary_with_the_seed() {
    let open = |seed| {
        let mut game = after(Rules::standard(), OpeningRule::Swap2, "");
        for _ in 0..3 {
            game.act(engine().decide(&game, Limits::nodes(3 * NODES), seed).unwrap()).unwrap();
        }
        game
    };
    let games: Vec<Game> = (0..6).map(open).collect();
    let imbalance = games.iter().map(|game| (blacks_chance(game) - 0.5).abs()).sum::<f32>() / 6.0;
    let strong = blacks_chance(&after(Rules::standard(), OpeningRule::Swap2, "h8 h9 i9")) - 0.5;
    assert!(imbalance < 0.07 && imbalance < strong / 2.0, "{imbalance} against {strong}");
    assert_eq!(games.iter().map(|game| game.moves()).collect::<HashSet<_>>().len(), 6);
    assert_eq!(open(0), games[0]);
}

#[test]
fn it_takes_the_better_colour_whichever_it_holds() {
    for (opening, actions, expected) in [
        (OpeningRule::Swap, "h8 a1 i9", Choice::Swap),
        (OpeningRule::Swap, "a1 h8 o15", Choice::Keep),
        (OpeningRule::Swap2, "h8 a1 i9 place-two o1 h9", Choice::Keep),
        (OpeningRule::Swap2, "a1 h8 o15 place-two i9 o1", Choice::Swap),
        (OpeningRule::Rif, "h8 h9 i9", Choice::Swap),
        (OpeningRule::Soosyrv8, "h8 h9 i9 keep a1 declare:2", Choice::Keep),
        (OpeningRule::Taraguchi10, "h8 keep h9 keep i9 keep g9 swap e4", Choice::Keep),
    ] {
        assert_eq!(
            renju(opening, actions),
            Action::from(expected).to_string(),
            "{opening}: {actions}"
        );
    }
}

#[test]
fn the_number_of_fifth_moves_decides_a_swap() {
    assert_eq!(renju(OpeningRule::Yamaguchi, "h8 h9 h6 declare:1"), "swap");
    assert_eq!(renju(OpeningRule::Yamaguchi, "h8 h9 h6 declare:40"), "keep");
}

#[test]
fn a_weak_fourth_move_is_paid_for_in_fifth_moves() {
    let declared = decide(&after(Rules::renju(), OpeningRule::Soosyrv8, "h8 h9 i9 keep a1"), 0);
    assert!(matches!(declared, Action::Declare(5..)), "{declared}");
    assert_eq!(renju(OpeningRule::Taraguchi10, "h8 keep h9 keep i9 keep e5"), "offer-ten");
    assert_eq!(renju(OpeningRule::Taraguchi10, "h8 keep i9 keep f6 keep i8"), "swap");
}

#[test]
fn offers_are_strong_and_white_keeps_the_weakest() {
    let mut game = after(Rules::renju(), OpeningRule::Rif, "h8 h9 i9 keep a1");
    for _ in 0..2 {
        let offer = decide(&game, 0);
        assert!(offer.point().unwrap().distance("h8".parse::<Point>().unwrap()) <= 3, "{offer}");
        game.act(offer).unwrap();
    }
    for offers in ["offer:g7 offer:o1", "offer:o1 offer:g7"] {
        assert_eq!(renju(OpeningRule::Rif, &format!("h8 h9 i9 keep g9 {offers}")), "o1");
    }
}

#[test]
fn as_many_offers_are_found_as_can_be_declared() {
    let rules = Rules::new(Rule::Renju, 9).unwrap();
    let mut game = after(rules, OpeningRule::Yamaguchi, "e5 e6 e4 declare:20 keep e3");
    while game.moves().len() == 4 {
        game.act(engine().decide(&game, Limits::depth(1), 0).unwrap()).unwrap();
    }
    assert_eq!(
        game.actions().iter().filter(|action| matches!(action, Action::Offer(_))).count(),
        20
    );
}

#[test]
fn after_the_opening_a_decision_is_a_move() {
    let mut game = after(Rules::standard(), OpeningRule::Swap, "h8 g8 i8 keep a1 j8 a3 k8 a5");
    assert_eq!(engine().decide(&game, Limits::none(), 0), Err(ThinkError::Endless));
    assert_eq!(decide(&game, 0).to_string(), "l8");
    game.act(decide(&game, 0)).unwrap();
    assert_eq!(engine().decide(&game, Limits::nodes(1), 0), Err(ThinkError::GameOver));
}

#[test]
fn black_passes_when_every_vacant_point_is_a_foul() {
    let rows = ["XXX.XX", "OOXXOO", "XXOOXX", "OOXXOO", "XXOOXX", "OOXXOO"];
    let stones = (0..).zip(rows).flat_map(|(row, text)| {
        let colour = |mark| if mark == 'X' { Colour::Black } else { Colour::White };
        let marks = (0..).zip(text.chars()).filter(|&(_, mark)| mark != '.');
        marks.map(move |(column, mark)| (Point::new(column, row).unwrap(), colour(mark)))
    });
    let stones: Vec<_> = stones.collect();
    let decision = |to_move| {
        let game = Game::from_setup(Rules::new(Rule::Renju, 6).unwrap(), stones.clone(), to_move);
        decide(&game.unwrap(), 0).to_string()
    };
    assert_eq!(Colour::ALL.map(decision), ["pass", "d1"]);
}
