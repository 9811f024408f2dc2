use gomoku_core::{
    Action, Colour, Game, OpeningRule, Point, Rule, Rules, format_moves, parse_moves,
};
use proptest::prelude::*;

use crate::support::{point, seeded};

#[test]
fn names_parse_back() {
    for point in Game::new(Rules::new(Rule::Renju, 26).unwrap()).board().points() {
        assert_eq!(point.to_string().parse(), Ok(point));
        assert_eq!(point.to_string().to_uppercase().parse(), Ok(point));
    }
    Rule::ALL.iter().copied().for_each(|rule| assert_eq!(rule.to_string().parse(), Ok(rule)));
    OpeningRule::ALL
        .iter()
        .copied()
        .for_each(|rule| assert_eq!(rule.to_string().parse(), Ok(rule)));
    Colour::ALL.into_iter().for_each(|colour| assert_eq!(colour.to_string().parse(), Ok(colour)));
    for word in
        "h8 pass keep swap place-two offer-ten declare:3 offer:g7 resign:black resign:white draw"
            .split(' ')
    {
        assert_eq!(word.parse::<Action>().unwrap().to_string(), word);
    }
}

#[test]
fn rows_count_from_the_bottom_and_i_is_a_column() {
    assert_eq!(
        [point("a1"), point("i15"), point("z26")].map(|p| (p.column(), p.row())),
        [(0, 0), (8, 14), (25, 25)]
    );
    for text in ["", "h", "8", "h0", "h27", "h100", "h+8", "{1", "é8", "hh", " h8"] {
        assert!(text.parse::<Point>().is_err(), "{text}");
    }
}

#[test]
fn sizes_run_from_5_to_26() {
    assert_eq!(
        [4, 5, 26, 27].map(|size| Rules::new(Rule::Caro, size).is_ok()),
        [false, true, true, false]
    );
}

#[test]
fn a_board_prints_as_a_diagram() {
    let game = Game::from_moves(Rules::new(Rule::Renju, 5).unwrap(), parse_moves("a1 d5").unwrap())
        .unwrap();
    let expected =
        " 5 . . . O .\n 4 . . . . .\n 3 . . . . .\n 2 . . . . .\n 1 X . . . .\n   a b c d e";
    assert_eq!(game.board().to_string(), expected);
}

#[test]
fn move_lists_are_read_as_people_write_them() {
    for text in [
        "h8i9passj10",
        "H8 I9 PASS J10",
        "h8,i9;pass\tj10\r\n",
        "1. h8 2. i9 3. pass 4. j10",
        "1.h8 i9\n\n2.pass j10.",
        "\u{feff}1) h8 - 2) i9 - 3) Pass - 4) j10",
        "[\"h8\", \"i9\", \"pass\", \"j10\"]",
        "h8，i9、pass　j10。",
    ] {
        assert_eq!(format_moves(parse_moves(text).unwrap()), "h8i9passj10", "{text}");
    }
    assert_eq!(parse_moves(" "), Ok(vec![]));
}

#[test]
fn a_broken_move_list_says_where() {
    for (text, start) in [
        ("h8 i9\n  j27 k1", "\"j27\" at line 2, column 3"),
        ("h8i", "\"i\" at line 1, column 3"),
        ("h8 h 9", "\"h\" at line 1, column 4"),
        ("7,7 8,8", "\"7,7\" at line 1, column 1"),
        ("h8 9", "\"9\" at line 1, column 4"),
        ("h8 黑", "\"黑\" at line 1, column 4"),
    ] {
        let error = parse_moves(text).unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_parses_prints_the_same_moves(text in "([a-zP][0-9]{0,2}|pass|[0-9.,é黑 \n]){0,5}") {
        if let Ok(moves) = parse_moves(&text) {
            prop_assert_eq!(parse_moves(&format_moves(&moves)), Ok(moves));
        }
    }
}
