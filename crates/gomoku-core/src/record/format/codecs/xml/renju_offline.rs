//! RenjuOffline's games, which have everything in child elements.

use time::UtcDateTime;

use super::element::{Child, GameElement};
use crate::record::format::ReadError;
use crate::record::format::reader::Reader;
use crate::record::format::wording::{plain_result, rule_named};
use crate::record::tree::{NodeId, Record};
use crate::rules::move_list::moves_in;
use crate::rules::point::Colour;
use crate::rules::rule::Rule;

pub(super) fn read(
    reader: &mut Reader,
    game: &GameElement,
    moves: &Child,
) -> Result<Record, ReadError> {
    let size = reader.fixed_size();
    let mut record = reader.start(size, rule_named(game.text("rule")).or(Some(Rule::Renju)))?;
    let started = game.text("start_time").parse().ok().filter(|&seconds| seconds > 0);
    let started = started.and_then(|seconds| UtcDateTime::from_unix_timestamp(seconds).ok());

    let info = record.info_mut();
    info.black = game.text("black").to_owned();
    info.white = game.text("white").to_owned();
    info.date = started.map(|time| time.date().to_string()).unwrap_or_default();
    info.result = match game.text("winner").to_lowercase().as_str() {
        "black" => Some(plain_result(Some(Colour::Black))),
        "white" => Some(plain_result(Some(Colour::White))),
        "draw" => Some(plain_result(None)),
        _ => None,
    };
    if let Some(result) = info.result.as_mut().filter(|result| result.winner.is_some()) {
        result.detail = match game.text("winby").to_lowercase().as_str() {
            "resign" => "R".into(),
            "time" | "timeout" => "T".into(),
            _ => String::new(),
        };
    }
    reader.keep(&mut record, NodeId::ROOT, "RULES", game.text("rule"))?;
    reader.append_all(&mut record, moves_in(&moves.text), |_| moves.location)?;
    Ok(record)
}
