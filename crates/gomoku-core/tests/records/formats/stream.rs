//! Reading game by game, and packed files.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use gomoku_core::{ReadError, ReadOptions, ReadWarning, Record};

use super::{main_moves, read};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Each game's moves, or its error.
fn stream(source: impl Read + Send) -> Vec<String> {
    let games = Record::stream(source, ReadOptions::default()).unwrap();
    games
        .map(|game| game.map_or_else(|error| error.to_string(), |record| main_moves(&record)))
        .collect()
}

/// For each format that holds many games: its start, a good game, a bad one and its end.
const FILES: [[&str; 4]; 9] = [
    ["", "(;SZ[15]C[黑 (\\])];B[hh];W[ig])\r\n", "(;SZ[15];B[hh];W[zz])\r\n", ""],
    [
        "<games>\r\n",
        "<game><move>h8 i9</move></game>\r\n",
        "<game><move>h8 z9</move></game>\r\n",
        "</games>",
    ],
    ["<games>\n", "<game><board>h8 i9</board></game>\n", "<game/>\n", "</games>"],
    ["", "[GameType \"60,15\"] \n1. h8 i9 1-0\n", "[GameType \"60,15\"]\n1. h8 oops 1-0\n", ""],
    ["", "{[C5][a][b];B(H,8);W(I,9)}\n", "{[C5][a][b];B(H,8);W(I)}\n", ""],
    ["", "h8 i9\n", "h8 oops\n", ""],
    ["", "8899\n", "88x9\n", ""],
    ["", "-3,2, -2,1\n", "-3,2, 50,1\n", ""],
    ["", "gomocalc.com/#/h8i9\n", "gomocalc.com/#/about\n", ""],
];

#[test]
fn a_bad_game_is_reported_with_its_line_and_the_rest_follow_plain_or_packed() {
    for [start, good, bad, end] in FILES {
        // This is longer than a block of text, so some games straddle two.
        let before = format!("{start}{}", good.repeat(15_000));
        let file = format!("{before}{bad}{good}{end}");
        let games = stream(file.as_bytes());
        assert_eq!(games, stream(&gzip(file.as_bytes())[..]));

        let error = &games[15_000];
        let line = before.lines().count() + bad.lines().count();
        assert!(error.starts_with(&format!("game 15001: line {line}, ")), "{error}");
        assert_eq!(games.iter().filter(|game| *game == "h8i9").count(), games.len() - 1, "{good}");

        let reading = read(gzip(file.as_bytes()));
        assert_eq!(reading.records().len(), 15_001);
        assert!(
            reading.warnings().iter().any(|warning| matches!(warning, ReadWarning::Skipped(_)))
        );
    }
}

#[test]
fn games_come_before_the_source_has_been_read_to_its_end() {
    /// Repeats a game for ever.
    struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            buffer.fill_with(|| self.0.next().unwrap());
            Ok(buffer.len())
        }
    }
    for [start, good, ..] in FILES {
        let source = start.as_bytes().chain(Endless(good.bytes().cycle()));
        let games = Record::stream(source, ReadOptions::default()).unwrap();
        assert_eq!(
            games.take(3).filter(|game| main_moves(game.as_ref().unwrap()) == "h8i9").count(),
            3
        );
    }
}

#[test]
fn the_limit_holds_after_unpacking() {
    // Members of a gzip file follow each other.
    let bomb = [gzip(b"(;C["), gzip(&vec![b'x'; 1 << 20]).repeat(4096)].concat();
    assert_eq!(Record::read(&bomb, ReadOptions::default()), Err(ReadError::TooLarge));
    assert_eq!(stream(&bomb[..]), [ReadError::TooLarge.to_string()]);
}

#[test]
fn damaged_packing_is_named() {
    let packed = gzip("h8 i9\n".repeat(100).as_bytes());
    let error = Record::read(&packed[..packed.len() - 9], ReadOptions::default()).unwrap_err();
    assert!(matches!(error, ReadError::Source(_)), "{error}");
}

#[test]
fn text_that_turns_out_not_to_fit_its_encoding_is_reported() {
    let file = ["(;B[hh])\n".repeat(150_000).as_bytes(), b"(;C[\xba\xda\xca\xa4])"].concat();
    let mut games = Record::stream(&file[..], ReadOptions::default()).unwrap();
    assert_eq!(games.by_ref().flatten().count(), 150_001);
    assert!(games.warnings().contains(&ReadWarning::DamagedText("utf-8".parse().unwrap())));
}

#[test]
fn packed_files_that_were_joined_are_read_to_the_end() {
    let lz4 = |bytes: &[u8]| {
        let mut encoder = lz4_flex::frame::FrameEncoder::new(Vec::new());
        encoder.write_all(bytes).unwrap();
        encoder.finish().unwrap()
    };
    for pack in [gzip, lz4] {
        let joined = ["(;B[hh])", "", "(;B[aa])", "(;B[oo])"].map(|part| pack(part.as_bytes()));
        assert_eq!(stream(&joined.concat()[..]), ["h8", "a15", "o1"]);
    }
}
