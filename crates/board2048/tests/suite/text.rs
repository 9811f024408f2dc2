//! Values as text.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use board2048::{Board, Direction, Odds, Preset, Rules, Size, Tile};
use proptest::prelude::*;

use crate::common::{any_board, any_rules, board, config};

#[track_caller]
pub fn assert_refused<T: FromStr<Err: Display> + Debug>(text: &str, reason: &str) {
    let message = text.parse::<T>().unwrap_err().to_string();
    assert!(message.contains(reason) && message.len() < 400, "{message}");
}

#[test]
fn a_board_is_read_as_people_write_it() {
    for text in
        ["2,0/ 0, 4", "\u{feff}2 .\r\n. 4\r\n", "\n 2\t0 \n\n 0\t4\n", "2 0\r0 4", "2 0 / 0 4/"]
    {
        assert_eq!(board(text).to_string(), "2 0/0 4", "{text:?}");
    }
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    assert_refused::<Board>("2 0/0 3", "row 2: \"3\" is not a tile");
    assert_refused::<Board>("1 0/0 0", "\"1\" is not a tile");
    assert_refused::<Board>("2,,2/2,,2", "\"\" is not a tile");
    assert_refused::<Board>(&format!("{} 0/0 0", 2 * Tile::MAX.value()), "to 281474976710656");
    assert_refused::<Board>("2 0/0 0 0", "row 2 has 3 cells, but row 1 has 2");
    assert_refused::<Board>("2 0 0 0", "\"1x4\" is not a board size");
    assert_refused::<Board>("", "\"0x0\" is not a board size");
    assert_refused::<Board>(&"0 0/".repeat(258), "\"258x2\" is not a board size");
    assert_refused::<Board>(&"é".repeat(2000), "is not a tile");
    assert_refused::<Board>(&" ".repeat(5000), "at most 4096 bytes");
}

#[test]
fn names_and_numbers_parse_back() {
    for direction in Direction::ALL {
        assert_eq!(direction.to_string().parse(), Ok(direction));
        assert_eq!(direction.to_string()[..1].to_uppercase().parse(), Ok(direction));
    }
    for &preset in Preset::ALL {
        assert_eq!(preset.to_string().parse(), Ok(preset));
    }
    assert_eq!("5".parse(), Size::new(5, 5));
    assert_eq!("2×3".parse(), Size::new(2, 3));
    assert_eq!("10/100".parse(), Ok(Odds::STANDARD));
    assert_refused::<Direction>("north", "expected up, right, down or left");
    assert_refused::<Preset>("easy", "expected original or one-in-eight");
    assert_refused::<Size>("9x4", "from 2 to 8");
    for odds in ["1/0", "0/0", "3/2", "0.1"] {
        assert_refused::<Odds>(odds, "expected a fraction");
    }
    assert_refused::<Rules>("size=4x4 fours=1/10", "expected `target=`, found \"fours=1/10\"");
    assert_refused::<Rules>(&format!("{} more", Rules::default()), "unexpected \"more\"");
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn boards_and_rules_round_trip(board in any_board(), rules in any_rules()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        prop_assert_eq!(format!("{board:#}").parse(), Ok(board));
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}
