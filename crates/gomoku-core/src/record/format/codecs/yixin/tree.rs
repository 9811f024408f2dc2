//! Rebuilds the lines of a book from its positions.
//!
//! A book stores one image of each position, so points pass between three orientations: the
//! entry's, the position's canonical one, and that of the line being built.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};

use super::entry::{Entry, entries};
use crate::record::format::grid::from_top;
use crate::record::format::reader::{Reader, full};
use crate::record::format::{Encoding, ReadError, ReadWarning, text};
use crate::record::tree::{NodeId, Record};
use crate::rules::Symmetry;
use crate::rules::key::Keys;
use crate::rules::move_list::format_moves;
use crate::rules::point::{Colour, Move, Point};
use crate::rules::rule::Rules;

/// Begins a text that has labels for points before its comment.
const LABELS_MARK: &str = "@BTXT@";
/// Ends the labels, and is a line break in the comment.
const BREAK: char = '\x08';

/// A book may mix rules and sizes, and gives a record for each.
pub(in crate::record::format) fn read(
    reader: &mut Reader,
    bytes: &[u8],
) -> Result<Vec<Record>, ReadError> {
    let mut entries = entries(reader, bytes)?;
    let encoding = reader.encoding_of(&text::sample(entries.iter().map(|entry| entry.text)), None);
    entries.sort_by_key(|entry| (entry.rules.rule() as u8, entry.rules.size(), entry.plies()));

    let mut records = Vec::new();
    let mut unreached = 0;
    let mut transpositions = 0;
    for entries in entries.chunk_by(|a, b| a.rules == b.rules) {
        let rules = entries[0].rules;
        let size =
            reader.stated_size(rules.size().into(), rules.size().into()).unwrap_or(rules.size());
        let record = reader.start(size, Some(rules.rule()))?;
        let graph = Graph::new(reader, rules, entries)?;
        let nodes = vec![None; graph.positions.len()];
        let mut builder =
            Builder { reader, encoding, record, graph: &graph, nodes, transpositions: 0 };
        builder.build()?;
        unreached += builder.nodes.iter().filter(|node| node.is_none()).count();
        transpositions += builder.transpositions;
        records.push(builder.record);
    }
    if unreached > 0 {
        reader.warn(ReadWarning::Unreached(unreached));
    }
    if transpositions > 0 {
        reader.warn(ReadWarning::Transpositions(transpositions));
    }
    Ok(records)
}

/// The least key of some stones' images, and the symmetry that gives it. The number of moves
/// stands beside it for the turn.
fn canonical(keys: &Keys) -> (u64, Symmetry) {
    keys.canonical(Colour::Black)
}

fn with_move(mut keys: Keys, mv: Move, colour: Colour) -> Keys {
    if let Some(point) = mv.point() {
        keys.toggle(point, colour);
    }
    keys
}

/// The colour of the move that makes this many.
fn mover(plies: usize) -> Colour {
    if plies % 2 == 1 { Colour::Black } else { Colour::White }
}

struct Position<'a> {
    /// The empty board may have none.
    entry: Option<&'a Entry<'a>>,
    /// From the entry's orientation to the canonical one.
    symmetry: Symmetry,
    /// Each position that follows, with the move in this one's canonical orientation.
    children: Vec<(usize, Move)>,
}

/// The positions of one rule and size, the empty board first, and the moves between them.
struct Graph<'a> {
    positions: Vec<Position<'a>>,
}

impl<'a> Graph<'a> {
    /// `entries` come in order of their moves, so each one's parents are known before it. They are
    /// found by taking away each stone of the side that moved last.
    fn new(reader: &mut Reader, rules: Rules, entries: &'a [Entry<'a>]) -> Result<Self, ReadError> {
        let size = rules.size();
        let mut positions =
            vec![Position { entry: None, symmetry: Symmetry::Identity, children: Vec::new() }];
        let mut by_key = HashMap::<_, _, BuildHasherDefault<DefaultHasher>>::default();
        by_key.insert((canonical(&Keys::new(size)).0, 0), 0);
        for entry in entries {
            let keys = entry
                .moves()
                .fold(Keys::new(size), |keys, (mv, colour)| with_move(keys, mv, colour));
            let (key, symmetry) = canonical(&keys);
            let index = *by_key.entry((key, entry.plies())).or_insert(positions.len());
            if let Some(known) = positions.get_mut(index) {
                known.entry.get_or_insert(entry);
                continue;
            }
            positions.push(Position { entry: Some(entry), symmetry, children: Vec::new() });
            for (mv, colour) in entry.moves().filter(|&(_, colour)| colour == mover(entry.plies()))
            {
                let (key, symmetry) = canonical(&with_move(keys, mv, colour));
                if let Some(&parent) = by_key.get(&(key, entry.plies() - 1))
                    && positions[parent].children.last().is_none_or(|&(child, _)| child != index)
                {
                    reader.spend(1)?;
                    positions[parent]
                        .children
                        .extend(mv.transformed(symmetry, size).map(|mv| (index, mv)));
                }
            }
        }

        // A book has no main line, so the longest comes first.
        let mut heights = vec![0; positions.len()];
        for (index, position) in positions.iter_mut().enumerate().rev() {
            position.children.sort_by_key(|&(child, _)| std::cmp::Reverse(heights[child]));
            heights[index] = position.children.first().map_or(0, |&(child, _)| heights[child] + 1);
        }
        Ok(Graph { positions })
    }
}

struct Builder<'a> {
    reader: &'a mut Reader,
    encoding: Encoding,
    record: Record,
    graph: &'a Graph<'a>,
    /// The node at which each position is continued, once it has been reached.
    nodes: Vec<Option<NodeId>>,
    transpositions: usize,
}

impl Builder<'_> {
    fn build(&mut self) -> Result<(), ReadError> {
        let size = self.record.rules().size();
        let mut waiting = vec![(0, NodeId::ROOT, Keys::new(size))];
        while let Some((index, node, keys)) = waiting.pop() {
            if let Some(first) = self.nodes[index] {
                self.mark_transposition(node, first)?;
                continue;
            }
            self.nodes[index] = Some(node);
            let position = &self.graph.positions[index];
            let to_line = canonical(&keys).1.inverse();
            let first_child = waiting.len();
            for &(child, mv) in &position.children {
                let mv = mv.transformed(to_line, size).unwrap_or(mv);
                let id = self.reader.append(&mut self.record, node, mv)?;
                let entry = self.graph.positions[child].entry;
                if let Some((point, label)) = mv.point().zip(entry.and_then(|entry| entry.label)) {
                    self.label(node, point, &label.to_string())?;
                }
                waiting.push((child, id, with_move(keys, mv, self.record.to_move(node))));
            }
            waiting[first_child..].reverse();
            if let Some(entry) = position.entry {
                self.annotate(node, entry, position.symmetry.then(to_line))?;
            }
        }
        Ok(())
    }

    fn label(&mut self, node: NodeId, point: Point, label: &str) -> Result<(), ReadError> {
        self.reader.spend(Reader::NOTE)?;
        self.record.set_label(node, point, label).map_err(full)
    }

    /// Says in a node's comment which line continues its position.
    fn mark_transposition(&mut self, node: NodeId, first: NodeId) -> Result<(), ReadError> {
        let path = self.record.path(first);
        self.reader.spend(Reader::NOTE + path.len() / 8)?;
        let moves =
            format_moves(path.into_iter().filter_map(|id| self.record.action(id)?.as_move()));
        self.transpositions += 1;
        self.record.set_comment(node, &format!("= {moves}")).map_err(full)
    }

    /// Gives a node its entry's score, labels and comment. `symmetry` turns the entry to the line.
    fn annotate(
        &mut self,
        node: NodeId,
        entry: &Entry,
        symmetry: Symmetry,
    ) -> Result<(), ReadError> {
        if entry.score != 0 {
            self.reader.keep(
                &mut self.record,
                node,
                "SCORE",
                &format!("{}:{}", entry.score, entry.depth),
            )?;
        }
        let text = self.reader.decode(entry.text, self.encoding);
        let text = text.trim_end_matches('\0');
        let (labels, comment) = match text.strip_prefix(LABELS_MARK) {
            Some(rest) => rest.split_once(BREAK).unwrap_or((rest, "")),
            None => ("", text),
        };
        let size = entry.rules.size();
        for line in labels.lines() {
            let mut characters = line.chars();
            let mut coordinate = || characters.next()?.to_digit(36);
            let point = coordinate()
                .zip(coordinate())
                .and_then(|(column, row)| from_top(column, row, size));
            if let Some(point) = point.and_then(|point| point.transformed(symmetry, size)) {
                self.label(node, point, characters.as_str())?;
            }
        }
        if !comment.is_empty() {
            self.reader.spend(Reader::NOTE)?;
            self.record.set_comment(node, &comment.replace(BREAK, "\n")).map_err(full)?;
        }
        Ok(())
    }
}
