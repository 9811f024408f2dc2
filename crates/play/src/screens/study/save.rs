//! Keeps the record on the analysis board between runs, edits included.

use anyhow::Context;
use gomoku_core::{Format, NodeId, ReadOptions, Record};
use serde::{Deserialize, Serialize};

use super::sheet::Sheet;
use crate::common::store::Saved;
use crate::platform::FILE_LIMIT;

/// An unedited record with more nodes than this is left to its own file.
const KEPT_NODES: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub struct File {
    name: String,
    edited: bool,
    /// The way to the current node: which child to take at each step from the root.
    path: Vec<usize>,
    sgf: String,
}

impl Saved for File {
    const NAME: &str = "study.json";
    const LIMIT: u64 = FILE_LIMIT;

    /// Another window's edits stay until it saves them to a file or drops them.
    fn merge(&mut self, _: Option<Self>, theirs: Self) -> bool {
        !theirs.edited
    }
}

impl File {
    pub fn of(sheet: &Sheet, name: String) -> Option<Self> {
        if sheet.size > KEPT_NODES && !sheet.cursor.is_edited() {
            return Self::of(&Sheet::blank(sheet.record().rules()), String::new());
        }
        let choice = |&node| sheet.siblings(node).iter().position(|&sibling| sibling == node);
        let path = sheet.path().iter().skip(1).filter_map(choice).collect();
        let sgf = String::from_utf8(sheet.record().write(Format::Sgf).ok()?.into_bytes()).ok()?;
        Some(Self { name, edited: sheet.cursor.is_edited(), path, sgf })
    }

    pub fn into_sheet(self) -> anyhow::Result<Sheet> {
        let record =
            Record::read(self.sgf.as_bytes(), ReadOptions::default().with_format(Format::Sgf))?
                .into_record();
        let node = self
            .path
            .iter()
            .try_fold(NodeId::ROOT, |node, &index| record.children(node).nth(index));
        let mut sheet = Sheet::new(record, self.name);
        sheet.cursor.go(node.context("its path leaves the record")?);
        sheet.cursor.set_edited(self.edited);
        Ok(sheet)
    }
}
