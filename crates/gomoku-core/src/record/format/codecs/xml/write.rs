//! Writing one game as a RenjuNet database.

use super::rif::KEPT;
use crate::record::format::omission::Omissions;
use crate::record::format::{Omission, text};
use crate::record::tree::{NodeId, Record};
use crate::rules::point::Colour;

pub(in crate::record::format) fn write(record: &Record, omissions: &mut Omissions) -> String {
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
                text::xml(&text::unescape_sgf(record.property(NodeId::ROOT, name)?))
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
    let moves = moves.join(" ");
    let rule = record.rules().rule();
    let comment = text::xml(record.comment(NodeId::ROOT));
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
