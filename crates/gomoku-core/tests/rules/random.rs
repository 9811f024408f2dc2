use std::collections::HashMap;

use gomoku_core::{Action, Colour, Game, Move, OpeningRule, Outcome, Point, Rule, Rules};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::support::{any_start, position, seeded};

/// A 6×6 renju board with Black to move, given row by row from the bottom.
fn crowded(cells: &str) -> Game {
    let rules = Rules::new(Rule::Renju, 6).unwrap();
    let cells = Game::new(rules).board().points().zip(cells.chars().filter(|&cell| cell != ' '));
    let stone = |(point, cell): (Point, char)| match cell {
        'X' => Some((point, Colour::Black)),
        'O' => Some((point, Colour::White)),
        _ => None,
    };
    Game::from_setup(rules, cells.filter_map(stone), Colour::Black).unwrap()
}

#[test]
fn every_legal_action_is_as_likely_as_any_other() {
    const EACH: usize = 400;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut in_opening = Game::with_opening(Rules::renju(), OpeningRule::Rif).unwrap();
    in_opening.play(in_opening.board().centre()).unwrap();
    let with_a_foul = position(Rule::Renju, "g8 i8 h7 h9", "a1");
    let nearly_full = crowded("XXXX.X OOXXOO XXOOXX OOXXOO XXOOXX .OXXO.");
    for game in [in_opening, with_a_foul, nearly_full] {
        let legal = game.legal_actions();
        let mut counts: HashMap<Action, usize> = HashMap::new();
        for _ in 0..EACH * legal.len() {
            *counts.entry(game.random_action(&mut rng).unwrap()).or_default() += 1;
        }
        assert_eq!(counts.len(), legal.len());
        // Five standard deviations.
        assert!(legal.iter().all(|action| counts[action].abs_diff(EACH) < 100), "{counts:?}");
    }
}

#[test]
fn black_passes_when_only_fouls_are_left() {
    let game = crowded("XXXX.X OOXXOO XXOOXX OOXXOO XXOOXX OOXXOO");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    assert_eq!(game.random_action(&mut rng), Some(Move::Pass.into()));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_playout_ends_without_a_foul_under_every_rule(mut game in any_start(), seed: u64) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        while let Some(action) = game.random_action(&mut rng) {
            game.act(action)?;
        }
        let ended_well = matches!(game.outcome(), Some(Outcome::Five { .. } | Outcome::Draw(_)));
        prop_assert!(ended_well);
    }
}
