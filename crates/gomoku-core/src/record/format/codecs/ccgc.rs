//! China's computer games contest: `{[C5][first][second][result][date place][event];B(H,8);…}`.

use crate::record::format::reader::Reader;
use crate::record::format::wording::plain_result;
use crate::record::format::{Location, ReadError};
use crate::record::tree::{NodeId, Record};
use crate::rules::point::{Colour, Point};
use crate::support::excerpt::excerpt;

/// The contest's tag for gomoku.
const GOMOKU: &str = "C5";

/// The game's tag, and the text after it.
fn after_tag(text: &str) -> Option<(&str, &str)> {
    let inside = text.split_once('{')?.1.trim_start();
    let (tag, rest) = inside.trim_start_matches(['[', '{']).split_once([']', '}'])?;
    let is_tag =
        (2..=8).contains(&tag.len()) && tag.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_tag.then_some((tag, rest))
}

pub(in crate::record::format) fn is_ccgc(text: &str) -> bool {
    let has_tag = |line: &str| {
        line.trim_start().starts_with('{')
            && after_tag(line).is_some_and(|(tag, rest)| {
                tag.eq_ignore_ascii_case(GOMOKU) || rest.trim_start().starts_with('[')
            })
    };
    text.lines().filter(|line| !line.trim().is_empty()).take(2).any(has_tag)
        && !text.trim_start().starts_with('(')
}

/// Whether a line begins the next game.
pub(in crate::record::format) fn begins_game(game: &str, line: &str) -> bool {
    line.trim_start().starts_with('{') && game.contains('{')
}

pub(in crate::record::format) fn read(
    reader: &mut Reader,
    text: &str,
) -> Result<Option<Record>, ReadError> {
    if !text.contains(['{', ';']) {
        return Ok(None);
    }
    let broken = |reader: &Reader, part: &str, reason: String| {
        reader.broken(Location::of(part, text), reason)
    };
    let (tag, mut rest) =
        after_tag(text).ok_or_else(|| broken(reader, text, "expected {[C5]".into()))?;
    if !tag.eq_ignore_ascii_case(GOMOKU) {
        return Err(broken(
            reader,
            tag,
            format!("this is a record of the game {tag}, and gomoku's is {GOMOKU}"),
        ));
    }
    let mut fields = Vec::new();
    while let Some((field, after)) =
        rest.trim_start().strip_prefix('[').and_then(|inside| inside.split_once(']'))
    {
        reader.spend(1)?;
        fields.push(field.trim());
        rest = after;
    }

    let size = reader.fixed_size();
    let mut record = reader.start(size, None)?;
    read_header(reader, &mut record, &fields)?;
    let mut last = NodeId::ROOT;
    for step in rest.split([';', '；', '}']).map(str::trim).filter(|step| !step.is_empty()) {
        let on_board =
            |&(_, point, _): &(Colour, Point, Option<i8>)| record.rules().contains(point);
        let (colour, point, mark) = parse_step(step).filter(on_board).ok_or_else(|| {
            broken(reader, step, format!("{:?} is not a move such as B(H,8)", excerpt(step)))
        })?;
        last = reader.append_as(&mut record, last, point.into(), colour)?;
        // SGF rates a good move with TE, and a bad one with BM.
        if let Some(mark) = mark.filter(|&mark| mark != 0) {
            let name = if mark > 0 { "TE" } else { "BM" };
            reader.keep(&mut record, last, name, &mark.unsigned_abs().to_string())?;
        }
    }
    Ok(Some(record))
}

fn read_header(reader: &mut Reader, record: &mut Record, fields: &[&str]) -> Result<(), ReadError> {
    let [black, white, result, occasion, event] =
        [0, 1, 2, 3, 4].map(|index| fields.get(index).copied().unwrap_or_default());
    let (date, time_and_place) = occasion.split_once(char::is_whitespace).unwrap_or((occasion, ""));
    let info = record.info_mut();
    info.black = black.to_owned();
    info.white = white.to_owned();
    info.date = date.to_owned();
    info.event = event.to_owned();
    info.result = match result {
        "先手胜" => Some(plain_result(Some(Colour::Black))),
        "后手胜" => Some(plain_result(Some(Colour::White))),
        "平局" | "和棋" => Some(plain_result(None)),
        _ => None,
    };
    if info.result.is_none() {
        reader.keep(record, NodeId::ROOT, "RE", result)?;
    }
    reader.keep(record, NodeId::ROOT, "PC", time_and_place.trim())
}

/// Reads `B(H,8)` or `W(I,9)MARK[-1]`.
fn parse_step(step: &str) -> Option<(Colour, Point, Option<i8>)> {
    let (colour, rest) = step.split_once(['(', '（'])?;
    let (point, mark) = rest.split_once([')', '）'])?;
    let colour = match colour.trim() {
        "B" | "b" => Colour::Black,
        "W" | "w" => Colour::White,
        _ => return None,
    };
    let mark = match mark.trim().split_once('[') {
        Some((word, mark)) if word.eq_ignore_ascii_case("MARK") => {
            Some(mark.strip_suffix(']')?.trim().parse().ok()?)
        }
        _ if mark.trim().is_empty() => None,
        _ => return None,
    };
    Some((colour, point.replace(|c: char| !c.is_alphanumeric(), "").parse().ok()?, mark))
}
