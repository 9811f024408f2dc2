//! RenjuNet's database: tables of players, rules and tournaments, and games that refer to them.

use std::collections::BTreeMap;

use super::element::{Child, GameElement, attributes};
use crate::record::format::ReadError;
use crate::record::format::reader::{Reader, full};
use crate::record::format::wording::{plain_result, rule_named};
use crate::record::tree::{NodeId, Record};
use crate::rules::move_list::moves_in;
use crate::rules::point::Colour;
use crate::rules::rule::Rule;

/// A game's attributes that are kept as text, and the properties that keep them.
pub(super) const KEPT: [(&str, &str); 5] =
    [("round", "RO"), ("alt", "ALT"), ("swap", "SWAP"), ("btime", "BTIME"), ("wtime", "WTIME")];

/// Every game copies its names from the tables, so a name may be no longer than this.
const MAX_NAME_BYTES: usize = 64 << 10;
/// A point and the space after it.
const SHORTEST_MOVE_BYTES: usize = 3;
const BYTES_PER_NODE: usize = 32;

/// The tables that games refer to, by the name of their rows.
const TABLES: [&str; 4] = ["rule", "player", "tournament", "opening"];

#[derive(Default)]
struct Row {
    name: String,
    start: String,
    /// The rule that the name means, in the table of rules.
    rule: Option<Rule>,
}

/// A row's id. Its first bytes are a number, which a look-up compares far faster than text.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Id(u64, Option<Box<[u8]>>);

impl Id {
    fn new(text: &str) -> Id {
        let (head, tail) = text.as_bytes().split_at(text.len().min(size_of::<u64>()));
        let head = head.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
        Id(head, (!tail.is_empty()).then(|| tail.into()))
    }
}

/// The rows of each of [`TABLES`], by id.
#[derive(Default)]
pub(super) struct Tables([BTreeMap<Id, Row>; 4]);

impl Tables {
    /// Takes an element outside the games, if it is a row. Gives how many nodes' room that took.
    pub(super) fn add(&mut self, element: &str, raw_attributes: &str) -> Result<usize, String> {
        const ROW_NODES: usize = 8;
        let Some(table) = TABLES.iter().position(|name| name.eq_ignore_ascii_case(element)) else {
            return Ok(0);
        };
        let [id, name, surname, start] =
            attributes(raw_attributes, ["id", "name", "surname", "start"])?;
        let name = [name, surname].join(" ").trim().to_owned();
        if name.len().max(start.len()) > MAX_NAME_BYTES {
            return Err(format!("a name is longer than the limit of {} KiB", MAX_NAME_BYTES >> 10));
        }
        // The federation's gomoku is played to exactly five.
        let rule = || {
            rule_named(&name).or(name.to_lowercase().contains("gomoku").then_some(Rule::Standard))
        };
        let rule = (TABLES[table] == "rule").then(rule).flatten();
        if !id.is_empty() {
            self.0[table].insert(Id::new(&id), Row { name, start: start.into_owned(), rule });
        }
        Ok(ROW_NODES + raw_attributes.len() / BYTES_PER_NODE)
    }

    /// Whether a game refers to a table that has no row yet, and so may come later in the file.
    pub(super) fn may_lack_rows_for(&self, game: &GameElement) -> bool {
        let refers_to_empty_table = |ids: [_; 4]| {
            ids.iter()
                .zip(&self.0)
                .any(|(id, table): (&std::borrow::Cow<str>, _)| !id.is_empty() && table.is_empty())
        };
        self.0.iter().any(BTreeMap::is_empty)
            && attributes(&game.attributes, ["rule", "black", "tournament", "opening"])
                .is_ok_and(refers_to_empty_table)
    }
}

pub(super) fn read(
    reader: &mut Reader,
    tables: &Tables,
    game: &GameElement,
    moves: &Child,
) -> Result<Record, ReadError> {
    let [a, b, c, d, e] = KEPT.map(|(attribute, _)| attribute);
    let wanted = ["rule", "black", "white", "tournament", "opening", "bresult", a, b, c, d, e];
    let [rule, black, white, tournament, opening, score, kept @ ..] =
        attributes(&game.attributes, wanted)
            .map_err(|reason| reader.broken(game.location, reason))?;
    let missing = Row::default();
    let [rules, players, tournaments, openings] = &tables.0;
    let [rule, black, white, tournament, opening] = [
        (rules, rule),
        (players, black),
        (players, white),
        (tournaments, tournament),
        (openings, opening),
    ]
    .map(|(table, id)| table.get(&Id::new(&id)).unwrap_or(&missing));
    let copied =
        [rule, black, white, tournament, opening].map(|row| row.name.len() + row.start.len());
    reader.spend(copied.iter().sum::<usize>() / BYTES_PER_NODE)?;

    let size = reader.fixed_size();
    let mut record = reader.start(size, rule.rule)?;
    let info = record.info_mut();
    info.black.clone_from(&black.name);
    info.white.clone_from(&white.name);
    info.event.clone_from(&tournament.name);
    info.date.clone_from(&tournament.start);
    info.result = match score.replace(',', ".").parse::<f32>() {
        Ok(1.0) => Some(plain_result(Some(Colour::Black))),
        Ok(0.5) => Some(plain_result(None)),
        Ok(0.0) => Some(plain_result(Some(Colour::White))),
        _ => None,
    };

    for ((_, property), value) in KEPT.into_iter().zip(kept) {
        reader.keep(&mut record, NodeId::ROOT, property, &value)?;
    }
    if rule.name != record.rules().rule().to_string() {
        reader.keep(&mut record, NodeId::ROOT, "RULES", &rule.name)?;
    }
    reader.keep(&mut record, NodeId::ROOT, "ON", &opening.name)?;
    record.reserve(moves.text.len() / SHORTEST_MOVE_BYTES);
    reader.append_all(&mut record, moves_in(&moves.text), |_| moves.location)?;
    for info in game.children.iter().filter(|child| child.name == "info") {
        record.extend_comment(NodeId::ROOT, info.text.trim()).map_err(full)?;
    }
    Ok(record)
}
