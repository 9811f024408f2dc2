//! Move lists: one game, however it is wrapped, or many.

use crate::record::format::chunks::Split;
use crate::record::format::grid::size_for;
use crate::record::format::omission::Omissions;
use crate::record::format::reader::Reader;
use crate::record::format::wording::without_score;
use crate::record::format::{Location, Omission, ReadError, ReadWarning, text};
use crate::record::tree::Record;
use crate::rules::move_list::{format_moves, moves_in};
use crate::rules::point::Point;
use crate::rules::point_set::PointSet;

/// A line of no more moves than this is taken for a part of a game, and not for a game.
const SHORT_LINE: usize = 2;

pub(in crate::record::format) fn is_text(text: &str) -> bool {
    !text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace())
}

/// The points of a list, up to the first word that is no move.
fn points(list: &str) -> impl Iterator<Item = Point> {
    moves_in(list).map_while(|(_, mv)| mv).filter_map(|mv| mv.point())
}

/// Whether playing these lists one after another puts a stone on another.
fn collides<'a>(lists: impl IntoIterator<Item = &'a str>) -> bool {
    let mut taken = PointSet::default();
    lists.into_iter().flat_map(points).any(|point| {
        let is_taken = taken.contains(point);
        taken.insert_if(point, true);
        is_taken
    })
}

/// Whether these parts of a file cannot be one game, and most of them can be one each.
fn are_separate_games(parts: &[&str]) -> bool {
    let colliding_alone = parts.iter().filter(|&&part| collides([part])).count();
    let are_single_moves = parts.iter().all(|part| points(part).nth(1).is_none());
    collides(parts.iter().copied()) && 2 * colliding_alone < parts.len() && !are_single_moves
}

/// The move number that a line begins with.
fn first_number(line: &str) -> Option<u32> {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let digits = line.split(|c: char| !c.is_ascii_digit()).next()?;
    points(line).next().and(digits.parse().ok())
}

/// Whether a line has more letters than any move and no point, so that it is a heading and not a mistyped game.
fn is_prose(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphanumeric());
    let letters = line.matches(char::is_alphabetic).map(str::len).sum::<usize>();
    letters > "pass".len() && words.all(|word| points(word).next().is_none())
}

/// Decides from the start of a file whether it holds one game or many.
pub(in crate::record::format) fn split(reader: &mut Reader, text: &str) -> Split {
    let is_json =
        text.trim_start().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('"'));
    let delimiter = if is_json { b'"' } else { b'\n' };
    let is_list = |line: &&str| !text::is_remark(line) && points(line).next().is_some();
    let lines: Vec<&str> = text.split(char::from(delimiter)).filter(is_list).collect();
    reader.has_move_lists = !lines.is_empty();
    reader.likely_size = size_for(lines.iter().copied().flat_map(points).map(Into::into));

    let numbers = || lines.iter().filter_map(|line| first_number(line));
    let long_lines = lines.iter().filter(|line| points(line).nth(SHORT_LINE).is_some()).count();
    let paragraphs: Vec<&str> = text.split("\n\n").filter(is_list).collect();
    if !is_json && numbers().filter(|&number| number == 1).count() > 1 {
        Split::Before(|_, line| first_number(line) == Some(1))
    } else if !is_json && numbers().skip(1).any(|number| number > 1) && !are_separate_games(&lines)
    {
        Split::Never
    } else if !is_json && lines.iter().filter(|line| without_score(line).1.is_some()).count() > 1 {
        Split::Before(|game, _| without_score(game).1.is_some())
    } else if !is_json && paragraphs.len() < lines.len() && are_separate_games(&paragraphs) {
        Split::Before(|game, _| game.ends_with("\n\n"))
    } else if are_separate_games(&lines) {
        Split::After(delimiter)
    } else {
        if lines.len() > 1 && long_lines > 0 {
            reader.warn(ReadWarning::JoinedLines(lines.len()));
        }
        Split::Never
    }
}

pub(in crate::record::format) fn read(
    reader: &mut Reader,
    text: &str,
) -> Result<Option<Record>, ReadError> {
    let (list, result) = without_score(text);
    let is_title = |line: &&str| {
        let is_no_list = moves_in(line).any(|(_, mv)| mv.is_none());
        is_no_list && (text::is_remark(line) || reader.has_move_lists && is_prose(line))
    };
    let title =
        list.split_inclusive('\n').take_while(|line| line.trim().is_empty() || is_title(line));
    let list = &list[title.map(str::len).sum()..];
    let moves = || moves_in(list);
    if moves().next().is_none() {
        return Ok(None);
    }
    let needed = size_for(moves().map_while(|(_, mv)| mv));
    let size = reader.unstated_size(needed.max(reader.likely_size));
    let mut record = reader.start(size, None)?;
    reader.append_all(&mut record, moves(), |word| Location::of(word, text))?;
    record.info_mut().result = result;
    Ok(Some(record))
}

pub(in crate::record::format) fn write(record: &Record, omissions: &mut Omissions) -> String {
    let moves = || record.main_moves().map(|(_, mv)| mv);
    omissions.add_if(size_for(moves()) != record.rules().size(), Omission::Size);
    format_moves(moves()) + "\n"
}
