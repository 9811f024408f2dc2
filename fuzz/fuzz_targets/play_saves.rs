//! Any bytes as one of `play`'s saves. What loads is laid out, saved, and loads the same again; what
//! does not is reported and kept.
//!
//! The files in `crates/play/tests/golden/v1` make good seeds, behind one byte for their kind:
//! 0 settings, 1 2048, 2 scores, 3 gomoku, 4 study, 5 puzzles.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    play::audit_save(input);
});
