//! The kinds of file that the analysis board writes.

use std::path::Path;

use gomoku_core::Format;

/// What is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Output {
    Record(Format),
    /// The current position, as SVG.
    Diagram,
}

impl Output {
    pub fn all() -> impl Iterator<Item = Self> {
        Format::ALL.iter().copied().map(Self::Record).chain([Self::Diagram])
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Record(format) => format.extension(),
            Self::Diagram => "svg",
        }
    }

    /// The output that a file's name ends in.
    pub fn of(name: &str) -> Option<Self> {
        let extension = Path::new(name).extension()?;
        Self::all().find(|output| extension.eq_ignore_ascii_case(output.extension()))
    }

    /// `name`, with this output's ending in place of any other's.
    pub fn rename(self, name: &str) -> String {
        let stem = name
            .rsplit_once('.')
            .filter(|_| Self::of(name).is_some())
            .map_or(name, |(stem, _)| stem);
        format!("{stem}.{}", self.extension())
    }
}
