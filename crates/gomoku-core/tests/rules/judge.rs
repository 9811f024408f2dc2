use gomoku_core::Colour::{Black, White};
use gomoku_core::{
    Action, Board, Colour, Direction, DrawReason, Foul, FoulPolicy, Game, Move, Outcome, PlayError,
    Point, Rule, Rules, SetupError, parse_moves,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{any_rules, played, point, points, position, seeded};

fn winner(game: &Game) -> Option<Colour> {
    game.outcome().and_then(Outcome::winner)
}

#[test]
fn each_rule_judges_fives_overlines_and_blocks_its_own_way() {
    let (b, w) = (Some(Black), Some(White));
    for (moves, winners) in [
        ("d8a1e8a3f8a5h8a7i8a9g8", [b, None, w, None, b]),
        ("a1d8a3e8a5f8a7h8a9i8a11g8", [w, None, w, None, w]),
        ("d8c8e8a1f8a3g8i8h8", [b, b, b, None, None]),
        ("d8b8e8a1f8a3g8j8h8", [b, b, b, b, b]),
        ("a8f8b8a1c8a3d8a5e8", [b, b, b, b, b]),
        ("d8c8e8j8f8a1h8a3i8a5g8", [b, None, w, None, b]),
        ("h3a1h4a3h5a5h7a7h8a9h6", [b, None, w, None, b]),
    ] {
        for (rule, expected) in Rule::ALL.iter().copied().zip(winners) {
            let game = played(rule, moves);
            assert_eq!(winner(&game), expected, "{rule} {moves}");
            assert_eq!(game.outcome().is_some(), expected.is_some());
        }
    }
}

#[test]
fn a_won_game_names_its_row_and_refuses_more() {
    for &rule in Rule::ALL {
        let mut game = played(rule, "h8h9i8i9j8j9k8k9l8");
        let won = game.clone();
        assert_eq!(game.play(point("l9")), Err(PlayError::GameOver));
        assert_eq!(game.pass(), Err(PlayError::GameOver));
        assert_eq!(game.resign(Black), Err(PlayError::GameOver));
        assert_eq!((&game, game.legal_actions()), (&won, vec![]));
        let Some(Outcome::Five { winner: Black, line }) = game.outcome() else {
            panic!("{game:?}")
        };
        assert_eq!(line.points().collect::<Vec<_>>(), points("h8 i8 j8 k8 l8"));
    }
}

#[test]
fn a_row_does_not_run_on_round_the_edge() {
    for &rule in Rule::ALL {
        assert_eq!(played(rule, "l8a1m8a3n8a5o8c1a7c3a9").outcome(), None);
    }
}

#[test]
fn nothing_is_left_of_an_undone_stone() {
    for &rule in Rule::ALL {
        let mut game = played(rule, "h8a1i8a3j8a5k8");
        assert!(game.undo());
        points("l8 a7 g8").into_iter().for_each(|point| game.play(point).unwrap());
        assert_eq!(game, played(rule, "h8a1i8a3j8a5l8a7g8"));
        assert_eq!((game.outcome(), game.redo()), (None, false));
    }
}

#[test]
fn six_win_on_the_large_freestyle_board() {
    let moves = parse_moves("b11e11f10g12f11h13f13g14f14i11f9q16f12").unwrap();
    let game = Game::from_moves(Rules::new(Rule::Freestyle, 20).unwrap(), moves).unwrap();
    assert_eq!(game.outcome().unwrap().to_string(), "Black wins with the row from f9 to f14");
    assert_eq!(game.fouls(), []);
}

#[test]
fn an_exact_five_wins_beside_an_overline() {
    for &rule in Rule::ALL {
        let mut game = position(rule, "e8 f8 g8 i8 j8 h4 h5 h6 h7", "");
        game.play(point("h8")).unwrap();
        assert_eq!(winner(&game), Some(Black));
    }
}

#[test]
fn a_full_board_is_a_draw() {
    let mut game = Game::new(Rules::freestyle());
    let (mut black, mut white): (Vec<Point>, _) =
        game.board().points().partition(|point| (point.column() / 2 + point.row()) % 2 == 0);
    while game.outcome().is_none() {
        let stones = if game.to_move() == Black { &mut black } else { &mut white };
        game.play(stones.pop().unwrap()).unwrap();
    }
    assert_eq!(
        (game.moves().len(), game.outcome()),
        (225, Some(Outcome::Draw(DrawReason::FullBoard)))
    );
    let full = Game::from_setup(game.rules(), game.board().stones(), White).unwrap();
    assert_eq!(full.outcome(), game.outcome());
}

#[test]
fn a_five_made_by_the_last_stone_wins_and_a_foul_loses() {
    for (rule, size, cells, expected) in [
        (Rule::Standard, 5, "XXXX. OOXOO XOOOX OXXXO OXOOX", Black),
        (Rule::Renju, 6, "XXXX.X OOXXOO XXOOXX OOXXOO XXOOXX OOXXOO", White),
    ] {
        let cells = (0..).zip(cells.chars().filter(|&cell| cell != ' '));
        let stones = cells.filter(|&(_, cell)| cell != '.').map(|(index, cell)| {
            let colour = if cell == 'X' { Black } else { White };
            (Point::new(index % size, index / size).unwrap(), colour)
        });
        let mut game = Game::from_setup(Rules::new(rule, size).unwrap(), stones, Black).unwrap();
        game.play(point("e1")).unwrap();
        assert!(game.board().is_full());
        assert_eq!(winner(&game), Some(expected), "{rule}");
    }
}

#[test]
fn two_passes_in_a_row_draw() {
    assert_eq!(played(Rule::Renju, "h8 pass i9 pass").outcome(), None);
    assert_eq!(
        played(Rule::Renju, "h8 pass pass").outcome(),
        Some(Outcome::Draw(DrawReason::Passes))
    );
}

#[test]
fn resigning_or_agreeing_is_undone_without_a_move() {
    for (action, outcome) in [
        (Action::Resign(Black), Outcome::Resignation { winner: White }),
        (Action::Resign(White), Outcome::Resignation { winner: Black }),
        (Action::AgreeDraw, Outcome::Draw(DrawReason::Agreement)),
    ] {
        let mut game = played(Rule::Renju, "h8");
        game.act(action).unwrap();
        assert_eq!(game.outcome(), Some(outcome));
        game.undo();
        assert_eq!((game.outcome(), game.moves().len(), game.to_move()), (None, 1, White));
        game.redo();
        assert_eq!(game.outcome(), Some(outcome));
    }
}

#[test]
fn a_foul_loses_or_is_refused_as_the_rules_say() {
    let moves = parse_moves("h8g6f6g5f7g4h7g3g7").unwrap();
    let (point, foul) = (point("g7"), Foul::DoubleThree);
    let lost = Game::from_moves(Rules::renju(), &moves).unwrap();
    assert_eq!((lost.outcome(), winner(&lost)), (Some(Outcome::Foul { point, foul }), Some(White)));
    assert_eq!(lost.explain(point, Black).unwrap().foul(), Some(foul));
    let refused =
        Game::from_moves(Rules::renju().with_foul_policy(FoulPolicy::Refused), moves).unwrap_err();
    assert_eq!((refused.number, refused.cause), (9, PlayError::Forbidden(point, foul)));
}

#[test]
fn a_point_must_be_vacant_and_on_the_board() {
    let mut game = played(Rule::Renju, "h8");
    assert_eq!(game.play(point("h8")), Err(PlayError::Occupied(point("h8"))));
    for outside in points("p1 a16 z26") {
        assert_eq!(game.play(outside), Err(PlayError::OffBoard(outside)));
        assert_eq!((game.foul_at(outside), game.explain(outside, Black)), (None, None));
    }
    assert_eq!(game, played(Rule::Renju, "h8"));
}

#[test]
fn a_setup_takes_any_counts_but_not_an_impossible_board() {
    let row = |text, colour| points(text).into_iter().map(move |point| (point, colour));
    let setup = |black, white| {
        Game::from_setup(Rules::freestyle(), row(black, Black).chain(row(white, White)), White)
    };
    let mut game = setup("a1", "h8 i8 j8 k8").unwrap();
    assert!(!game.undo());
    game.play(point("g8")).unwrap();
    assert_eq!((winner(&game), game.first_to_move()), (Some(White), White));
    assert_eq!(winner(&setup("a1 b2 c3 d4 e5", "").unwrap()), Some(Black));
    assert_eq!(setup("a1 b2 c3 d4 e5", "h1 h2 h3 h4 h5"), Err(SetupError::TwoWinners));
    assert_eq!(setup("a1", "a1"), Err(SetupError::Duplicate(point("a1"))));
    assert_eq!(setup("p1", ""), Err(SetupError::OffBoard(point("p1"))));
}

/// Whether `colour` has a winning row through `point`, found by matching text.
fn has_row(board: &Board, rule: Rule, point: Point, colour: Colour) -> bool {
    Direction::ALL.map(Direction::step).into_iter().any(|(columns, rows)| {
        let line: String = (-6..=6)
            .map(|step| {
                match point.offset(step * columns, step * rows).and_then(|at| board.get(at)) {
                    None => '.',
                    Some(stone) if stone == colour => 'X',
                    Some(_) => 'O',
                }
            })
            .collect();
        let any = |patterns: &[&str]| {
            (1..=5).any(|start| patterns.iter().any(|pattern| line[start..].starts_with(pattern)))
        };
        let unblocked = any(&[".XXXXX.", ".XXXXXO", "OXXXXX."]);
        let (exact, six) = (unblocked || any(&["OXXXXXO"]), line[1..12].contains("XXXXXX"));
        match rule {
            Rule::Freestyle => exact || six,
            Rule::Renju => exact || (six && colour == White),
            Rule::Caro => unblocked,
            Rule::CaroOverline => unblocked || six,
            _ => exact,
        }
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_judge_agrees_with_text_matching_and_undo_is_exact(
        rules in any_rules(),
        picks in prop::collection::vec(any::<Index>(), 0..150),
    ) {
        let mut game = Game::new(rules);
        let mut before = Vec::new();
        for pick in picks {
            // The top right corner, so that games are crowded and meet the edge.
            let corner = |point: &Point| point.column().min(point.row()) + 9 >= rules.size();
            let vacant = game.board().points().filter(corner).filter(|&point| game.board().is_vacant(point));
            let moves: Vec<Move> = vacant.map(Move::Place).chain([Move::Pass]).collect();
            let (mv, colour) = (*pick.get(&moves), game.to_move());
            let state = game.clone();
            if game.act(mv).is_err() {
                prop_assert!(game.outcome().is_some());
                break;
            }
            before.push(state);
            let five = mv.point().is_some_and(|point| has_row(game.board(), rules.rule(), point, colour));
            prop_assert_eq!(matches!(game.outcome(), Some(Outcome::Five { .. })), five);
        }
        let end = game.clone();
        for state in before.iter().rev() {
            prop_assert!(game.undo());
            prop_assert_eq!(
                (game.board(), game.to_move(), game.outcome(), game.moves()),
                (state.board(), state.to_move(), state.outcome(), state.moves())
            );
        }
        while game.redo() {}
        prop_assert_eq!(game, end);
    }
}
