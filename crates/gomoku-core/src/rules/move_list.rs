//! Move lists as players write them: `h8i9j8`.

use crate::rules::point::Move;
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
/// with or without move numbers.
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
        let start = Some(skip_punctuation(rest)).filter(|start| !start.is_empty())?;
        let word = Some(skip_punctuation(skip_digits(start)))
            .filter(|word| word.starts_with(|c: char| !c.is_ascii_digit()))
            .unwrap_or(start);
        let after = match word.split_at_checked(4) {
            Some((first, after)) if first.eq_ignore_ascii_case("pass") => after,
            _ => skip_digits(word.get(1..).unwrap_or(word)),
        };
        let found = &word[..word.len() - after.len()];
        let mv = found.parse().ok();
        rest = if mv.is_some() { after } else { "" };
        Some((if mv.is_some() { found } else { word.split_whitespace().next()? }, mv))
    })
}

/// Writes moves, or points, as a move list with no separator.
pub fn format_moves(moves: impl IntoIterator<Item = impl Into<Move>>) -> String {
    moves.into_iter().map(|mv| mv.into().to_string()).collect()
}

fn skip_punctuation(text: &str) -> &str {
    let is_damage =
        |c: char| c == char::REPLACEMENT_CHARACTER || (c.is_control() && !c.is_whitespace());
    text.trim_start_matches(|c: char| !c.is_alphanumeric() && !is_damage(c))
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
