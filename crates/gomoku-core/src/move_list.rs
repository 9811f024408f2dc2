//! Move lists as players write them: `h8i9j8`.

use crate::point::{Move, excerpt};

/// A move list holds something that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} at line {line}, column {column} is not a move such as h8 or pass")]
pub struct ParseMovesError {
    pub(crate) found: String,
    pub(crate) line: usize,
    pub(crate) column: usize,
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
    let error = |rest: &str| {
        let (line, column) = line_and_column(text, text.len() - rest.len());
        let found = excerpt(rest.split_whitespace().next().unwrap_or(rest));
        ParseMovesError { found, line, column }
    };
    let mut moves = Vec::new();
    let mut rest = skip_punctuation(text);
    while !rest.is_empty() {
        let word = skip_punctuation(skip_digits(rest));
        if word.is_empty() || word.starts_with(|c: char| c.is_ascii_digit()) {
            return Err(error(rest));
        }
        let after = match word.split_at_checked(4) {
            Some((start, after)) if start.eq_ignore_ascii_case("pass") => after,
            _ => skip_digits(word.get(1..).ok_or_else(|| error(word))?),
        };
        moves.push(word[..word.len() - after.len()].parse().map_err(|_| error(word))?);
        rest = skip_punctuation(after);
    }
    Ok(moves)
}

/// Writes moves, or points, as a move list with no separator.
pub fn format_moves(moves: impl IntoIterator<Item = impl Into<Move>>) -> String {
    moves.into_iter().map(|mv| mv.into().to_string()).collect()
}

fn skip_punctuation(text: &str) -> &str {
    text.trim_start_matches(|c: char| !c.is_alphanumeric() && c != char::REPLACEMENT_CHARACTER)
}

fn skip_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}

/// Where a byte offset lies in a text, counted from one.
pub(crate) fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..text.floor_char_boundary(offset)];
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
}
