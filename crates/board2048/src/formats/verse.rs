//! Replays from 2048verse: a header, and then a record of each move and its new tile. The first two
//! records only place the starting tiles.

use std::fmt::Display;

use super::error::ImportError;
use crate::{Board, Cell, Direction, Game, Preset, Rules, Size, Spawn, Tile};

/// The characters of an old header, and of one that names a size.
const OLD_HEADER: usize = 7;
const SIZED_OLD_HEADER: usize = 10;
const OLD_SIZES: [&str; 3] = ["2x4", "3x3", "3x4"];
/// An old header need not say what it is. Text that replays for this many moves is no accident.
const CONVINCING_MOVES: usize = 16;

/// The characters 128 to 160 of code page 850, which follow ASCII's in the old alphabet.
const OLD_LETTERS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

struct Record {
    direction: Direction,
    spawn: Spawn,
}

fn malformed(cause: impl Display) -> ImportError {
    ImportError::Malformed { format: "the 2048verse replay", cause: cause.to_string() }
}

fn stray(character: char) -> ImportError {
    malformed(format!("it holds {character:?}, which is not in its alphabet"))
}

/// The game, unless `text` is something else.
pub(super) fn read(text: &str, seed: u64) -> Option<Result<Game, ImportError>> {
    // A space is a record in the old format, so only line breaks come off the end.
    let text = text.trim_start_matches('\u{feff}').trim_start().trim_end_matches(['\r', '\n']);
    if let Some(size) = new_header_size(text) {
        return Some(read_new(text, size, seed));
    }
    let start: String = text.chars().take(SIZED_OLD_HEADER).collect();
    let (header, _) = start.split_once('_').unwrap_or((&start, ""));
    let named_size = OLD_SIZES.into_iter().find(|&size| header.contains(size));
    let (size, length) = match named_size {
        Some(size) => (size.parse().ok()?, SIZED_OLD_HEADER),
        None => (Size::STANDARD, OLD_HEADER),
    };
    let game = play(size, text.chars().skip(length).map(old_record), seed);
    let is_convincing = game.as_ref().is_ok_and(|game| game.moves().len() >= CONVINCING_MOVES);
    (is_convincing || header.contains("replay")).then_some(game)
}

/// The `RxC` of a text that starts with `RxC-`.
fn new_header_size(text: &str) -> Option<&str> {
    let is_sized = matches!(text.as_bytes(), [b'0'..=b'9', b'x', b'0'..=b'9', b'-', ..]);
    is_sized.then(|| &text[.."RxC".len()])
}

fn read_new(text: &str, size: &str, seed: u64) -> Result<Game, ImportError> {
    let size = size.parse().map_err(malformed)?;
    let (_, body) = text.split_once('_').ok_or_else(|| malformed("its header has no `_`"))?;
    let mut digits = body.chars().filter(|character| !character.is_ascii_whitespace());
    let records = std::iter::from_fn(|| Some(new_record(digits.next()?, &mut digits)));
    play(size, records, seed)
}

/// A digit in base 128.
fn new_digit(character: char) -> Result<u32, ImportError> {
    let from = |first: char, value: u32| Ok(u32::from(character) - u32::from(first) + value);
    match character {
        '0'..='9' => from('0', 0),
        'a'..='z' => from('a', 10),
        'A'..='Z' => from('A', 36),
        '\u{c0}'..='\u{ff}' => from('\u{c0}', 62),
        '¤' => Ok(126),
        '¾' => Ok(127),
        _ => Err(stray(character)),
    }
}

/// Three digits, the highest first. From the lowest bit they hold the direction, the tile, the
/// column and the row.
fn new_record(first: char, rest: &mut impl Iterator<Item = char>) -> Result<Record, ImportError> {
    let mut bits = new_digit(first)?;
    for _ in 0..2 {
        let digit = rest.next().ok_or_else(|| malformed("its last record is cut short"))?;
        bits = bits << 7 | new_digit(digit)?;
    }
    let directions = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    let tile = match bits >> 2 & 0b11 {
        0 => Tile::TWO,
        1 => Tile::FOUR,
        _ => return Err(malformed("it has a new tile that is neither a 2 nor a 4")),
    };
    let cell = Cell::new((bits >> 7 & 0b111) as u8, (bits >> 4 & 0b111) as u8);
    Ok(Record { direction: directions[bits as usize & 0b11], spawn: Spawn { cell, tile } })
}

/// One character. From the lowest bit it holds the row, the column, the tile and the direction.
fn old_record(character: char) -> Result<Record, ImportError> {
    let mut alphabet = (' '..='~').chain(OLD_LETTERS.chars());
    let bits = alphabet.position(|letter| letter == character).ok_or_else(|| stray(character))?;
    let directions = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    let tile = if bits >> 4 & 1 == 0 { Tile::TWO } else { Tile::FOUR };
    let cell = Cell::new((bits & 0b11) as u8, (bits >> 2 & 0b11) as u8);
    Ok(Record { direction: directions[bits >> 5], spawn: Spawn { cell, tile } })
}

fn play(
    size: Size,
    mut records: impl Iterator<Item = Result<Record, ImportError>>,
    seed: u64,
) -> Result<Game, ImportError> {
    let rules = Rules::new(Preset::Original, size);
    let mut board = Board::empty(size);
    for _ in 0..rules.start().count() {
        let record = records.next().ok_or_else(|| malformed("it lacks its two starting tiles"))?;
        let Spawn { cell, tile } = record?.spawn;
        board.place(cell, tile).map_err(|cause| malformed(format!("a starting tile: {cause}")))?;
    }
    let mut game = Game::from_board(rules, board, seed)?;
    for (number, record) in (1..).zip(records) {
        let Record { direction, spawn } = record?;
        game.play_with(direction, spawn).map_err(|cause| ImportError::Illegal { number, cause })?;
    }
    Ok(game)
}
