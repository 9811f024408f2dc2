//! The bundled fonts: which has a character, how wide text is, and where lines break.

use std::ops::Range;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId};

static FACES: LazyLock<[FontRef<'static>; 3]> = LazyLock::new(|| {
    [
        &include_bytes!("../../assets/inter-regular.otf")[..],
        include_bytes!("../../assets/inter-semibold.otf"),
        include_bytes!("../../assets/noto-sans-sc.otf"),
    ]
    .map(|bytes| FontRef::try_from_slice(bytes).expect("the bundled fonts are valid"))
});

/// The advance of the box that stands for a missing character, in ems.
pub const BOX_WIDTH: f32 = 0.85;

/// A size, in units to the em, and a weight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: f32,
    pub bold: bool,
}

/// The font that has `character`, and its glyph there. A tab, or a line break in text that is
/// shown on one line, is a space.
pub fn glyph(character: char, bold: bool) -> Option<(&'static FontRef<'static>, GlyphId)> {
    let character = if character.is_ascii_whitespace() { ' ' } else { character };
    let faces = [&FACES[usize::from(bold)], &FACES[2]];
    faces.into_iter().map(|face| (face, face.glyph_id(character))).find(|(_, id)| id.0 != 0)
}

impl Style {
    pub const SMALL: Self = Self::regular(12.5);
    pub const BODY: Self = Self::regular(14.5);
    pub const LABEL: Self = Self::bold(14.5);
    pub const HEADING: Self = Self::bold(18.0);

    pub const fn regular(size: f32) -> Self {
        Self { size, bold: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, bold: true }
    }

    pub fn line_height(self) -> f32 {
        (self.size * 1.45).round()
    }

    pub fn advance(self, character: char) -> f32 {
        let ems = glyph(character, self.bold).map_or(BOX_WIDTH, |(face, id)| {
            face.h_advance_unscaled(id) / face.units_per_em().unwrap_or(1000.0)
        });
        ems * self.size
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// This style, made smaller if `text` would be wider than `width`.
    pub fn shrunk_to(self, text: &str, width: f32) -> Self {
        let size = (self.size * width / self.width(text) * 2.0).floor() / 2.0;
        Self { size: size.min(self.size).max(1.0), ..self }
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    pub fn elide(self, text: &str, width: f32) -> String {
        if self.width(text) <= width + 0.01 {
            return text.to_owned();
        }
        let mut room = width - self.advance('…');
        let kept = text.chars().take_while(|&character| {
            room -= self.advance(character);
            room >= 0.0
        });
        kept.chain(['…']).collect()
    }

    /// The byte ranges of the lines that `text` takes at `width`. A line breaks after a space, or
    /// next to a Chinese character but not before its punctuation.
    pub fn wrap(self, text: &str, width: f32) -> Vec<Range<usize>> {
        let wide = |character: char| character >= '\u{2e80}';
        let mut lines = Vec::new();
        let (mut start, mut used, mut previous) = (0, 0.0, '\n');
        let mut last_break = 0;
        for (at, character) in text.char_indices() {
            if character == '\n' {
                lines.push(start..at);
                (start, used, previous) = (at + 1, 0.0, character);
                continue;
            }
            let clings = " ，。、；：！？）》”".contains(character) || "（《“".contains(previous);
            if !clings && (previous == ' ' || wide(previous) || wide(character)) {
                last_break = at;
            }
            if used + self.advance(character) > width && character != ' ' && at > start {
                let end = if last_break > start { last_break } else { at };
                lines.push(start..end);
                (start, used) = (end, self.width(&text[end..at]));
            }
            used += self.advance(character);
            previous = character;
        }
        lines.push(start..text.len());
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, ems: f32) -> Vec<&str> {
        Style::regular(10.0).wrap(text, ems * 10.0).into_iter().map(|line| &text[line]).collect()
    }

    #[test]
    fn lines_break_between_words_and_at_newlines() {
        assert_eq!(lines("five in a row\n\nwins", 4.3), ["five in a ", "row", "", "wins"]);
        assert_eq!(lines("", 5.0), [""]);
    }

    #[test]
    fn a_word_longer_than_the_line_is_split() {
        assert_eq!(lines("mmmmm", 2.0), ["mm", "mm", "m"]);
    }

    #[test]
    fn chinese_punctuation_never_starts_a_line() {
        assert_eq!(lines("黑棋必胜。白棋", 4.1), ["黑棋必", "胜。白棋"]);
    }

    #[test]
    fn the_chinese_font_has_all_6763_characters_of_gb2312() {
        let ideographs = ('\u{4e00}'..='\u{9fa5}').filter(|&c| glyph(c, false).is_some());
        assert_eq!(ideographs.count(), 6763);
    }

    #[test]
    fn a_tab_or_a_line_break_within_a_line_is_a_space() {
        let id = |character| glyph(character, false).unwrap().1;
        assert_eq!(['\t', '\r', '\n'].map(id), [id(' '); 3]);
    }

    #[test]
    fn a_missing_character_takes_the_room_of_a_box() {
        assert!(glyph('🙂', false).is_none());
        assert_eq!(Style::regular(10.0).width("🙂"), 10.0 * BOX_WIDTH);
    }
}
