//! Keeps what is on the analysis board between runs, edits included.

use anyhow::{Context, ensure};
use gomoku_core::{Format, Game, NodeId, ReadOptions, Record};
use serde::{Deserialize, Serialize};

use super::folio::{Folio, MAX_GAMES};
use super::sheet::Sheet;
use crate::common::notation;
use crate::common::store::{Saved, merge_lists};
use crate::platform::FILE_LIMIT;

/// An unedited file with more nodes than this is not copied into the save.
const KEPT_NODES: usize = 100_000;
/// The most drafts that wait beside the one on the board.
const MAX_OTHERS: usize = 8;

#[derive(Serialize, Deserialize)]
pub struct File {
    #[serde(flatten)]
    pub draft: Draft,
    /// Edits that are in no file, from other windows or put aside here.
    #[serde(default)]
    pub others: Vec<Draft>,
    /// The name of the file that is open as the database.
    #[serde(default)]
    pub database: Option<String>,
}

/// What one window has on its board.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub name: String,
    #[serde(flatten)]
    shown: Page,
    /// The games of the file before the one shown, and after it.
    #[serde(default)]
    before: Vec<Page>,
    #[serde(default)]
    after: Vec<Page>,
    /// The position that is being set up.
    #[serde(default)]
    pub setup: Option<Game>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Page {
    edited: bool,
    /// The way to the current node: which child to take at each step from the root.
    path: Vec<usize>,
    sgf: String,
}

impl Saved for File {
    const NAME: &str = "study.json";
    const VERSION: u32 = 2;
    const LIMIT: u64 = FILE_LIMIT;

    /// Another window's edits stay, until it saves them to a file or drops them.
    fn merge(&mut self, base: Option<Self>, theirs: Self) -> bool {
        if self.database == base.as_ref().and_then(|base| base.database.clone()) {
            self.database.clone_from(&theirs.database);
        }
        let unsaved = |file: Self| -> Vec<Draft> {
            let all = [file.draft].into_iter().chain(file.others);
            all.filter(|draft| draft.is_unsaved() && *draft != self.draft).collect()
        };
        let mut others = self.others.clone();
        merge_lists(&mut others, &base.map(unsaved).unwrap_or_default(), unsaved(theirs));
        let has_room = others.len() <= MAX_OTHERS;
        if has_room {
            self.others = others;
        }
        has_room
    }
}

impl File {
    /// The file, and what its draft puts on the board.
    pub fn checked(self) -> anyhow::Result<(Folio, Self)> {
        ensure!(self.others.len() <= MAX_OTHERS, "it has more than {MAX_OTHERS} drafts");
        Ok((self.draft.folio()?, self))
    }
}

impl Draft {
    pub fn of(folio: &Folio, setup: Option<Game>) -> Self {
        if folio.size() > KEPT_NODES && !folio.is_edited() {
            return Self::of(&Folio::of(Sheet::blank(folio.sheet().record().rules())), setup);
        }
        let pages = |sheets: &[Sheet]| sheets.iter().map(Page::of).collect();
        Self {
            name: folio.name.clone(),
            shown: Page::of(folio.sheet()),
            before: pages(&folio.sheets()[..folio.index()]),
            after: pages(&folio.sheets()[folio.index() + 1..]),
            setup,
        }
    }

    fn pages(&self) -> impl Iterator<Item = &Page> {
        self.before.iter().chain([&self.shown]).chain(&self.after)
    }

    pub fn is_unsaved(&self) -> bool {
        self.setup.is_some() || self.pages().any(|page| page.edited)
    }

    /// How far into its game the draft was left.
    pub fn depth(&self) -> usize {
        self.shown.path.len()
    }

    pub fn folio(&self) -> anyhow::Result<Folio> {
        ensure!(self.pages().count() <= MAX_GAMES, "it has more than {MAX_GAMES} games");
        let sheets = self.pages().map(Page::sheet).collect::<anyhow::Result<_>>()?;
        Folio::new(self.name.clone(), sheets, self.before.len()).context("it holds no game")
    }
}

impl Page {
    fn of(sheet: &Sheet) -> Self {
        let choice = |&node| sheet.siblings(node).iter().position(|&sibling| sibling == node);
        let path = sheet.path().iter().skip(1).filter_map(choice).collect();
        Self { edited: sheet.cursor.is_edited(), path, sgf: notation::sgf(sheet.record()) }
    }

    fn sheet(&self) -> anyhow::Result<Sheet> {
        let options = ReadOptions::default().with_format(Format::Sgf);
        let record = Record::read(self.sgf.as_bytes(), options)?.into_record();
        let node = self
            .path
            .iter()
            .try_fold(NodeId::ROOT, |node, &index| record.children(node).nth(index));
        let mut sheet = Sheet::new(record);
        sheet.cursor.go(node.context("its path leaves the record")?);
        sheet.cursor.set_edited(self.edited);
        Ok(sheet)
    }
}
