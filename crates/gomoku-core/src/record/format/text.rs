//! Small operations on the text of files.

use std::borrow::Cow;

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '，')
}

/// Text that stays text in XML, in an element or an attribute.
pub(super) fn xml(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' | '<' | '>' | '"' | '\'' | '\n' | '\t' => {
                escaped += &format!("&#{};", u32::from(c))
            }
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// The words of a line as whole numbers, whatever parts them; `None` for a word that is no number.
pub(super) fn numbers(line: &str) -> impl Iterator<Item = Option<i64>> {
    line.split(is_separator).filter(|word| !word.is_empty()).map(|word| word.parse().ok())
}

/// The lines that are not blank, without the space around them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// Whether a line is blank, or a remark that begins with `#`.
pub(super) fn is_remark(line: &str) -> bool {
    let line = line.trim();
    let after_mark = line.strip_prefix('#');
    line.is_empty()
        || after_mark.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// The lines that are not remarks.
pub(super) fn content_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines(text).filter(|line| !is_remark(line))
}

/// Whether the first few lines, after any title, pass `is_game`.
pub(super) fn is_list_of(text: &str, is_game: impl Fn(&str) -> bool) -> bool {
    const LINES_LOOKED_AT: usize = 4;
    let mut lines = content_lines(text).peekable();
    lines.next_if(|first| {
        !is_game(first) && crate::parse_moves(first).is_err() && first.contains(char::is_alphabetic)
    });
    lines.peek().is_some() && lines.take(LINES_LOOKED_AT).all(is_game)
}

pub(super) fn escape_for_sgf(text: &str) -> Cow<'_, str> {
    if text.contains(['\\', ']']) {
        text.replace('\\', "\\\\").replace(']', "\\]").into()
    } else {
        text.into()
    }
}

pub(super) fn unescape_sgf(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        // An escaped line end is only the writer's wrapping.
        text.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    text
}

/// The texts of a binary file that show its encoding, as one. A file has one encoding, and all its
/// texts together show it best.
pub(super) fn sample<'a>(texts: impl Iterator<Item = &'a [u8]>) -> Vec<u8> {
    texts
        .filter(|text| !text.is_ascii())
        .flat_map(|text| b" ".iter().chain(text))
        .chain(b" ")
        .copied()
        .collect()
}
