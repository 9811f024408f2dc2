//! The built-in player.

use board2048::Direction::{Down, Left, Right, Up};
use board2048::{Ai, Board, Direction, Game, Odds, Rules, Size, Tile};
use proptest::prelude::*;

use crate::common::{any_board, board, boards_of, config, game_from, rules};

const CROWDED: &str = "16384 8192 4096 2048/64 128 256 512/16 8 4 2/2 0 0 2";

/// The value of a certain loss: the chance that no more moves were asked for.
const NOTHING: f32 = 1.0 / 500.0;

fn both() -> [Ai; 2] {
    [Ai::new(), Ai::without_network()]
}

pub fn played(ai: &Ai, mut game: Game, moves: usize) -> Game {
    for _ in 0..moves {
        let Some(direction) = ai.choose(game.board()) else { break };
        game.play(direction).unwrap();
    }
    game
}

#[test]
fn a_finished_game_has_no_advice() {
    for ai in both() {
        for over in [board("2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2"), Board::empty(Size::STANDARD)] {
            assert_eq!(ai.choose(&over), None);
            assert_eq!(
                Direction::ALL.map(|direction| ai.advise(&over).value(direction)),
                [None; 4]
            );
        }
    }
}

#[test]
fn a_move_that_loses_at_once_is_worth_nothing() {
    let trap = board("0 2 4 8/8 2 4 8/2 4 8 16/16 8 4 2");
    for ai in both() {
        let advice = ai.advise(&trap);
        assert!(advice.value(Left).unwrap() <= NOTHING, "{advice:?}");
        assert!(matches!(advice.best(), Some(Up | Down)));
        assert_eq!(advice.value(Right), None);
    }
}

#[test]
fn the_odds_in_the_rules_decide_a_gamble() {
    // Left needs a 2 to go on, and up needs a 4.
    let gamble = board("0 8 16 32/64 128 256 2/512 1024 2048 16/8 4 32 64");
    for (fours, best, fatal) in [(0, Left, Up), (1, Up, Left)] {
        for ai in both() {
            let rules = Rules::default().with_fours(Odds::new(fours, 1).unwrap());
            let advice = ai.with_rules(rules).advise(&gamble);
            assert_eq!(advice.best(), Some(best), "{advice:?}");
            assert!(advice.value(fatal).unwrap() <= NOTHING);
        }
    }
}

#[test]
fn more_effort_looks_further_and_stays_within_its_limit() {
    let crowded = board(CROWDED);
    for ai in both() {
        let depths = [0, 500, 100_000].map(|effort| {
            let advice = ai.clone().with_effort(effort).advise(&crowded);
            // The moves after one spawn are judged together.
            assert!(advice.effort() <= u64::from(effort) + 8, "{advice:?}");
            advice.depth()
        });
        assert!(depths[0] == 1 && depths[0] < depths[1] && depths[1] < depths[2], "{depths:?}");
    }
}

#[test]
fn a_safe_board_gets_little_of_the_effort() {
    let spent = |text| Ai::new().advise(&board(text)).effort();
    assert!(5 * spent("16 8 4 2/2 0 0 0/0 0 2 0/0 0 0 0") < spent(CROWDED));
}

#[test]
fn a_search_works_in_short_steps_and_can_be_left_at_any_of_them() {
    let start = *Game::new(rules("5x5"), 1).board();
    let mut search = Ai::new().with_effort(u32::MAX).start(&start);
    for steps in 0..50 {
        let advice = search.advice();
        assert!(advice.best().is_some() && advice.effort() <= 2100 * steps + 20);
        assert!(!search.step());
    }
    assert!(search.advice().depth() > 2);
}

#[test]
fn a_search_with_no_limit_ends_when_the_game_is_played_out() {
    let advice = Ai::new().with_effort(u32::MAX).advise(&board("2 4/8 0"));
    assert!(advice.effort() < 1_000_000 && advice.depth() > 10, "{advice:?}");
}

#[test]
fn the_search_has_a_signature() {
    let found = both().map(|ai| {
        let advice = ai.advise(&board(CROWDED));
        let best = advice.best().unwrap();
        (best, advice.value(best).unwrap(), advice.depth(), advice.effort())
    });
    assert_eq!(found, [(Right, 0.6623697, 8, 2628), (Left, 0.3864361, 4, 3392)]);
}

#[test]
fn the_network_alone_makes_8192_in_most_games() {
    let ai = Ai::new().with_effort(0);
    let games = (0..10).map(|seed| played(&ai, Game::new(Rules::default(), seed), 4200));
    assert!(games.filter(|game| game.board().max_tile() >= Tile::new(8192)).count() >= 5);
}

#[test]
fn tiles_beyond_four_bits_are_merged_and_played_around() {
    let game = game_from("65536 32768 16384 16384/0 0 0 0/0 0 0 0/0 0 0 2", 1);
    let game = played(&Ai::new().with_effort(100), game, 600);
    assert_eq!((game.board().max_tile(), game.moves().len()), (Tile::new(131_072), 600));
}

#[test]
fn rules_of_thumb_play_other_sizes_well() {
    // Random play averages 20, 61 and 179, and best play 67, 480 and 5,468.
    let ai = Ai::new().with_effort(1000);
    for (size, games, least) in [("2x2", 40, 55), ("2x3", 20, 300), ("3x3", 5, 2000)] {
        let scores = (0..games).map(|seed| played(&ai, Game::new(rules(size), seed), 1000).score());
        let mean = scores.sum::<u64>() / games;
        assert!(mean >= least, "{size}: {mean}");
    }
    assert!(played(&ai.with_effort(0), Game::new(rules("5x6"), 1), 1500).has_won());
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn exactly_the_legal_moves_have_values(
        board in prop_oneof![any_board(), boards_of(Just(Size::STANDARD)), wide_boards()],
        effort in 0..500_u32,
    ) {
        let advice = Ai::new().with_effort(effort).advise(&board);
        let best = advice.best().and_then(|best| advice.value(best));
        prop_assert_eq!(best.is_none(), board.is_over());
        for direction in Direction::ALL {
            let value = advice.value(direction);
            prop_assert_eq!(value.is_some(), board.slide(direction).is_some());
            prop_assert!(value <= best && value.is_none_or(|value| (0.0..=1.0).contains(&value)));
        }
    }
}

/// 4×4 boards with more different tiles than four bits can tell apart.
fn wide_boards() -> impl Strategy<Value = Board> {
    proptest::collection::vec(0..=48_u8, 16).prop_map(|mut exponents| {
        Board::from_fn(Size::STANDARD, |_| Tile::from_exponent(exponents.pop().unwrap()))
    })
}
