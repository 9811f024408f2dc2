//! The one-line parsers and the stored game: whatever parses prints as something that parses the same.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use gomoku_core::{
    Action, Colour, Format, Game, Move, OpeningRule, Point, Rule, format_moves, parse_moves,
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<Point>(text);
    round_trip::<Colour>(text);
    round_trip::<Move>(text);
    round_trip::<Action>(text);
    round_trip::<Rule>(text);
    round_trip::<OpeningRule>(text);
    round_trip::<Format>(text);
    if let Ok(moves) = parse_moves(text) {
        assert_eq!(parse_moves(&format_moves(&moves)), Ok(moves));
    }
    if let Ok(game) = serde_json::from_str::<Game>(text) {
        assert_eq!(
            serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(),
            game
        );
    }
});

fn round_trip<T: FromStr + Display + Debug + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}
