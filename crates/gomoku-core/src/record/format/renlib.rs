//! RenLib's `.lib`: a tree in pre-order, two bytes to a node, on 15×15.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

use super::read::{Location, ReadError, ReadWarning, Reader, full};
use super::write::{Omission, Omissions};
use super::{USUAL_SIZE, from_top, property, text, to_top};
use crate::record::tree::{NodeId, Record, Visit};
use crate::rules::point::{Move, Point};

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER: &[u8; 20] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
/// The first byte of a file too old to have a header: h8.
const CENTRE: u8 = 0x78;

const SIBLING: u8 = 0x80;
const LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARK: u8 = 0x10;
const COMMENT: u8 = 0x08;
const START: u8 = 0x04;
const NO_MOVE: u8 = 0x02;
const EXTENSION: u8 = 0x01;
/// In the second byte of an extension.
const BOARD_TEXT: u8 = 0x01;
/// Parts a comment's title line from its body.
const TITLE_END: char = '\x08';

const MARKS: [(u8, &str); 2] = [(MARK, property::MARK), (START, property::START)];

pub(super) fn is_lib(bytes: &[u8]) -> bool {
    // A move list that starts in column x goes on with a digit, which as flags would be absurd.
    let headerless = matches!(*bytes, [CENTRE, flags, ..] if flags & (NO_MOVE | EXTENSION) == 0 && !flags.is_ascii_digit());
    bytes.starts_with(SIGNATURE)
        || (headerless
            && (bytes.contains(&0) || bytes[1] == LEAF)
            && !super::line::is_pos(bytes, false))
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

pub(super) fn read(reader: &mut Reader, bytes: &[u8]) -> Result<Record, ReadError> {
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
    add_texts(&mut record, &texts)?;
    Ok(record)
}

fn add_texts(record: &mut Record, texts: &[(Text, Cow<[u8]>)]) -> Result<(), ReadError> {
    let encoding = encoding_of(texts.iter().map(|text| &text.1[..]));
    for (target, bytes) in texts {
        let text = encoding.decode_without_bom_handling(bytes).0;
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

/// One file has one encoding, and all its texts together show it best.
fn encoding_of<'a>(texts: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    text::guess(
        &texts
            .filter(|text| !text.is_ascii())
            .flat_map(|text| text.iter().chain(b" "))
            .copied()
            .collect::<Vec<u8>>(),
    )
}

/// One node of the file.
#[derive(Default)]
struct Entry {
    byte: u8,
    flags: u8,
    comment: String,
    label: String,
}

/// An entry whose children are still being written.
struct Open {
    id: NodeId,
    entry: usize,
    last_child: Option<usize>,
}

pub(super) fn write(record: &Record, omissions: &mut Omissions) -> Vec<u8> {
    let entries = entries(record, omissions);
    let texts = || {
        entries
            .iter()
            .flat_map(|entry| [&entry.comment, &entry.label])
            .filter(|text| !text.is_ascii())
    };
    // RenLib shows text in its user's Windows code page, so take one that is recognised on reading.
    let reads_back = |&encoding: &&'static Encoding| {
        let encode = |text: &String| {
            let bytes = encoding.encode(text).0.into_owned();
            (encoding.decode_without_bom_handling(&bytes).0 == *text).then_some(bytes)
        };
        texts().map(encode).collect::<Option<Vec<_>>>().is_some_and(|all| {
            let guessed = encoding_of(all.iter().map(Vec::as_slice));
            all.iter()
                .zip(texts())
                .all(|(bytes, text)| guessed.decode_without_bom_handling(bytes).0 == *text)
        })
    };
    let encoding = [WINDOWS_1252, WINDOWS_1251, GBK, SHIFT_JIS, EUC_KR]
        .into_iter()
        .find(reads_back)
        .unwrap_or(UTF_8);

    let mut bytes = HEADER.to_vec();
    for Entry { byte, flags, comment, label } in &entries {
        let flag_if = |text: &str, flag| if text.is_empty() { 0 } else { flag };
        bytes.extend([*byte, flags | flag_if(comment, COMMENT) | flag_if(label, EXTENSION)]);
        if !label.is_empty() {
            bytes.extend([0, BOARD_TEXT]);
        }
        for text in [comment, label].into_iter().filter(|text| !text.is_empty()) {
            bytes.extend_from_slice(&encoding.encode(text).0);
            bytes.resize((bytes.len() | 1) + 1, 0);
        }
    }
    bytes
}

/// The root and the moves in pre-order. Other nodes are left out and their children move up.
fn entries(record: &Record, omissions: &mut Omissions) -> Vec<Entry> {
    omissions.keep(&[Omission::Variations, Omission::Comments, Omission::Labels, Omission::Marks]);
    let mut entries = vec![entry(record, NodeId::ROOT, 0, omissions)];
    let mut open = vec![Open { id: NodeId::ROOT, entry: 0, last_child: None }];
    // For each label of each open node, whether a child has carried it.
    let mut carried = vec![vec![false; record.labels(NodeId::ROOT).len()]];
    for visit in record.walk().skip(1) {
        let (Some(parent), Some(done)) = (open.last_mut(), carried.last_mut()) else { break };
        let labels = record.labels(parent.id);
        match visit {
            Visit::Enter(id) => {
                let Some(mv) = record.action(id).and_then(|action| action.as_move()) else {
                    omissions.add_if(!record.comment(id).is_empty(), Omission::Comments);
                    omissions.add_if(!record.labels(id).is_empty(), Omission::Labels);
                    omissions.add_if(
                        MARKS.iter().any(|mark| record.property(id, mark.1).is_some()),
                        Omission::Marks,
                    );
                    continue;
                };
                let mut child = entry(record, id, mv.point().map_or(0, point_byte), omissions);
                if let Some(index) = labels.iter().position(|label| Some(label.0) == mv.point()) {
                    child.label = file_text(&labels[index].1, Omission::Labels, omissions);
                    done[index] = true;
                }
                let entry = add_child(&mut entries, parent, child);
                open.push(Open { id, entry, last_child: None });
                carried.push(vec![false; record.labels(id).len()]);
            }
            Visit::Leave(id) if id == parent.id => {
                for ((point, text), _) in labels.iter().zip(done).filter(|(_, done)| !**done) {
                    let label = file_text(text, Omission::Labels, omissions);
                    let carrier = Entry {
                        byte: point_byte(*point),
                        flags: LEAF | NO_MOVE,
                        label,
                        ..Entry::default()
                    };
                    add_child(&mut entries, parent, carrier);
                }
                open.pop();
                carried.pop();
            }
            Visit::Leave(_) => {}
        }
    }
    entries
}

fn add_child(entries: &mut Vec<Entry>, parent: &mut Open, child: Entry) -> usize {
    entries[parent.entry].flags &= !LEAF;
    if let Some(elder) = parent.last_child.replace(entries.len()) {
        entries[elder].flags |= SIBLING;
    }
    entries.push(child);
    entries.len() - 1
}

fn entry(record: &Record, id: NodeId, byte: u8, omissions: &mut Omissions) -> Entry {
    let marks = MARKS.into_iter().filter(|mark| record.property(id, mark.1).is_some());
    let mut comment = file_text(record.comment(id), Omission::Comments, omissions);
    if comment.contains(['\n', TITLE_END]) {
        comment.insert(0, TITLE_END);
    }
    Entry {
        byte,
        flags: marks.fold(LEAF, |flags, mark| flags | mark.0),
        comment,
        label: String::new(),
    }
}

fn file_text(text: &str, omission: Omission, omissions: &mut Omissions) -> String {
    omissions.add_if(text.contains('\0'), omission);
    text.replace('\0', "").replace('\n', "\r\n")
}

fn point_byte(point: Point) -> u8 {
    let (column, row) = to_top(point, USUAL_SIZE);
    16 * row + column + 1
}
