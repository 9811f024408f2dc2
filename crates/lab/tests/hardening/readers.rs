//! What the fuzz target `lab_files` checks, on seeded damage to sound input.

use lab::Reader;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// The golden files, and other input in the form in which it is written back.
const SOUND: [(Reader, &[u8]); 11] = [
    (Reader::Shard, include_bytes!("../gomoku/version-1.shard")),
    (Reader::Summary, include_bytes!("../gomoku/version-1.summary.json")),
    (Reader::Journal, include_bytes!("../matches/version-1.jsonl")),
    (Reader::Checkpoint, include_bytes!("../tiles/version-1.checkpoint")),
    (Reader::Openings, b"h8i9j8\ng7"),
    (Reader::Tactics, b"rule\tsize\tmoves\tkind\nrenju\t15\th8i9\tvcf\ncaro\t20\tt20\tother\n"),
    (Reader::Reply, b"7,7 8,-1"),
    (Reader::Reply, b"MESSAGE depth 12 nodes 3400"),
    (Reader::Reply, b"ERROR no such rule"),
    (Reader::Setting, b"game_ms=1000"),
    (Reader::Setting, b"info.level=3"),
];

#[test]
fn nothing_in_a_golden_file_is_dropped_or_changed() {
    for (reader, bytes) in SOUND {
        assert!(reader.rewrite(bytes).unwrap() == bytes, "{reader:?}");
    }
}

#[test]
fn damaged_input_is_refused_in_one_short_line_or_survives_a_round_trip() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(8);
    let long = "é".repeat(3000);
    let pieces = [
        "", "", "1", "9", "0", "-", "\"", "\r", "\n", "\t", " ", ",", "\x1b", "e308", "pass", &long,
    ];
    let player = (Reader::Player, &b"level=3,four_step=12"[..]);
    for (reader, sound) in SOUND.into_iter().chain([player]) {
        let (mut accepted, mut refused) = (0, 0);
        for _ in 0..400 {
            let mut bytes = sound.to_vec();
            for _ in 0..random.random_range(0..3) {
                let start = random.random_range(0..=bytes.len());
                let end = bytes.len().min(start + random.random_range(0..3));
                bytes.splice(start..end, pieces.choose(&mut random).unwrap().bytes());
            }
            match reader.rewrite(&bytes) {
                Ok(written) => {
                    assert_eq!(reader.rewrite(&written), Ok(written), "{}", bytes.escape_ascii());
                    accepted += usize::from(bytes != sound);
                }
                Err(message) => {
                    assert!(message.chars().count() < 1000, "{message}");
                    assert!(!message.contains(char::is_control), "{message:?}");
                    refused += 1;
                }
            }
        }
        // A checkpoint has a checksum.
        assert!(refused > 0 && (accepted == 0) == (reader == Reader::Checkpoint), "{reader:?}");
    }
}
