//! The entries of a book, as they lie in the file.

use crate::record::format::grid::from_top;
use crate::record::format::reader::Reader;
use crate::record::format::{Location, ReadError};
use crate::rules::point::{Colour, Move};
use crate::rules::rule::{Rule, Rules};

const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
const PASS: [u8; 2] = [0xff, 0xff];
/// The key of the entry that describes the file.
const HEADER_KEY: [u8; 3] = [0; 3];
/// What an entry counts for against the limit on nodes, while the tree is built.
const ENTRY_NODES: usize = 3;

/// One position, and what the book says of it.
pub(super) struct Entry<'a> {
    pub(super) rules: Rules,
    /// The column and the row of each stone: first Black's, and then White's.
    stones: &'a [[u8; 2]],
    /// A letter such as `w` for a win, for the side that has just moved.
    pub(super) label: Option<char>,
    /// The score for the side to move, and the depth of the search behind it.
    pub(super) score: i16,
    pub(super) depth: i16,
    pub(super) text: &'a [u8],
}

impl Entry<'_> {
    /// The moves that lead here, passes included.
    pub(in crate::record::format) fn plies(&self) -> usize {
        self.stones.len()
    }

    pub(in crate::record::format) fn moves(&self) -> impl Iterator<Item = (Move, Colour)> {
        let size = self.rules.size();
        let black = self.plies().div_ceil(2);
        self.stones.iter().enumerate().map(move |(index, &[column, row])| {
            let point = from_top(column.into(), row.into(), size);
            (
                point.map_or(Move::Pass, Move::Place),
                if index < black { Colour::Black } else { Colour::White },
            )
        })
    }
}

/// Takes a length of two bytes, and so many bytes after it.
fn take_field<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, after) = rest.split_first_chunk()?;
    let (field, after) = after.split_at_checked(u16::from_le_bytes(*length).into())?;
    *rest = after;
    Some(field)
}

/// The rules and the stones of a key.
fn parse_key(key: &[u8]) -> Result<(Rules, &[[u8; 2]]), String> {
    let (&[rule, width, height], stones) = key.split_first_chunk().ok_or("a key is cut short")?;
    let (stones, []) = stones.as_chunks() else { return Err("a key has half a point".into()) };
    let rule =
        *RULES.get(usize::from(rule)).ok_or(format!("{rule} is not the number of a rule"))?;
    let rules = Rules::new(rule, width).ok().filter(|_| width == height);
    let rules = rules.ok_or_else(|| {
        format!("the board is {width}×{height}, and must be square with a side from 5 to 26")
    })?;
    match stones.iter().find(|&&stone| stone != PASS && stone.iter().any(|&line| line >= width)) {
        Some([column, row]) => Err(format!("{column},{row} is off the {width}×{width} board")),
        None => Ok((rules, stones)),
    }
}

/// A book has no signature, but no other file has a count and then a sound key.
pub(in crate::record::format) fn is_book(bytes: &[u8]) -> bool {
    let Some(([.., 0], mut rest)) = bytes.split_first_chunk::<4>() else { return false };
    let first_key =
        std::iter::from_fn(|| take_field(&mut rest)).take(16).find(|key| !key.is_empty());
    first_key.is_some_and(|key| key == HEADER_KEY || parse_key(key).is_ok())
}

/// Every position of the file.
pub(in crate::record::format) fn entries<'a>(
    reader: &mut Reader,
    bytes: &'a [u8],
) -> Result<Vec<Entry<'a>>, ReadError> {
    let (count, mut rest) = bytes.split_first_chunk().ok_or(ReadError::Empty)?;
    let count = u32::from_le_bytes(*count);
    let mut entries = Vec::new();
    for number in 0..count {
        let location = Location::Byte(bytes.len() - rest.len());
        let cut_short = || {
            reader.broken(
                location,
                format!("{count} positions are promised, and the file ends after {number}"),
            )
        };
        let key = take_field(&mut rest).ok_or_else(cut_short)?;
        if key.is_empty() {
            continue;
        }
        let value = take_field(&mut rest).ok_or_else(cut_short)?;
        if key == HEADER_KEY {
            continue;
        }
        let (rules, stones) = parse_key(key).map_err(|reason| reader.broken(location, reason))?;
        reader.spend(ENTRY_NODES)?;
        // A value may stop after any of its fields. The depth's two low bits are a bound.
        let number = |start: usize| {
            value
                .get(start..)
                .and_then(<[u8]>::first_chunk)
                .map_or(0, |&bytes| i16::from_le_bytes(bytes))
        };
        let label =
            value.first().filter(|label| label.is_ascii_graphic()).map(|&label| char::from(label));
        let text = value.get(5..).unwrap_or_default();
        entries.push(Entry { rules, stones, label, score: number(1), depth: number(3) >> 2, text });
    }
    if !rest.is_empty() {
        return Err(reader.broken(
            Location::Byte(bytes.len() - rest.len()),
            format!("more follows the {count} positions that are promised"),
        ));
    }
    Ok(entries)
}
