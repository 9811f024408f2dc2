//! Each reader of `lab`. The first byte picks one of `Reader::ALL`, and the rest is its input, which is
//! refused in one short line or survives a round trip.
//!
//! The `version-1.*` files under `crates/lab/tests` make good seeds, after that byte.
#![no_main]

use lab::Reader;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&pick, bytes)) = input.split_first() else { return };
    let reader = Reader::ALL[usize::from(pick) % Reader::ALL.len()];
    check(reader, bytes);
    if reader == Reader::Checkpoint && bytes.len() >= 24 {
        check(reader, &sealed(bytes));
    }
});

fn check(reader: Reader, bytes: &[u8]) {
    match reader.rewrite(bytes) {
        Ok(written) => assert_eq!(reader.rewrite(&written), Ok(written)),
        Err(message) => {
            assert!(message.chars().count() < 1000, "{message}");
            assert!(!message.contains(char::is_control), "{message:?}");
        }
    }
}

/// A checkpoint with its length and checksum made right again.
fn sealed(checkpoint: &[u8]) -> Vec<u8> {
    let mut bytes = checkpoint[..checkpoint.len() - 4].to_vec();
    bytes[12..20].copy_from_slice(&(checkpoint.len() as u64).to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}
