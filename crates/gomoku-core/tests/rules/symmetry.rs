use std::collections::{BTreeMap, BTreeSet};

use gomoku_core::{
    Action, Colour, Game, Move, OpeningRule, Outcome, Player, Rule, Rules, Symmetry, format_moves,
    parse_moves,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{actions, any_start, played, point, points, position, seeded};

#[test]
fn each_symmetry_does_what_its_name_says() {
    for (symmetry, image) in [
        (Symmetry::Identity, "b1"),
        (Symmetry::FlipLeftRight, "n1"),
        (Symmetry::FlipTopBottom, "b15"),
        (Symmetry::RotateHalf, "n15"),
        (Symmetry::FlipRising, "a2"),
        (Symmetry::RotateLeft, "o2"),
        (Symmetry::RotateRight, "a14"),
        (Symmetry::FlipFalling, "o14"),
    ] {
        assert_eq!(point("b1").transformed(symmetry, 15), Some(point(image)), "{symmetry:?}");
    }
}

#[test]
fn a_point_has_eight_images_on_odd_and_even_boards() {
    let images = |size, name| {
        let game = Game::new(Rules::new(Rule::Standard, size).unwrap());
        game.board().images(point(name)).map(Vec::from)
    };
    assert_eq!(images(15, "b1"), Some(points("b1 n1 b15 n15 a2 o2 a14 o14")));
    assert_eq!(images(26, "z25"), Some(points("z25 a25 z2 a2 y26 b26 y1 b1")));
    assert_eq!(images(15, "z25"), None);
}

#[test]
fn what_is_off_the_board_has_no_image() {
    for (name, size) in [("p1", 15), ("a16", 15), ("a1", 0), ("a1", 27), ("a1", 255)] {
        assert_eq!(point(name).transformed(Symmetry::RotateHalf, size), None, "{name} on {size}");
        assert_eq!(Action::Offer(point(name)).transformed(Symmetry::RotateHalf, size), None);
    }
    assert_eq!(Move::Pass.transformed(Symmetry::RotateHalf, 15), Some(Move::Pass));
}

#[test]
fn symmetries_compose_and_invert() {
    let image = |point: gomoku_core::Point, symmetry| point.transformed(symmetry, 20).unwrap();
    for first in Symmetry::ALL {
        assert_eq!(first.then(first.inverse()), Symmetry::Identity);
        for second in Symmetry::ALL {
            let in_turn = image(image(point("c7"), first), second);
            assert_eq!(image(point("c7"), first.then(second)), in_turn);
        }
    }
}

/// The file was computed from the definition in the docs, by a separate program.
#[test]
fn keys_are_those_of_the_golden_file() {
    let rows: Vec<&str> = include_str!("golden/keys-1.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 9);
    for row in rows {
        let columns: Vec<&str> = row.split('\t').collect();
        for &rule in Rule::ALL {
            let rules = Rules::new(rule, columns[0].parse().unwrap()).unwrap();
            let game = Game::from_moves(rules, parse_moves(columns[1]).unwrap()).unwrap();
            let keys = [game.key(), game.canonical_key()].map(|key| format!("{key:016x}"));
            assert_eq!(keys, columns[2..], "{row}");
        }
    }
}

#[test]
fn a_key_is_of_the_position_and_not_of_the_way_to_it() {
    let mut game = played(Rule::Renju, "h8 i9 j8 a1");
    assert_eq!(game.key(), played(Rule::Renju, "j8 a1 h8 i9").key());
    assert_eq!(game.key(), position(Rule::Renju, "h8 j8", "a1 i9").key());
    assert_ne!(game.key(), position(Rule::Renju, "a1 i9", "h8 j8").key());
    game.undo();
    assert_eq!(game.key(), played(Rule::Renju, "h8 i9 j8").key());
}

#[test]
fn canonical_keys_sort_the_184_starts_as_their_names_do() {
    let mut names = BTreeMap::<u64, BTreeSet<_>>::new();
    let board = Game::new(Rules::renju()).board().clone();
    for second in board.points() {
        for third in board.points().filter(|third| third.distance(board.centre()) <= 2) {
            if let Ok(game) = Game::from_moves(Rules::renju(), [board.centre(), second, third])
                && let Some(name) = game.named_opening()
            {
                names.entry(game.canonical_key()).or_default().insert(name);
            }
        }
    }
    assert_eq!(names.values().map(BTreeSet::len).collect::<Vec<_>>(), [1; 26]);
}

#[test]
fn a_symmetric_position_takes_the_first_symmetry_that_serves() {
    assert_eq!(played(Rule::Renju, "h8").canonical_symmetry(), Symmetry::Identity);
}

#[test]
fn a_set_up_is_transformed_with_its_side_to_move() {
    let set_up = |name| {
        Game::from_setup(Rules::caro(), [(point(name), Colour::Black)], Colour::White).unwrap()
    };
    assert_eq!(set_up("b1").transformed(Symmetry::RotateLeft), set_up("o2"));
}

#[test]
fn an_opening_rule_is_dropped_only_where_its_centre_moves() {
    let after = |opening| {
        let mut game = Game::with_opening(Rules::new(Rule::Renju, 10).unwrap(), opening).unwrap();
        for action in actions("f6 f7 h8 swap a1 resign:black") {
            game.act(action).unwrap();
        }
        game.undo();
        game
    };
    for (opening, symmetry) in
        [(OpeningRule::Rif, Symmetry::FlipRising), (OpeningRule::Swap2, Symmetry::RotateHalf)]
    {
        let image = after(opening).transformed(symmetry);
        assert_eq!(image.opening_rule(), Some(opening));
        assert_eq!(image.player_of(Colour::Black), Player::Second);
    }
    let image = after(OpeningRule::Rif).transformed(Symmetry::RotateHalf);
    assert_eq!(image.opening_rule(), None);
    assert_eq!(format_moves(image.moves()), "e5e4c3j10");
    assert_eq!(image.undone(), [Action::Resign(Colour::Black)]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn an_image_is_the_same_game(
        mut game in any_start(),
        picks in prop::collection::vec(any::<Index>(), 0..60),
        undone in 0..3,
    ) {
        for pick in picks {
            let legal = game.legal_actions();
            if !legal.is_empty() {
                game.act(*pick.get(&legal))?;
            }
        }
        for _ in 0..undone {
            game.undo();
        }
        let size = game.rules().size();
        let mut keys = Vec::new();
        for symmetry in Symmetry::ALL {
            let image = game.transformed(symmetry);
            for (point, colour) in game.board().stones() {
                prop_assert_eq!(image.board().get(point.transformed(symmetry, size).unwrap()), Some(colour));
            }
            prop_assert_eq!(image.outcome().map(Outcome::winner), game.outcome().map(Outcome::winner));
            prop_assert_eq!(image.canonical_key(), game.canonical_key());
            prop_assert_eq!(image.key() == game.key(), image.board() == game.board());
            prop_assert_eq!(image.transformed(image.canonical_symmetry()).key(), game.canonical_key());
            if size % 2 == 1 || game.opening_rule().is_none() {
                prop_assert_eq!(&image.transformed(symmetry.inverse()), &game);
            }
            keys.push(image.key());
        }
        prop_assert_eq!(keys.into_iter().min(), Some(game.canonical_key()));
    }
}
