//! Every 2048 parser: no panic, and what is accepted prints and parses back the same.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use board2048::{Board, Direction, Odds, Preset, Replay, Rules, Size, Tile};

fn round_trip<T: FromStr<Err: Display> + Display + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse::<T>().ok(), Some(value)),
        Err(error) => assert!(error.to_string().len() < 4096),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<Tile>(text);
    round_trip::<Direction>(text);
    round_trip::<Size>(text);
    round_trip::<Odds>(text);
    round_trip::<Preset>(text);
    round_trip::<Board>(text);
    round_trip::<Rules>(text);
    round_trip::<Replay>(text);

    // The same text as each field of a sound replay, which reaches the later checks.
    let replay = include_str!("../../crates/board2048/tests/data/v1-set-up.replay");
    for field in replay.split_whitespace().filter_map(|word| Some((word, word.split_once('=')?.0)))
    {
        round_trip::<Replay>(&replay.replacen(field.0, &format!("{}={text}", field.1), 1));
    }
});
