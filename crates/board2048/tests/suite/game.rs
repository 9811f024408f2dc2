//! Whole games: winning, losing, undo and redo.

use board2048::Direction::{Left, Up};
use board2048::{Board, Game, Odds, PlayError, Rules, SetupError, Size, Start, Tile, Turn};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::common::{any_game, board, config, finished, game_from, rules, total};

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = game_from("2 0/0 0", 1);
    assert_eq!(game.play(Left), Err(PlayError::Blocked(Left)));
    assert_eq!(game, game_from("2 0/0 0", 1));
    assert_eq!(game_from("2 4/4 2", 1).play(Up), Err(PlayError::Over));
}

#[test]
fn the_win_is_announced_once_and_play_goes_on() {
    let mut game = game_from("1024 1024 0 0/512 512 1024 0/0 0 0 0/0 0 0 0", 1);
    assert!(!game.has_won());
    assert!(game.play(Left).unwrap().wins());
    let second_2048 = game.play(Left).unwrap();
    assert!(second_2048.slide().gained() >= 2048 && !second_2048.wins() && game.has_won());
    assert_eq!(finished(game).turns().filter(Turn::wins).count(), 1);
}

#[test]
fn one_move_can_win_and_lose_and_undo_takes_both_back() {
    let mut game = game_from("1024 1024 8 16/2 4 2 32/4 2 4 2/2 4 2 4", 1);
    let before = *game.board();
    let turn = game.play(Left).unwrap();
    assert!(turn.wins() && turn.ends_game() && game.has_won() && game.is_over());
    assert_eq!((turn.board(), turn.board().empty_count()), (game.board(), 0));
    assert_eq!(game.undo(), Some(turn));
    assert_eq!((*game.board(), game.score()), (before, 0));
    assert!(!game.has_won() && !game.is_over());
    assert_eq!(game.undo(), None);
}

#[test]
fn impossible_rules_and_setups_are_refused() {
    assert!(Rules::default().with_target(Tile::FOUR).is_err());
    assert!(Rules::default().with_start(Start::Random(0)).is_err());
    let error = rules("2x2").with_start(Start::Twos(4)).unwrap_err();
    assert_eq!(error.to_string(), "a 2x2 game starts with 1 to 3 tiles, not 4");
    let setup = |board| Game::from_board(Rules::default(), board, 0);
    assert_eq!(setup(Board::empty(Size::STANDARD)), Err(SetupError::Empty));
    assert!(matches!(setup(board("2 0/0 0")), Err(SetupError::Size { .. })));
    assert_eq!(Rules::default().with_fours(Odds::new(1, 2).unwrap()).preset(), None);
}

#[test]
fn the_target_can_be_reached_on_every_size() {
    let targets = ["2x2", "3x3", "2x6", "8x8"].map(|size| rules(size).target().value());
    assert_eq!(targets, [16, 512, 2048, 2048]);
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn each_turn_is_a_slide_and_one_new_tile(game in any_game()) {
        let (mut board, mut score) = (*game.first_board(), 0);
        for (turn, &direction) in game.turns().zip(game.moves()) {
            prop_assert_eq!(board.slide(direction), Some(*turn.slide()));
            prop_assert_eq!(total(turn.board()), total(&board) + turn.spawn().tile.value());
            board = turn.slide().board();
            board.place(turn.spawn().cell, turn.spawn().tile)?;
            score += turn.slide().gained();
        }
        prop_assert_eq!((&board, score), (game.board(), game.score()));
    }

    #[test]
    fn undo_and_redo_retrace_the_game(played in any_game()) {
        let (mut game, turns) = (played.clone(), played.turns().collect::<Vec<_>>());
        for turn in turns.iter().rev() {
            prop_assert_eq!(game.undo(), Some(*turn));
            prop_assert_eq!(game.board(), turn.slide().before());
        }
        prop_assert_eq!((game.score(), game.undone()), (0, played.moves()));
        prop_assert_eq!(std::iter::from_fn(|| game.redo()).collect::<Vec<_>>(), turns);
        game.seek(usize::MAX);
        prop_assert_eq!(game.turn(usize::MAX), None);
        prop_assert_eq!(game, played);
    }

    #[test]
    fn a_move_after_undo_is_as_if_the_rest_never_happened(mut game in any_game(), back: Index) {
        game.seek(back.index(game.moves().len() + 1));
        let Some(direction) = game.board().legal_moves().iter().last() else { return Ok(()) };
        game.play(direction)?;
        let mut fresh = Game::new(game.rules(), game.seed());
        for &direction in game.moves() {
            fresh.play(direction)?;
        }
        prop_assert_eq!(game, fresh);
    }
}
