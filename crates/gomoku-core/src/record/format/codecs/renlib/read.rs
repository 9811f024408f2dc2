//! Reading a library.

use std::borrow::Cow;

use super::layout::*;
use crate::record::format::grid::from_top;
use crate::record::format::reader::{Reader, full};
use crate::record::format::{Location, ReadError, ReadWarning, text};
use crate::record::tree::{NodeId, Record};
use crate::rules::point::{Move, Point};

pub(in crate::record::format) fn is_lib(bytes: &[u8]) -> bool {
    // A move list that starts in column x goes on with a digit, which as flags would be absurd.
    let headerless = matches!(*bytes, [CENTRE, flags, ..] if flags & (NO_MOVE | EXTENSION) == 0 && !flags.is_ascii_digit());
    bytes.starts_with(SIGNATURE) || (headerless && (bytes.contains(&0) || bytes[1] == LEAF))
}

/// A text that is read before the file's encoding is known.
enum Text {
    Comment(NodeId),
    Label(NodeId, Point),
}

/// Takes byte pairs up to the one that holds the last byte, and says whether there was one.
fn take_text<'a>(rest: &mut &'a [u8], is_last: fn(u8) -> bool) -> (Cow<'a, [u8]>, bool) {
    let all = *rest;
    let end = all.iter().position(|&byte| is_last(byte));
    *rest = end.and_then(|end| all.get((end | 1) + 1..)).unwrap_or_default();
    let mut text = Cow::Borrowed(&all[..end.unwrap_or(all.len())]);
    // An old comment's last byte is a character with its top bit set.
    if let Some(last) = end.map(|end| all[end] & 0x7f).filter(|&last| last != 0) {
        text.to_mut().push(last);
    }
    (text, end.is_some())
}

pub(in crate::record::format) fn read(
    reader: &mut Reader,
    bytes: &[u8],
) -> Result<Vec<Record>, ReadError> {
    let mut rest = match bytes {
        [CENTRE, ..] => bytes,
        _ if !bytes.starts_with(SIGNATURE) => {
            return Err(reader.broken(Location::Byte(0), "the header is missing"));
        }
        _ => bytes
            .get(HEADER.len()..)
            .ok_or_else(|| reader.broken(Location::Byte(bytes.len()), "the header is cut short"))?,
    };
    let start = bytes.len() - rest.len();
    let size = reader.fixed_size();
    let mut record = reader.start(size, None)?;
    let mut texts = Vec::new();
    let mut parents = Vec::new();
    let mut next_parent = Some(NodeId::ROOT);
    let mut complete = true;
    let mut after_leaf = false;

    while let (Some(parent), &[byte, flags, ref after @ ..]) = (next_parent, rest) {
        let offset = bytes.len() - rest.len();
        rest = after;
        let mv = match byte.checked_sub(1) {
            None => Move::Pass,
            Some(index) => from_top((index % 16).into(), (index / 16).into(), size)
                .ok_or_else(|| {
                    reader.broken(Location::Byte(offset), format!("{byte:#04x} is no point"))
                })?
                .into(),
        };
        let is_move = flags & NO_MOVE == 0 && !(mv == Move::Pass && offset == start);
        let id = if is_move { reader.append(&mut record, parent, mv)? } else { parent };

        let mut has_label = false;
        if flags & EXTENSION != 0 {
            has_label = rest.get(1).is_some_and(|more| more & BOARD_TEXT != 0);
            complete &= rest.len() >= 2;
            rest = rest.get(2..).unwrap_or_default();
        }
        let mut take = |target: Option<Text>, is_last| {
            let (text, ended) = take_text(&mut rest, is_last);
            complete &= ended;
            texts.extend(target.map(|target| (target, text)));
            reader.spend(Reader::NOTE)
        };
        if flags & COMMENT != 0 {
            take(Some(Text::Comment(id)), |byte| byte == 0)?;
        } else if flags & OLD_COMMENT != 0 {
            take(Some(Text::Comment(id)), |byte| byte >= 0x80)?;
        }
        if has_label {
            // A move's board text is shown on its point before it is played.
            take(mv.point().map(|point| Text::Label(parent, point)), |byte| byte == 0)?;
        }
        for (_, name) in
            MARKS.into_iter().filter(|&(flag, _)| flags & flag != 0 && (is_move || offset == start))
        {
            reader.spend(Reader::NOTE)?;
            record.keep_property(id, name, "1").map_err(full)?;
        }

        if flags & SIBLING != 0 {
            parents.push(parent);
        }
        after_leaf = flags & LEAF != 0;
        next_parent = if after_leaf { parents.pop() } else { Some(id) };
    }

    let sibling_due = !parents.is_empty() || (after_leaf && next_parent.is_some());
    if !complete || sibling_due {
        reader.warn(ReadWarning::CutShort);
    } else if rest.len() >= 2 {
        reader.warn(ReadWarning::Trailing(Location::Byte(bytes.len() - rest.len())));
    }
    add_texts(reader, &mut record, &texts)?;
    Ok(vec![record])
}

fn add_texts(
    reader: &mut Reader,
    record: &mut Record,
    texts: &[(Text, Cow<[u8]>)],
) -> Result<(), ReadError> {
    let encoding = reader.encoding_of(&text::sample(texts.iter().map(|text| &text.1[..])), None);
    for (target, bytes) in texts {
        let text = reader.decode(bytes, encoding);
        let text = if text.contains('\0') { text.replace('\0', "").into() } else { text };
        match (target, text.split_once(TITLE_END)) {
            (&Text::Label(id, point), _) => record.set_label(id, point, &text),
            (&Text::Comment(id), None) => record.extend_comment(id, &text),
            (&Text::Comment(id), Some((title, body))) => {
                record.extend_comment(id, title).and_then(|()| record.extend_comment(id, body))
            }
        }
        .map_err(full)?;
    }
    Ok(())
}
