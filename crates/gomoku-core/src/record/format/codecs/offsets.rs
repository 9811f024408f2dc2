//! Gomocup's openings: one to a line, as offsets from the centre, to the right and down.

use crate::record::format::chunks::Split;
use crate::record::format::grid::{LARGE_SIZE, USUAL_SIZE, from_top};
use crate::record::format::reader::Reader;
use crate::record::format::{Location, ReadError, text};
use crate::record::tree::{NodeId, Record};

/// The pairs of a line that holds nothing else.
fn offsets(line: &str) -> Option<Vec<[i64; 2]>> {
    let numbers: Vec<i64> = text::numbers(line).collect::<Option<_>>()?;
    let (pairs @ [_, ..], []) = numbers.as_chunks() else { return None };
    Some(pairs.to_vec())
}

/// Whether a line is like `7,7 8,8`, which is how the protocol writes points.
fn has_protocol_points(line: &str) -> bool {
    let is_point = |word: &str| {
        word.split_once(',').is_some_and(|(x, y)| [x, y].iter().all(|n| n.parse::<u8>().is_ok()))
    };
    line.split_whitespace().all(is_point)
}

/// A `.sav` has an odd count of numbers, and the lines of `.psq` and `.rec` have three at most.
pub(in crate::record::format) fn is_offsets(text: &str) -> bool {
    let has_two_stones = |line: &str| {
        offsets(line).is_some_and(|pairs| pairs.len() > 1) && !has_protocol_points(line)
    };
    text::is_list_of(text, |line| offsets(line).is_some())
        && text::content_lines(text).any(has_two_stones)
}

/// Notes whether the openings allow the smaller size.
pub(in crate::record::format) fn split(reader: &mut Reader, text: &str) -> Split {
    let numbers = text::content_lines(text).filter_map(offsets).flatten().flatten();
    let fits = |size: &u8| {
        numbers
            .clone()
            .all(|offset| (0..i64::from(*size)).contains(&offset.saturating_add((size / 2).into())))
    };
    reader.likely_size = [USUAL_SIZE, LARGE_SIZE].into_iter().find(fits).unwrap_or(LARGE_SIZE);
    Split::After(b'\n')
}

pub(in crate::record::format) fn read(
    reader: &mut Reader,
    line: &str,
) -> Result<Option<Record>, ReadError> {
    if text::is_remark(line) || text::numbers(line).next().is_none() {
        return Ok(None);
    }
    let offsets = offsets(line).ok_or_else(|| {
        reader.broken(Location::START, "expected pairs of offsets, such as 0,0, 1,-1")
    })?;
    // Gomocup has two sizes, so where the smaller is ruled out, the larger is no assumption.
    let size = match reader.likely_size {
        LARGE_SIZE => reader.given_size().unwrap_or(LARGE_SIZE),
        _ => reader.unstated_size(LARGE_SIZE),
    };
    let mut record = reader.start(size, None)?;
    let from_edge = |offset: i64| u32::try_from(offset.saturating_add((size / 2).into())).ok();
    let mut last = NodeId::ROOT;
    for [right, down] in offsets {
        let point = from_edge(right)
            .zip(from_edge(down))
            .and_then(|(column, row)| from_top(column, row, size));
        let off = || {
            reader.broken(Location::START, format!("{right},{down} is off the {size}×{size} board"))
        };
        let point = point.ok_or_else(off)?;
        last = reader.append(&mut record, last, point.into())?;
    }
    Ok(Some(record))
}
