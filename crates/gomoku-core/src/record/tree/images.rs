//! A record turned or reflected.

use super::node::{NodeId, Notes};
use super::record::Record;
use crate::rules::Symmetry;
use crate::rules::move_list::parse_moves;
use crate::rules::point::Point;

/// The SGF properties whose values are points, or pairs of them: marks, arrows and lines, and the
/// fifth move that old servers note as refused.
const POINT_PROPERTIES: [&str; 9] = ["5A", "AR", "CR", "DD", "LN", "MA", "SL", "SQ", "TR"];
/// RenjuNet's refused fifth moves, as a move list.
const OFFERS_PROPERTY: &str = "ALT";

impl Record {
    /// The same record turned or reflected, with its labels, set-up stones and marks. Its nodes
    /// keep their ids. Points that a comment names stay as they are.
    ///
    /// Most symmetries move the centre of an even board, so there the image may break an opening
    /// rule that the record keeps.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Record {
        let mut image = self.clone();
        image.transform(symmetry);
        image
    }

    pub(super) fn transform(&mut self, symmetry: Symmetry) {
        let size = self.rules.size();
        for node in &mut self.nodes {
            node.action = node.action.and_then(|action| action.transformed(symmetry, size));
            if let Some(notes) = &mut node.notes {
                notes.transform(symmetry, size);
            }
        }
    }

    pub(super) fn transformed_notes(&self, id: NodeId, symmetry: Symmetry) -> Notes {
        let mut notes = self.notes(id).clone();
        notes.transform(symmetry, self.rules.size());
        notes
    }
}

impl Notes {
    fn transform(&mut self, symmetry: Symmetry, size: u8) {
        transform_entries(&mut self.labels, symmetry, size);
        transform_entries(&mut self.setup, symmetry, size);
        for (name, value) in &mut self.properties {
            let image = match name.as_str() {
                OFFERS_PROPERTY => transformed_list(value, symmetry, size),
                name if POINT_PROPERTIES.contains(&name) => {
                    transformed_sgf_points(value, symmetry, size)
                }
                _ => None,
            };
            if let Some(image) = image {
                *value = image;
            }
        }
    }
}

fn transform_entries<T>(entries: &mut [(Point, T)], symmetry: Symmetry, size: u8) {
    entries.iter_mut().for_each(|(point, _)| *point = symmetry.of_point(*point, size));
    entries.sort_by_key(|&(point, _)| point);
}

fn transformed_list(list: &str, symmetry: Symmetry, size: u8) -> Option<String> {
    let images = parse_moves(list)
        .ok()?
        .into_iter()
        .map(|mv| Some(mv.transformed(symmetry, size)?.to_string()));
    Some(images.collect::<Option<Vec<_>>>()?.join(","))
}

/// SGF gives a point as two letters: its column, and its row from the top.
fn transformed_sgf_points(value: &str, symmetry: Symmetry, size: u8) -> Option<String> {
    let image = |letters: &str| {
        let &[column, row] = letters.as_bytes() else { return None };
        let [column, row] =
            [column, row].map(|letter| letter.to_ascii_lowercase().wrapping_sub(b'a'));
        let point =
            Point::new(column, (size - 1).checked_sub(row)?)?.transformed(symmetry, size)?;
        Some(String::from_iter(
            [point.column(), size - 1 - point.row()].map(|index| char::from(b'a' + index)),
        ))
    };
    Some(value.split(':').map(image).collect::<Option<Vec<_>>>()?.join(":"))
}
