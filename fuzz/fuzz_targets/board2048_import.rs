//! Games from other programs: no panic, and what is accepted survives as a replay of our own.
#![no_main]

use board2048::{Game, Replay};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Game::import(text, 1) {
        Ok(game) => {
            let replay = Replay::from(game.clone()).to_string();
            assert_eq!(Game::import(&replay, 2), Ok(game));
        }
        Err(error) => assert!(error.to_string().len() < 4096),
    }
});
