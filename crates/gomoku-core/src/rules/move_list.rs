//! Move lists as players write them: `h8i9j8`.

use crate::rules::point::{Move, Point};
use crate::support::excerpt::excerpt;

/// A move list holds something that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} at line {line}, column {column} is not a move such as h8 or pass")]
pub struct ParseMovesError {
    found: String,
    line: usize,
    column: usize,
}

/// Reads a move list in either letter case, with any punctuation or none between the moves, and
/// with or without move numbers. A `--` is a pass if it stands as a word, or among moves
/// that have nothing between them.
///
/// ```
/// use gomoku_core::{format_moves, parse_moves};
///
/// let moves = parse_moves("1. H8, 2. I9, 3. pass, 4. J10")?;
/// assert_eq!(format_moves(moves), "h8i9passj10");
/// # Ok::<(), gomoku_core::ParseMovesError>(())
/// ```
///
/// # Errors
///
/// If a word is not a move, or a number is not followed by one.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, ParseMovesError> {
    let error = |word: &str| {
        let (line, column) = line_and_column(text, word);
        ParseMovesError { found: excerpt(word), line, column }
    };
    moves_in(text).map(|(word, mv)| mv.ok_or_else(|| error(word))).collect()
}

/// Each word of a move list and the move that it is, up to the first word that is none.
pub(crate) fn moves_in(text: &str) -> impl Iterator<Item = (&str, Option<Move>)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        if let Some((found, point)) = plain_move(rest) {
            rest = &rest[1 + found.len()..];
            return Some((found, Some(Move::Place(point))));
        }
        let start = Some(skip_punctuation(text, rest)).filter(|start| !start.is_empty())?;
        let word = Some(skip_punctuation(text, skip_digits(start)))
            .filter(|word| word.starts_with(|c: char| !c.is_ascii_digit()))
            .unwrap_or(start);
        let (found, mv) = match word.as_bytes() {
            [b'-', b'-', ..] => (&word[..2], Some(Move::Pass)),
            [a, b, c, d, ..] if [*a, *b, *c, *d].eq_ignore_ascii_case(b"pass") => {
                (&word[..4], Some(Move::Pass))
            }
            _ => {
                let found = &word[..word.len() - skip_digits(word.get(1..).unwrap_or(word)).len()];
                (found, Point::from_name(found).map(Move::Place))
            }
        };
        rest = if mv.is_some() { &word[found.len()..] } else { &word[word.len()..] };
        Some((if mv.is_some() { found } else { word.split_whitespace().next()? }, mv))
    })
}

/// A space, a point and another space at the start of `rest`. Nearly all of a database is that, so
/// it is read without the search for punctuation and move numbers.
#[inline]
fn plain_move(rest: &str) -> Option<(&str, Point)> {
    let [b' ', b'a'..=b'z', b'0'..=b'9', third, fourth, ..] = *rest.as_bytes() else { return None };
    let has_two_digits = third.is_ascii_digit();
    let after = if has_two_digits { fourth } else { third };
    let found = rest.get(1..3 + usize::from(has_two_digits)).filter(|_| after == b' ')?;
    Some((found, Point::from_name(found)?))
}

/// Writes moves, or points, as a move list with no separator.
pub fn format_moves(moves: impl IntoIterator<Item = impl Into<Move>>) -> String {
    moves.into_iter().map(|mv| mv.into().to_string()).collect()
}

/// `rest`, which is the end of `text`, from its first word or pass.
fn skip_punctuation<'a>(text: &str, rest: &'a str) -> &'a str {
    let is_damage =
        |c: char| c == char::REPLACEMENT_CHARACTER || (c.is_control() && !c.is_whitespace());
    let start = rest.char_indices().find(|&(offset, c)| match c {
        ' ' => false,
        '-' => is_pass_at(text, text.len() - rest.len() + offset),
        _ => c.is_alphanumeric() || is_damage(c),
    });
    &rest[start.map_or(rest.len(), |(offset, _)| offset)..]
}

/// Whether two dashes stand as a word here. One dash, or a row of them, is punctuation.
fn is_pass_at(text: &str, offset: usize) -> bool {
    let is_boundary = |c: char| c.is_whitespace() || ",;.:|\"'()[]，、".contains(c);
    let (before, after) = text.split_at(offset);
    let Some(after) = after.strip_prefix("--") else { return false };
    let stands_alone = before.chars().next_back().is_none_or(is_boundary)
        && after.chars().next().is_none_or(is_boundary);
    let is_whole = !before.ends_with('-') && !after.starts_with(['-', '>']);
    stands_alone || is_whole && touches_joined_points(before, after)
}

/// Whether the two points before a place, or the two after it, have nothing between them. Such a
/// list has no separators, so dashes there are none.
fn touches_joined_points(before: &str, after: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let is_digit = |c: char| c.is_ascii_digit();
    let earlier =
        before.strip_suffix(is_digit).map(|rest| rest.strip_suffix(is_digit).unwrap_or(rest));
    let later = after.strip_prefix(is_letter).and_then(|rest| rest.strip_prefix(is_digit));
    earlier
        .and_then(|rest| rest.strip_suffix(is_letter))
        .is_some_and(|rest| rest.ends_with(is_digit))
        || later
            .is_some_and(|rest| rest.strip_prefix(is_digit).unwrap_or(rest).starts_with(is_letter))
}

fn skip_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}

/// Where `part`, which is a slice of `text`, begins; counted from one.
pub(crate) fn line_and_column(text: &str, part: &str) -> (usize, usize) {
    let before = &text[..part.as_ptr().addr() - text.as_ptr().addr()];
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
}
