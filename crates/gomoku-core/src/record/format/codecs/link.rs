//! Links to gomocalc.com, which end in a move list.

use crate::record::format::grid::size_for;
use crate::record::format::reader::Reader;
use crate::record::format::{Location, ReadError};
use crate::record::tree::Record;
use crate::rules::move_list::moves_in;

const SITE: &str = "gomocalc.com";

/// What follows the site's name, if the text has it.
fn after_site(text: &str) -> Option<&str> {
    let start = text.to_ascii_lowercase().find(SITE)?;
    Some(&text[start + SITE.len()..])
}

pub(in crate::record::format) fn is_link(text: &str) -> bool {
    after_site(text).is_some()
}

/// A line with no link is somebody's message, and is passed over.
pub(in crate::record::format) fn read(
    reader: &mut Reader,
    line: &str,
) -> Result<Option<Record>, ReadError> {
    let Some(address) = after_site(line).and_then(|rest| rest.split(char::is_whitespace).next())
    else {
        return Ok(None);
    };
    let list = address.split_once('#').map_or(&address[address.len()..], |(_, route)| route);
    let list = list.split(['?', '"', '<', '>', ')', ']']).next().unwrap_or(list);
    if moves_in(list).next().is_none_or(|(_, first)| first.is_none()) {
        return Err(reader.broken(Location::of(list, line), "this gomocalc link holds no moves"));
    }
    let size = reader.unstated_size(size_for(moves_in(list).map_while(|(_, mv)| mv)));
    let mut record = reader.start(size, None)?;
    reader.append_all(&mut record, moves_in(list), |word| Location::of(word, line))?;
    Ok(Some(record))
}
