//! Writing a library.

use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

use super::layout::*;
use crate::record::format::grid::{USUAL_SIZE, to_top};
use crate::record::format::omission::Omissions;
use crate::record::format::{Encoding, Omission, text};
use crate::record::tree::{NodeId, Record, Visit};
use crate::rules::point::Point;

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

pub(in crate::record::format) fn write(record: &Record, omissions: &mut Omissions) -> Vec<u8> {
    let entries = entries(record, omissions);
    let texts = || {
        entries
            .iter()
            .flat_map(|entry| [&entry.comment, &entry.label])
            .filter(|text| !text.is_ascii())
    };
    // RenLib shows text in its user's Windows code page, so take one that is recognised on reading.
    let reads_back = |&encoding: &&'static encoding_rs::Encoding| {
        let encode = |text: &String| {
            let bytes = encoding.encode(text).0.into_owned();
            (encoding.decode_without_bom_handling(&bytes).0 == *text).then_some(bytes)
        };
        texts().map(encode).collect::<Option<Vec<_>>>().is_some_and(|all| {
            let sample = text::sample(all.iter().map(Vec::as_slice));
            let guessed =
                Encoding::named_by(&sample, None).unwrap_or_else(|| Encoding::guess(&sample)).0;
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
