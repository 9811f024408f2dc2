//! Hex pairs: the column and the row of each move, as two digits from `1` to `f`.

use crate::record::format::reader::Reader;
use crate::record::format::{Location, ReadError, text};
use crate::record::tree::{NodeId, Record};
use crate::rules::point::Point;

/// The points of a line that is one word of pairs.
fn points(line: &str) -> Option<Vec<Point>> {
    let word = line.trim_matches(text::is_separator);
    let (pairs, []) = word.as_bytes().as_chunks::<2>() else { return None };
    let index = |digit: u8| (char::from(digit).to_digit(16)? as u8).checked_sub(1);
    pairs.iter().map(|&[column, row]| Point::new(index(column)?, index(row)?)).collect()
}

/// A word that begins with a letter, such as `a8b9`, is a move list, and lines of two digits each
/// are the head of a `.sav`.
pub(in crate::record::format) fn is_hex(text: &str) -> bool {
    let starts_with_digit = |line: &str| {
        line.trim_matches(text::is_separator).starts_with(|c: char| c.is_ascii_digit())
    };
    let is_one_move = |line: &str| points(line).is_some_and(|points| points.len() == 1);
    text::is_list_of(text, |line| starts_with_digit(line) && points(line).is_some())
        && (text::content_lines(text).count() == 1
            || !text::content_lines(text).take(2).all(is_one_move))
}

pub(in crate::record::format) fn read(
    reader: &mut Reader,
    line: &str,
) -> Result<Option<Record>, ReadError> {
    if text::is_remark(line) {
        return Ok(None);
    }
    let points = points(line)
        .ok_or_else(|| reader.broken(Location::START, "expected pairs of the digits 1 to f"))?;
    let size = reader.fixed_size();
    let mut record = reader.start(size, None)?;
    points
        .into_iter()
        .try_fold(NodeId::ROOT, |last, point| reader.append(&mut record, last, point.into()))?;
    Ok(Some(record))
}
