use gomoku_core::{Colour, Game, OpeningRule, Rules};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::support::{actions, any_start, point, seeded};

fn planes(game: &Game) -> Vec<Vec<u8>> {
    let points = game.board().points().count();
    let mut buffer = vec![7; game.plane_count() * points];
    game.write_planes(&mut buffer).unwrap();
    buffer.chunks(points).map(<[u8]>::to_vec).collect()
}

#[test]
fn the_points_are_numbered_first_and_then_the_decisions() {
    let plain = Game::new(Rules::renju());
    let under = |rule| Game::with_opening(Rules::renju(), rule).unwrap();
    let soosyrv = under(OpeningRule::Soosyrv8);
    let games = [&plain, &under(OpeningRule::Swap2), &soosyrv, &under(OpeningRule::Yamaguchi)];
    assert_eq!(games.map(Game::action_count), [225, 229, 237, 285]);

    let numbered = actions("a1 b1 a2 o15 keep swap place-two offer-ten declare:1 declare:8");
    for (action, index) in numbered.into_iter().zip([0, 1, 15, 224, 225, 226, 227, 228, 229, 236]) {
        assert_eq!(soosyrv.action_index(action), Some(index));
        assert_eq!(soosyrv.action_from_index(index), Some(action));
        assert_eq!(plain.action_index(action), Some(index).filter(|&index| index < 225));
    }
    for action in actions("p1 a16 pass draw resign:black declare:0 declare:9") {
        assert_eq!(soosyrv.action_index(action), None, "{action}");
    }
    assert_eq!((soosyrv.action_from_index(237), plain.action_from_index(225)), (None, None));
}

#[test]
fn an_openings_planes_show_the_actor_and_the_offers() {
    let mut game = Game::with_opening(Rules::renju(), OpeningRule::Yamaguchi).unwrap();
    let mut ones_after = |words| {
        actions(words).into_iter().for_each(|action| game.act(action).unwrap());
        Vec::from_iter(planes(&game).iter().map(|plane| plane.iter().filter(|&&v| v == 1).count()))
    };
    assert_eq!(ones_after("h8"), [0, 1, 0, 0, 0, 0]);
    assert_eq!(ones_after("h9 j10 declare:3 swap"), [1, 2, 0, 225, 0, 3]);
    assert_eq!(ones_after("a1 offer:g7"), [2, 2, 225, 225, 1, 2]);
    assert_eq!(planes(&game)[4][game.action_index(point("g7")).unwrap()], 1);
}

#[test]
fn a_buffer_of_the_wrong_length_is_refused_and_left_alone() {
    let game = Game::new(Rules::renju());
    let mut buffer = [7.0f32; 226];
    let error = game.write_legal_mask(&mut buffer).unwrap_err();
    assert_eq!(error.to_string(), "the buffer holds 226 values, and this game needs 225");
    assert_eq!(game.write_planes(&mut buffer).unwrap_err().needed, 675);
    assert_eq!(buffer, [7.0; 226]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_mask_and_the_planes_agree_with_the_plain_rules(mut game in any_start(), seed: u64) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        loop {
            let mut mask = vec![7u8; game.action_count()];
            game.write_legal_mask(&mut mask)?;
            for (index, &value) in mask.iter().enumerate() {
                let action = game.action_from_index(index).unwrap();
                let is_foul = action.point().and_then(|point| game.foul_if_played(point)).is_some();
                prop_assert_eq!(value, u8::from(game.check(action).is_ok() && !is_foul));
            }
            let board = game.board();
            prop_assert!(game.legal_points().eq(board.points().filter(|&at| game.is_legal(at))));

            let stones = |colour| {
                Vec::from_iter(board.points().map(|at| u8::from(board.get(at) == Some(colour))))
            };
            let turn = vec![u8::from(game.to_move() == Colour::Black); board.points().count()];
            let expected = [stones(game.to_move()), stones(game.to_move().opponent()), turn];
            prop_assert_eq!(&planes(&game)[..3], &expected[..]);

            let Some(action) = game.random_action(&mut rng) else { break };
            game.act(action)?;
        }
    }
}
