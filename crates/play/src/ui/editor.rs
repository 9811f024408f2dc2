//! Text being typed.

use crate::platform::{Chord, Key};

/// The most text that a box holds or a paragraph shows, in bytes.
pub const TEXT_LIMIT: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Insert(String),
    Backspace,
    Delete,
    Left,
    Right,
    Home,
    End,
    Clear,
}

impl Edit {
    /// The edit that a key makes.
    pub fn for_key(chord: Chord) -> Option<Self> {
        Some(match chord.key {
            Key::Backspace if chord.ctrl => Self::Clear,
            Key::Backspace => Self::Backspace,
            Key::Delete => Self::Delete,
            Key::Left => Self::Left,
            Key::Right => Self::Right,
            Key::Home => Self::Home,
            Key::End => Self::End,
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Editor {
    text: String,
    caret: usize,
}

impl Editor {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), caret: text.len() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The caret's offset in bytes.
    pub fn caret(&self) -> usize {
        self.caret
    }

    /// Makes an edit, unless that would take the text past [`TEXT_LIMIT`].
    #[must_use]
    pub fn apply(&mut self, edit: Edit) -> bool {
        let before = self.text.floor_char_boundary(self.caret.saturating_sub(1));
        let after = self.text.ceil_char_boundary(self.caret + 1);
        match edit {
            Edit::Insert(text) => {
                let text = text.replace("\r\n", "\n").replace('\t', " ");
                let text = text.replace(|c: char| c.is_control() && c != '\n', "");
                if self.text.len() + text.len() > TEXT_LIMIT {
                    return false;
                }
                self.text.insert_str(self.caret, &text);
                self.caret += text.len();
            }
            Edit::Backspace => {
                self.text.replace_range(before..self.caret, "");
                self.caret = before;
            }
            Edit::Delete => self.text.replace_range(self.caret..after, ""),
            Edit::Left => self.caret = before,
            Edit::Right => self.caret = after,
            Edit::Home => self.caret = 0,
            Edit::End => self.caret = self.text.len(),
            Edit::Clear => *self = Self::default(),
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_moves_by_characters_and_stops_at_both_ends() {
        let mut editor = Editor::new("黑胜");
        let insert = Edit::Insert("棋\r\n".into());
        for edit in [
            Edit::Right,
            Edit::Delete,
            Edit::Left,
            insert,
            Edit::Home,
            Edit::Backspace,
            Edit::Delete,
        ] {
            assert!(editor.apply(edit));
        }
        assert_eq!((editor.text(), editor.caret()), ("棋\n胜", 0));
    }

    #[test]
    fn too_much_text_is_refused_whole() {
        let mut editor = Editor::new("a");
        assert!(!editor.apply(Edit::Insert("b".repeat(TEXT_LIMIT))));
        assert_eq!(editor.text(), "a");
    }
}
