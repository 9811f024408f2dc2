//! Writing SGF.

use super::{ACTION, FOULS, OPENING, REFUSED, escape};
use crate::record::format::to_top;
use crate::record::tree::{NodeId, Record, Visit};
use crate::rules::action::Action;
use crate::rules::point::{Colour, Point};
use crate::rules::rule::FoulPolicy;

/// A line is broken before the first node that starts past this column.
const LINE_WIDTH: usize = 72;

pub(in crate::record::format) fn write(record: &Record) -> String {
    let mut writer = Writer { record, text: String::from("(;") };
    writer.header();
    writer.notes(NodeId::ROOT);
    let is_variation =
        |id| record.parent(id).is_some_and(|parent| record.children(parent).nth(1).is_some());
    let mut line_start = 0;
    for visit in record.walk().skip(1) {
        match visit {
            Visit::Enter(id) => {
                let (opens, is_first) = (is_variation(id), line_start == 0);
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
}

impl Writer<'_> {
    /// Writes a property whose values are escaped already, unless it has none.
    fn property(&mut self, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for (index, value) in values.into_iter().enumerate() {
            self.text.extend([if index == 0 { name } else { "" }, "[", value.as_ref(), "]"]);
        }
    }

    fn text(&mut self, name: &str, text: &str) {
        self.property(name, (!text.is_empty()).then(|| escape(text)));
    }

    fn header(&mut self) {
        let (record, info) = (self.record, self.record.info());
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
                self.property(
                    letter(colour),
                    [mv.point().map(|point| name(self.record, point)).unwrap_or_default()],
                );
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
