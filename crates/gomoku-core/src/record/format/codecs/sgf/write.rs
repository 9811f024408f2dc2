//! Writing SGF.
//!
//! RenLib stops reading at a node that has no move, and knows a pass only as `tt`. So a swap, an
//! offer or a lone comment goes into the node before it, wherever SGF allows that.

use super::own::{ACTION, FOULS, NO_ACTION, OPENING, REFUSED};
use crate::record::format::grid::to_top;
use crate::record::format::text::escape_for_sgf as escape;
use crate::record::tree::{NodeId, Record, Visit};
use crate::rules::action::Action;
use crate::rules::point::{Colour, Point};
use crate::rules::rule::FoulPolicy;

/// A line is broken before the first node that starts past this column.
const LINE_WIDTH: usize = 72;
/// On a larger board, `tt` is a point.
const LARGEST_WITH_TT: u8 = 19;

pub(in crate::record::format) fn write(record: &Record) -> String {
    let mut writer = Writer { record, text: String::from("(;"), written: Vec::new() };
    writer.header();
    writer.notes(NodeId::ROOT);
    let is_variation =
        |id| record.parent(id).is_some_and(|parent| record.children(parent).nth(1).is_some());
    let mut line_start = 0;
    for visit in record.walk().skip(1) {
        match visit {
            Visit::Enter(id) if !is_variation(id) && writer.can_join(id) => writer.join(id),
            Visit::Enter(id) => {
                let opens = is_variation(id);
                let is_first = line_start == 0;
                writer.written.clear();
                if opens || is_first || writer.text.len() - line_start > LINE_WIDTH {
                    writer.text.push('\n');
                    line_start = writer.text.len();
                }
                writer.text.push_str(if opens { "(;" } else { ";" });
                writer.action(id);
                writer.notes(id);
            }
            Visit::Leave(id) if is_variation(id) => writer.text.push(')'),
            Visit::Leave(_) => {}
        }
    }
    writer.text + ")\n"
}

fn letter(colour: Colour) -> &'static str {
    if colour == Colour::Black { "B" } else { "W" }
}

struct Writer<'a> {
    record: &'a Record,
    text: String,
    /// The properties of the SGF node in hand. None may come twice.
    written: Vec<&'a str>,
}

impl<'a> Writer<'a> {
    /// Writes a property whose values are escaped already, unless it has none.
    fn property(&mut self, name: &'a str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for value in values {
            if self.written.last() != Some(&name) {
                self.written.push(name);
                self.text += name;
            }
            self.text.extend(["[", value.as_ref(), "]"]);
        }
    }

    /// Whether a node without a move can be written inside the SGF node in hand, and read back.
    fn can_join(&self, id: NodeId) -> bool {
        let record = self.record;
        let Some(parent) = record.parent(id) else { return false };
        let is_free = |name| !self.written.contains(&name);
        // A reader gives an action to the node in hand if that is still blank.
        let parent_is_blank =
            parent != NodeId::ROOT && record.action(parent).is_none() && !record.sets_up(parent);
        record.colour(id).is_none()
            && !record.sets_up(id)
            && record.properties(id).is_empty()
            && (record.action(id).is_none() || !parent_is_blank)
            && (is_free(ACTION) || self.written.last() == Some(&ACTION))
            && (is_free("C") || record.comment(id).is_empty())
            && (is_free("LB") || record.labels(id).is_empty())
    }

    fn join(&mut self, id: NodeId) {
        let action = self.record.action(id);
        self.property(ACTION, [action.map_or(NO_ACTION.to_owned(), |action| action.to_string())]);
        self.notes(id);
    }

    fn text(&mut self, name: &'a str, text: &str) {
        self.property(name, (!text.is_empty()).then(|| escape(text)));
    }

    fn header(&mut self) {
        let record = self.record;
        let info = record.info();
        self.text += &format!("GM[4]FF[4]CA[UTF-8]SZ[{}]", record.rules().size());
        if record.property(NodeId::ROOT, "RU").is_none() {
            let rule = record.rules().rule().to_string();
            self.text("RU", &(rule[..1].to_uppercase() + &rule[1..]));
        }
        if record.rules().foul_policy() == FoulPolicy::Refused {
            self.text(FOULS, REFUSED);
        }
        self.property(OPENING, record.opening_rule().map(|opening| opening.to_string()));
        for (name, text) in
            [("PB", &info.black), ("PW", &info.white), ("EV", &info.event), ("DT", &info.date)]
        {
            self.text(name, text);
        }
        let result = info.result.as_ref().map(|result| {
            result.winner.map_or("0".to_owned(), |winner| {
                format!("{}+{}", letter(winner), escape(&result.detail))
            })
        });
        self.property("RE", result);
    }

    fn action(&mut self, id: NodeId) {
        match (self.record.action(id), self.record.colour(id)) {
            (Some(Action::Move(mv)), Some(colour)) => {
                let pass = if self.record.rules().size() <= LARGEST_WITH_TT { "tt" } else { "" };
                let value = mv.point().map_or(pass.to_owned(), |point| name(self.record, point));
                self.property(letter(colour), [value]);
            }
            (action, _) => self.property(ACTION, action.map(|action| action.to_string())),
        }
    }

    fn notes(&mut self, id: NodeId) {
        let record = self.record;
        for (property, stone) in
            [("AB", Some(Colour::Black)), ("AW", Some(Colour::White)), ("AE", None)]
        {
            let points = record.setup(id).iter().filter(|change| change.1 == stone);
            self.property(property, points.map(|change| name(record, change.0)));
        }
        self.property("PL", record.stated_to_move(id).map(letter));
        let labels = record.labels(id).iter();
        self.property(
            "LB",
            labels.map(|(point, text)| {
                format!("{}:{}", name(record, *point), escape(text).replace(':', "\\:"))
            }),
        );
        self.text("C", record.comment(id));
        for values in record.properties(id).chunk_by(|a, b| a.0 == b.0) {
            let is_replaced =
                id == NodeId::ROOT && values[0].0 == "RE" && record.info().result.is_some();
            self.property(
                &values[0].0,
                values.iter().filter(|_| !is_replaced).map(|property| &property.1),
            );
        }
    }
}

fn name(record: &Record, point: Point) -> String {
    let (column, row) = to_top(point, record.rules().size());
    [column, row].map(|index| char::from(b'a' + index)).iter().collect()
}
