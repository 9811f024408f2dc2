//! A file that is about to be written, and what the user should know first.

use std::path::{Path, PathBuf};

use gomoku_core::{Format, WriteError};

use super::folio::Folio;
use super::output::Output;
use crate::common::notation;
use crate::strings::Language;

pub struct Departure {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// Whether the file holds everything, so that nothing is left unsaved.
    pub is_whole: bool,
    pub concerns: Vec<String>,
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl Departure {
    /// In the format that the name ends in, or as SGF with that ending added. Only SGF takes all the
    /// games of a file.
    pub fn new(folio: &Folio, path: PathBuf, say: Language) -> Result<Self, WriteError> {
        let sheet = folio.sheet();
        let mut concerns = Vec::new();
        let (bytes, is_whole) = match Output::of(&file_name(&path)) {
            None => {
                return Self::new(folio, path.with_added_extension(Format::Sgf.extension()), say);
            }
            Some(Output::Diagram) => (sheet.record().svg_diagram(sheet.node()).into_bytes(), false),
            Some(Output::Record(Format::Sgf)) => {
                (folio.records().map(notation::sgf).collect::<String>().into_bytes(), true)
            }
            Some(Output::Record(format)) => {
                let written = sheet.record().write(format)?;
                let mut losses: Vec<_> =
                    written.omissions().iter().map(|&loss| say.loss(loss)).collect();
                losses.extend((folio.sheets().len() > 1).then_some(say.loss_other_games()));
                if !losses.is_empty() {
                    concerns.push(say.format_drops(format.extension(), losses.join(say.comma())));
                }
                (written.into_bytes(), losses.is_empty())
            }
        };
        Ok(Self { path, bytes, is_whole, concerns })
    }
}
