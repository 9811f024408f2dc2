//! The games of one file, of which one is on the board. Each keeps its own edits and their undo.

use gomoku_core::Record;

use super::sheet::Sheet;

/// The most games that are opened for editing. A larger file opens as the database.
pub const MAX_GAMES: usize = 200;

pub struct Folio {
    /// The name of the file, or empty if there is none.
    pub name: String,
    /// Never empty.
    sheets: Vec<Sheet>,
    index: usize,
}

impl Folio {
    /// `None` unless there is a sheet at `index`.
    pub fn new(name: String, sheets: Vec<Sheet>, index: usize) -> Option<Self> {
        (index < sheets.len()).then_some(Self { name, sheets, index })
    }

    /// One game, in no file.
    pub fn of(sheet: Sheet) -> Self {
        Self { name: String::new(), sheets: vec![sheet], index: 0 }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheets[self.index]
    }

    pub fn sheet_mut(&mut self) -> &mut Sheet {
        &mut self.sheets[self.index]
    }

    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.sheets.iter().map(Sheet::record)
    }

    pub fn index(&self) -> usize {
        self.index
    }

    /// Puts another game on the board. False if there is none at `index`.
    pub fn turn_to(&mut self, index: usize) -> bool {
        let is_there = index < self.sheets.len();
        self.index = if is_there { index } else { self.index };
        is_there
    }

    /// The nodes that its games had when they were opened.
    pub fn size(&self) -> usize {
        self.sheets.iter().map(|sheet| sheet.size).sum()
    }

    pub fn is_edited(&self) -> bool {
        self.sheets.iter().any(|sheet| sheet.cursor.is_edited())
    }

    pub fn mark_saved(&mut self, name: String) {
        self.name = name;
        self.sheets.iter_mut().for_each(|sheet| sheet.cursor.set_edited(false));
    }
}
