//! Small operations on the text of a line.

use std::fmt::Display;

/// The first word, and the rest without the space before it.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Removes the spaces beside commas, so that only spaces between points are left.
pub(super) fn close_up_commas(text: &str) -> String {
    text.split(',').map(str::trim).collect::<Vec<_>>().join(",")
}

/// The items, with a space between each two.
pub(super) fn words(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Text that cannot end its line and begin another.
pub(super) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// A manager's text, short and plain enough to quote in an answer. No valid item of a list is
/// changed by it.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let plain = text.chars().map(|c| if c == ' ' || c.is_ascii_graphic() { c } else { '?' });
    shortened(plain, LONGEST)
}

/// An engine's line, short and safe enough to show to a user.
pub(crate) fn quotable(line: &str) -> String {
    const LONGEST: usize = 300;
    shortened(one_line(line).trim().chars(), LONGEST)
}

fn shortened(mut text: impl Iterator<Item = char>, longest: usize) -> String {
    let start: String = text.by_ref().take(longest).collect();
    if text.next().is_some() { start + "..." } else { start }
}
