//! Yixin-Board's `.sav`: the size, the number of moves, and a row and a column for each.

use crate::record::format::grid::from_top;
use crate::record::format::omission::Omissions;
use crate::record::format::reader::Reader;
use crate::record::format::{Location, ReadError, text};
use crate::record::tree::{NodeId, Record};
use crate::rules::rule::Rule;
use crate::support::excerpt::excerpt;

pub(in crate::record::format) fn is_sav(text: &str) -> bool {
    text.split_whitespace().take(3).filter(|word| word.parse::<u32>().is_ok()).count() == 3
}

pub(in crate::record::format) fn read(
    reader: &mut Reader,
    text: &str,
) -> Result<Option<Record>, ReadError> {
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
        let (word, row) = next(reader, "a row")?;
        let (_, column) = next(reader, "a column")?;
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
        None => Ok(Some(record)),
    }
}

pub(in crate::record::format) fn write(record: &Record, omissions: &mut Omissions) -> String {
    let size = record.rules().size();
    let stones = record.main_stones(omissions);
    let mut text = format!("{size}\n{size}\n{}\n", stones.len());
    text.extend(stones.iter().map(|(_, (column, row))| format!("{row} {column}\n")));
    text
}
