//! The one-line parsers and the stored games: whatever parses prints as something that parses the same.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use gomoku_core::{
    Action, Colour, Contest, Format, Game, Move, OpeningRule, Point, Rule, Snapshot, format_moves,
    parse_actions, parse_moves,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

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
    if let Ok(actions) = parse_actions(text) {
        let words = Vec::from_iter(actions.iter().map(Action::to_string));
        assert_eq!(parse_actions(&words.join(" ")), Ok(actions));
    }
    store_again::<Game>(text);
    store_again::<Contest>(text);
    store_again::<Snapshot>(text);
});

fn store_again<T: Serialize + DeserializeOwned + Debug + PartialEq>(text: &str) {
    if let Ok(value) = serde_json::from_str::<T>(text) {
        let stored = serde_json::to_string(&value).unwrap();
        assert_eq!(serde_json::from_str::<T>(&stored).unwrap(), value);
    }
}

fn round_trip<T: FromStr + Display + Debug + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}
