//! Smart Game Format, the one format that holds all of a record.

mod read;
mod token;
mod write;

pub(super) use read::read;
pub(super) use token::is_sgf;
pub(super) use write::write;

/// Our own property for an action that is not a move, as `Action` prints it.
const ACTION: &str = "ACT";
/// Our own property for the opening rule.
const OPENING: &str = "OPENING";
/// Our own property for rules that refuse a foul, and its one value.
const FOULS: &str = "FOULS";
const REFUSED: &str = "refused";

pub(super) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

pub(super) fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        // An escaped line end is only the writer's wrapping.
        text.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    text
}
