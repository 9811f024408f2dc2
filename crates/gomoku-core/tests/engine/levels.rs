//! The levels that people play against.

use std::collections::BTreeSet;

use gomoku_core::{Colour, Level};

use super::*;

fn level(number: u8, seed: u64) -> Limits {
    Limits::level(Level::new(number).unwrap(), seed)
}

#[test]
fn levels_parse_and_print() {
    assert!(Level::ALL.len() >= 5);
    for &level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    assert!("0".parse::<Level>().unwrap_err().to_string().contains("from 1 to"));
}

#[test]
fn every_level_blocks_fours_and_open_threes() {
    for (&level, seed) in Level::ALL.iter().flat_map(|level| (0..4).map(move |seed| (level, seed)))
    {
        let reply = |moves| {
            think(&game(Rules::renju(), moves), Limits::level(level, seed).with_nodes(2000)).best()
        };
        assert_eq!(reply("h8g8i8a1j8a3k8"), point("l8"));
        assert!([point("g8"), point("k8")].contains(&reply("h8a1i8a15j8")));
    }
}

#[test]
fn the_lowest_level_does_not_see_a_double_three_coming() {
    let game = game(Rules::freestyle(), "h8a1i8a15j9o1j10");
    let loses = |seed| {
        let mut game = game.clone();
        game.play(think(&game, level(1, seed)).best()).unwrap();
        think(&game, Limits::nodes(5000)).score().win_in().is_some_and(|plies| plies <= 5)
    };
    assert!((0..10).filter(|&seed| loses(seed)).count() >= 7);
}

#[test]
fn a_seed_repeats_its_game_and_a_memorised_line_meets_other_replies() {
    for &level in Level::ALL {
        let replies = |seed| {
            let (mut game, mut engine) = (Game::new(Rules::freestyle()), engine());
            for name in ["h8", "b2", "n13", "b13"] {
                game.play(point(name)).unwrap();
                let limits = Limits::level(level, seed)
                    .with_nodes(1500)
                    .excluding(["b2", "n13", "b13"].map(point));
                game.play(engine.think(&game, limits).unwrap().best()).unwrap();
            }
            game.board().stones().filter(|stone| stone.1 == Colour::White).collect::<Vec<_>>()
        };
        assert_eq!(replies(0), replies(0));
        assert!((0..12).map(replies).collect::<BTreeSet<_>>().len() >= 5, "level {level}");
    }
}
