//! The formats that hold one line of moves and little else: move lists, `.pos` and `.sav`.

use super::read::{Location, ReadError, Reader};
use super::write::{Omission, Omissions, WriteError};
use super::{USUAL_SIZE, from_top, size_to_fit, text, to_top};
use crate::record::tree::{NodeId, Record};
use crate::rules::move_list::{format_moves, moves_in};
use crate::rules::point::Move;
use crate::rules::rule::Rule;
use crate::support::excerpt::excerpt;

fn size_for(moves: impl Iterator<Item = Move>) -> u8 {
    let largest = moves.filter_map(Move::point).map(|point| point.column().max(point.row())).max();
    size_to_fit(largest.unwrap_or(0).into())
}

pub(super) fn read_moves(reader: &mut Reader, text: &str) -> Result<Record, ReadError> {
    let size = reader.unstated_size(size_for(moves_in(text).map_while(|(_, mv)| mv)));
    let mut record = reader.start(size, None)?;
    append_list(reader, &mut record, text, |word| Location::of(word, text))?;
    if record.first_child(NodeId::ROOT).is_none() { Err(ReadError::Empty) } else { Ok(record) }
}

/// Makes a move list the main line of an empty record. `locate` finds a slice of the list in the file.
pub(super) fn append_list(
    reader: &mut Reader,
    record: &mut Record,
    list: &str,
    locate: impl Fn(&str) -> Location,
) -> Result<(), ReadError> {
    let size = record.rules().size();
    let mut last = NodeId::ROOT;
    for (word, mv) in moves_in(list) {
        let broken = |reason| reader.broken(locate(word), reason);
        let mv = mv.ok_or_else(|| {
            broken(format!("{:?} is not a move such as h8 or pass", excerpt(word)))
        })?;
        if mv.point().is_some_and(|point| !record.rules().contains(point)) {
            return Err(broken(format!("{mv} is off the {size}×{size} board")));
        }
        last = reader.append(record, last, mv)?;
    }
    Ok(())
}

pub(super) fn write_moves(record: &Record, omissions: &mut Omissions) -> String {
    let moves = || record.main_moves().map(|(_, mv)| mv);
    omissions.add_if(size_for(moves()) != record.rules().size(), Omission::Size);
    format_moves(moves()) + "\n"
}

const POS_PASS: u8 = 0xf0;

fn pos_move(byte: u8) -> Option<Move> {
    let point = from_top((byte % USUAL_SIZE).into(), (byte / USUAL_SIZE).into(), USUAL_SIZE);
    if byte == POS_PASS { Some(Move::Pass) } else { point.map(Move::Place) }
}

/// Whether the bytes are a `.pos` file. Text can have the right length by chance, but it repeats
/// its letters, and a game does not repeat its points.
pub(super) fn is_pos(bytes: &[u8], is_binary: bool) -> bool {
    let Some((&count, moves)) = bytes.split_first() else { return false };
    let is_new = |index: usize| moves[index] == POS_PASS || !moves[..index].contains(&moves[index]);
    moves.len() == usize::from(count)
        && moves.iter().all(|&byte| pos_move(byte).is_some())
        && (is_binary || (0..moves.len()).all(is_new))
}

pub(super) fn read_pos(reader: &mut Reader, bytes: &[u8]) -> Result<Record, ReadError> {
    let (&count, moves) = bytes.split_first().ok_or(ReadError::Empty)?;
    if moves.len() != usize::from(count) {
        return Err(reader.broken(
            Location::Byte(0),
            format!("{count} moves are promised and {} follow", moves.len()),
        ));
    }
    let size = reader.fixed_size();
    let mut record = reader.start(size, None)?;
    let mut last = NodeId::ROOT;
    for (offset, &byte) in (1..).zip(moves) {
        let mv = pos_move(byte).ok_or_else(|| {
            reader.broken(Location::Byte(offset), format!("{byte:#04x} is no point"))
        })?;
        last = reader.append(&mut record, last, mv)?;
    }
    Ok(record)
}

pub(super) fn write_pos(record: &Record) -> Result<Vec<u8>, WriteError> {
    let count = record.main_moves().count();
    let mut bytes = vec![u8::try_from(count).map_err(|_| WriteError::TooLong(count))?];
    bytes.extend(record.main_moves().map(|(_, mv)| {
        mv.point()
            .map(|point| to_top(point, USUAL_SIZE))
            .map_or(POS_PASS, |(column, row)| row * USUAL_SIZE + column)
    }));
    Ok(bytes)
}

pub(super) fn is_sav(text: &str) -> bool {
    text.split_whitespace().take(3).filter(|word| word.parse::<u32>().is_ok()).count() == 3
}

pub(super) fn read_sav(reader: &mut Reader, text: &str) -> Result<Record, ReadError> {
    let mut words = text.split(text::is_separator).filter(|word| !word.is_empty());
    let mut next = |reader: &Reader, what: &str| {
        let word = words.next().unwrap_or(&text[text.trim_end().len()..]);
        let found = if word.trim().is_empty() {
            "the end".to_owned()
        } else {
            format!("{:?}", excerpt(word))
        };
        let broken = |_| {
            reader.broken(Location::of(word, text), format!("expected {what} and found {found}"))
        };
        word.parse::<u32>().map(|number| (word, number)).map_err(broken)
    };
    let (first, height) = next(reader, "the board's height")?;
    // An older layout has the rule where the width now is.
    let (width, rule) = match next(reader, "the board's width")?.1 {
        0 => (height, Some(Rule::Freestyle)),
        1 => (height, Some(Rule::Standard)),
        2 => (height, Some(Rule::Renju)),
        width => (width, None),
    };
    let size = reader.stated_size(width.into(), height.into());
    let size = size.map_err(|reason| reader.broken(Location::of(first, text), reason))?;
    let mut record = reader.start(size, rule)?;
    let mut last = NodeId::ROOT;
    for _ in 0..next(reader, "the number of moves")?.1 {
        let ((word, row), (_, column)) = (next(reader, "a row")?, next(reader, "a column")?);
        let off = || {
            reader.broken(
                Location::of(word, text),
                format!("{row} {column} is off the {size}×{size} board"),
            )
        };
        let point = from_top(column, row, size).ok_or_else(off)?;
        last = reader.append(&mut record, last, point.into())?;
    }
    match words.next() {
        Some(extra) => {
            Err(reader
                .broken(Location::of(extra, text), "more follows the promised number of moves"))
        }
        None => Ok(record),
    }
}

pub(super) fn write_sav(record: &Record, omissions: &mut Omissions) -> String {
    let (size, stones) = (record.rules().size(), record.main_stones(omissions));
    let mut text = format!("{size}\n{size}\n{}\n", stones.len());
    text.extend(stones.iter().map(|(_, (column, row))| format!("{row} {column}\n")));
    text
}
