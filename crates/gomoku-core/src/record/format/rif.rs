//! The XML of the RenjuNet database: tables of players, rules and tournaments, then games.

use std::collections::BTreeMap;

use roxmltree::{Document, Node, ParsingOptions};

use super::read::{Location, ReadError, Reader, full};
use super::write::{Omission, Omissions};
use super::{line, rule_named, sgf, text};
use crate::record::tree::{GameResult, NodeId, Record};
use crate::rules::point::Colour;
use crate::rules::rule::Rule;

/// An XML node takes the room of several of a record's.
const MAX_XML_NODES: u32 = Record::MAX_NODES as u32 / 4;

/// For the attributes of one element, and the namespaces of a file: the XML parser's work grows
/// with the square of each.
const MAX_ATTRIBUTES: usize = 64;

/// A game's attributes that are kept as text, and the properties that keep them.
const KEPT: [(&str, &str); 5] =
    [("round", "RO"), ("alt", "ALT"), ("swap", "SWAP"), ("btime", "BTIME"), ("wtime", "WTIME")];

/// The rows of the lookup tables, by lower-case tag and id.
type Tables<'a> = BTreeMap<(String, &'a str), Row<'a>>;

#[derive(Clone, Copy, Default)]
struct Row<'a> {
    name: &'a str,
    surname: &'a str,
    start: &'a str,
}

impl<'a> Row<'a> {
    fn of(node: Node<'a, 'a>) -> Self {
        let [name, surname, start] = ["name", "surname", "start"].map(|key| attribute(node, key));
        Self { name, surname, start }
    }
}

fn is(node: Node, tag: &str) -> bool {
    node.tag_name().name().eq_ignore_ascii_case(tag)
}

fn attribute<'a>(node: Node<'a, 'a>, name: &str) -> &'a str {
    node.attributes()
        .find(|found| found.name().eq_ignore_ascii_case(name))
        .map_or("", |found| found.value().trim())
}

fn text_of(node: Node) -> String {
    node.children().filter(Node::is_text).filter_map(|part| part.text()).collect()
}

/// The first tag that takes the file past [`MAX_ATTRIBUTES`].
fn crowded_tag(xml: &str) -> Option<&str> {
    let mut namespaces = 0;
    xml.split('<').skip(1).filter(|tag| !tag.starts_with(['!', '?'])).find(|&tag| {
        let (mut rest, mut attributes) = (tag, 0);
        while let Some(end) = rest.find(['"', '\'', '>']).filter(|&end| &rest[end..=end] != ">") {
            attributes += 1;
            namespaces += usize::from(rest[..end].contains("xmlns"));
            rest = rest[end + 1..].split_once(&rest[end..=end]).map_or("", |(_, after)| after);
        }
        attributes.max(namespaces) > MAX_ATTRIBUTES
    })
}

pub(super) fn read(reader: &mut Reader, text: &str) -> Result<Vec<Record>, ReadError> {
    // XML allows nothing before its declaration, and pasted files have blank lines there.
    let xml = text.trim_start();
    let skipped_lines = text[..text.len() - xml.len()].matches('\n').count();
    if let Some(tag) = crowded_tag(xml) {
        let reason = format!("more than the limit of {MAX_ATTRIBUTES} attributes or namespaces");
        return Err(reader.broken(Location::of(tag, text), reason));
    }
    let options = ParsingOptions { nodes_limit: MAX_XML_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(xml, options).map_err(|error| {
        let (at, reason) = (error.pos(), error.to_string());
        let location = match error {
            roxmltree::Error::NodesLimitReached => return ReadError::TooManyNodes,
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                Location::of(&text[text.len()..], text)
            }
            _ => Location::Text { line: at.row as usize + skipped_lines, column: at.col as usize },
        };
        reader.broken(location, reason.replace(&format!(" at {at}"), ""))
    })?;
    let elements = || document.descendants().filter(Node::is_element);
    let tables: Tables = elements()
        .filter(|&node| !is(node, "game") && !attribute(node, "id").is_empty())
        .map(|node| {
            ((node.tag_name().name().to_ascii_lowercase(), attribute(node, "id")), Row::of(node))
        })
        .collect();
    let locate = |node: Node| Location::of(&xml[node.range().start..], text);
    elements()
        .filter(|&node| is(node, "game"))
        .map(|game| read_game(reader, &tables, game, locate))
        .collect()
}

fn read_game(
    reader: &mut Reader,
    tables: &Tables,
    game: Node,
    locate: impl Fn(Node) -> Location,
) -> Result<Record, ReadError> {
    let look_up = |table: &str, key| {
        tables.get(&(table.to_owned(), attribute(game, key))).copied().unwrap_or_default()
    };
    let rule_name = look_up("rule", "rule").name;
    let [black, white] = ["black", "white"].map(|key| {
        let Row { name, surname, .. } = look_up("player", key);
        [name, surname].join(" ").trim().to_owned()
    });
    let Row { name: event, start: date, .. } = look_up("tournament", "tournament");
    let named = [("RULES", rule_name), ("ON", look_up("opening", "opening").name)];
    // Every game copies its names from the tables.
    reader.spend(
        [&black, &white, event, date, rule_name, named[1].1].map(str::len).iter().sum::<usize>()
            / 32,
    )?;

    // The federation's gomoku is played to exactly five.
    let gomoku = rule_name.to_lowercase().contains("gomoku").then_some(Rule::Standard);
    let size = reader.fixed_size();
    let mut record =
        reader.start(size, rule_name.parse().ok().or(gomoku).or(rule_named(rule_name)))?;
    let result = |winner| Some(GameResult { winner, detail: String::new() });
    let info = record.info_mut();
    (info.black, info.white, info.event, info.date) =
        (black, white, event.to_owned(), date.to_owned());
    info.result = match attribute(game, "bresult").replace(',', ".").parse::<f32>() {
        Ok(1.0) => result(Some(Colour::Black)),
        Ok(0.5) => result(None),
        Ok(0.0) => result(Some(Colour::White)),
        _ => None,
    };

    let kept = KEPT.map(|(key, name)| (name, attribute(game, key)));
    for (name, value) in kept.into_iter().chain(named) {
        if !value.is_empty() && value != record.rules().rule().to_string() {
            reader.spend(1)?;
            record.keep_property(NodeId::ROOT, name, &sgf::escape(value)).map_err(full)?;
        }
    }
    if let Some(moves) = game.children().find(|&child| is(child, "move")) {
        line::append_list(reader, &mut record, &text_of(moves).replace("--", "pass"), |_| {
            locate(moves)
        })?;
    }
    for info in game.children().filter(|&child| is(child, "info")) {
        record.extend_comment(NodeId::ROOT, text_of(info).trim()).map_err(full)?;
    }
    Ok(record)
}

pub(super) fn write(record: &Record, omissions: &mut Omissions) -> String {
    omissions.keep(&[
        Omission::Players,
        Omission::Event,
        Omission::Date,
        Omission::Result,
        Omission::Rule,
        Omission::Comments,
    ]);
    omissions.add_if(
        record.nodes().skip(1).any(|id| !record.comment(id).is_empty()),
        Omission::Comments,
    );
    let info = record.info();
    let [black, white, event, date] =
        [&info.black, &info.white, &info.event, &info.date].map(|name| text::xml(name));
    let score = info.result.as_ref().map_or("", |result| match result.winner {
        Some(Colour::Black) => "1",
        Some(Colour::White) => "0",
        None => "0.5",
    });
    let kept: String = (KEPT.iter())
        .filter_map(|(key, name)| {
            Some(format!(
                " {key}=\"{}\"",
                text::xml(&sgf::unescape(record.property(NodeId::ROOT, name)?))
            ))
        })
        .collect();
    let is_kept = |id, name: &str| id == NodeId::ROOT && KEPT.iter().any(|kept| kept.1 == name);
    if record
        .nodes()
        .all(|id| record.properties(id).iter().all(|property| is_kept(id, &property.0)))
    {
        omissions.keep(&[Omission::Properties]);
    }
    let moves: Vec<String> = record.main_moves().map(|(_, mv)| mv.to_string()).collect();
    let (rule, moves, comment) =
        (record.rules().rule(), moves.join(" "), text::xml(record.comment(NodeId::ROOT)));
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<database>
<rules><rule id="1" name="{rule}"/></rules>
<players><player id="1" name="{black}"/><player id="2" name="{white}"/></players>
<tournaments><tournament id="1" name="{event}" start="{date}"/></tournaments>
<games>
<game id="1" tournament="1" rule="1" black="1" white="2" bresult="{score}"{kept}>
<move>{moves}</move>
<info>{comment}</info>
</game>
</games>
</database>
"#
    )
}
