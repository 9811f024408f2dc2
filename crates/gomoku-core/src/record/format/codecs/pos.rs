//! RenLib's `.pos`: a count, and then a byte for each move.

use crate::record::format::grid::{USUAL_SIZE, from_top, to_top};
use crate::record::format::reader::Reader;
use crate::record::format::{Location, ReadError};
use crate::record::tree::{NodeId, Record};
use crate::rules::move_list::parse_moves;
use crate::rules::point::Move;

const PASS: u8 = 0xf0;

fn pos_move(byte: u8) -> Option<Move> {
    let point = from_top((byte % USUAL_SIZE).into(), (byte / USUAL_SIZE).into(), USUAL_SIZE);
    if byte == PASS { Some(Move::Pass) } else { point.map(Move::Place) }
}

/// Whether the bytes are a `.pos` file, which has no signature and may be all printable.
///
/// Text can have the right length by chance. But it repeats its letters, while a game does not
/// repeat its points, and a short text that does not is a move list.
pub(in crate::record::format) fn is_pos(bytes: &[u8]) -> bool {
    let Some((&count, moves)) = bytes.split_first() else { return false };
    if moves.len() != usize::from(count) || !moves.iter().all(|&byte| pos_move(byte).is_some()) {
        return false;
    }
    let is_new = |index: usize| moves[index] == PASS || !moves[..index].contains(&moves[index]);
    let has_no_repeat = (0..moves.len()).all(is_new);
    if bytes.iter().any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()) {
        has_no_repeat || !b"(<[{".contains(&count)
    } else {
        has_no_repeat && !str::from_utf8(bytes).is_ok_and(|text| parse_moves(text).is_ok())
    }
}

pub(in crate::record::format) fn read(
    reader: &mut Reader,
    bytes: &[u8],
) -> Result<Vec<Record>, ReadError> {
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
    Ok(vec![record])
}

/// Fails with the number of moves if that is too large.
pub(in crate::record::format) fn write(record: &Record) -> Result<Vec<u8>, usize> {
    let count = record.main_moves().count();
    let mut bytes = vec![u8::try_from(count).map_err(|_| count)?];
    bytes.extend(record.main_moves().map(|(_, mv)| {
        mv.point()
            .map(|point| to_top(point, USUAL_SIZE))
            .map_or(PASS, |(column, row)| row * USUAL_SIZE + column)
    }));
    Ok(bytes)
}
