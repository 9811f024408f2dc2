//! Opening and saving the record on the board, without ever dropping an edit unasked.

use std::path::{Path, PathBuf};

use gomoku_core::{Encoding, Format, ReadOptions, Rule};

use super::chooser::Chooser;
use super::command::{Browse, FileCommand};
use super::output::Output;
use super::sheet::Sheet;
use super::source::{Arrival, Source};
use crate::common::Context;
use crate::platform::{Desktop, Services};

/// A question about a file.
pub enum FileDialog {
    Choose(Chooser),
    Unsaved,
    Confirm(Departure),
}

/// A file that is about to be written.
pub struct Departure {
    path: PathBuf,
    bytes: Vec<u8>,
    /// Whether the file holds everything, so that nothing is left unsaved.
    whole: bool,
    pub concerns: Vec<String>,
}

/// The record on the board, with the files that it comes from and goes to.
///
/// A method that returns an [`Arrival`] has found that nothing stands in its way.
pub struct Document {
    pub sheet: Sheet,
    pub source: Source,
    pub dialog: Option<FileDialog>,
    /// Whether the sheet has changed since it was last kept for the next run.
    pub unkept: bool,
    /// The folder that was last used.
    folder: Option<PathBuf>,
    /// The record that waits until the user has dealt with unsaved edits.
    waiting: Option<Arrival>,
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl Document {
    pub fn new(sheet: Sheet) -> Self {
        let source = Source::default();
        Self { sheet, source, dialog: None, unkept: false, folder: None, waiting: None }
    }

    pub fn own_name(&self) -> String {
        self.source.own_name(&self.sheet.name)
    }

    pub fn close_dialog(&mut self) {
        self.dialog = None;
        self.waiting = None;
    }

    /// Lets a record through, or holds it back and asks about the unsaved edits.
    pub fn admit(&mut self, arrival: Arrival) -> Option<Arrival> {
        if !self.sheet.cursor.is_edited() {
            return Some(arrival);
        }
        self.waiting = Some(arrival);
        self.dialog = Some(FileDialog::Unsaved);
        None
    }

    pub fn replace(&mut self, sheet: Sheet, source: Source) {
        self.sheet = sheet;
        self.source = source;
        self.unkept = true;
        self.close_dialog();
    }

    pub fn update(&mut self, command: FileCommand, cx: &mut Context) -> Option<Arrival> {
        match command {
            FileCommand::New => self.admit(Arrival::new(Sheet::blank(self.sheet.record().rules()))),
            FileCommand::Save if let Some(path) = self.source.saved_to.clone() => {
                self.save_to(path, cx)
            }
            FileCommand::Open | FileCommand::Save | FileCommand::SaveAs => {
                self.choose_file(!matches!(command, FileCommand::Open), cx);
                None
            }
            FileCommand::Browse(browse) => self.browse(browse, cx),
            FileCommand::Confirm => match self.dialog.take() {
                Some(FileDialog::Confirm(departure)) => self.write(departure, cx),
                _ => self.waiting.take(),
            },
            FileCommand::OpenGame(index) => self.open_game(index, cx),
            FileCommand::Reread(encoding) => self.reread(encoding, cx),
        }
    }

    fn open_game(&mut self, index: usize, cx: &mut Context) -> Option<Arrival> {
        let Some(arrival) = self.source.game(index, &self.sheet.name) else {
            cx.toast(cx.say().game_numbers(self.source.games.len()));
            return None;
        };
        self.admit(arrival)
    }

    fn reread(&mut self, encoding: Encoding, cx: &mut Context) -> Option<Arrival> {
        let text = self.source.doubtful_text.as_ref()?;
        let read = self.source.reread(text, encoding, &self.sheet.name, cx);
        let mut arrival = read.inspect_err(|error| cx.refuse(error)).ok()?;
        // The user is looking at some comment, and wants to see that one again.
        arrival.sheet.cursor.go(self.sheet.node());
        self.admit(arrival)
    }

    /// Reads a file from the desktop. Its record has yet to be admitted.
    pub fn read_path(
        &mut self,
        path: &Path,
        rule: Option<Rule>,
        cx: &mut Context,
    ) -> anyhow::Result<Arrival> {
        let Services::Desktop(desktop) = cx.host.services() else {
            anyhow::bail!("a browser has no files")
        };
        let bytes = desktop.read(path)?;
        self.folder = desktop.working_folder().join(path).parent().map(Path::to_owned);
        Arrival::read(file_name(path), &bytes, ReadOptions::default().with_rule(rule), cx)
    }

    fn choose_file(&mut self, saving: bool, cx: &mut Context) {
        let name = match self.own_name() {
            _ if !saving => String::new(),
            name if name.is_empty() => Output::Record(Format::Sgf).rename("game"),
            name => name,
        };
        let mut chooser = Chooser::new(saving, &name);
        match cx.host.services() {
            Services::Desktop(desktop) => chooser
                .enter(self.folder.clone().unwrap_or_else(|| desktop.working_folder()), desktop),
            Services::Browser(_) if saving => {}
            Services::Browser(browser) => return browser.pick_file(),
        }
        self.dialog = Some(FileDialog::Choose(chooser));
    }

    fn browse(&mut self, browse: Browse, cx: &mut Context) -> Option<Arrival> {
        let Some(FileDialog::Choose(chooser)) = &mut self.dialog else { return None };
        let desktop = match cx.host.services() {
            Services::Desktop(desktop) => Some(&*desktop as &dyn Desktop),
            Services::Browser(_) => None,
        };
        let path = chooser.update(browse, desktop)?;
        if chooser.saving {
            return self.save_to(path, cx);
        }
        match self.read_path(&path, None, cx) {
            Ok(arrival) => self.admit(arrival),
            Err(error) => {
                cx.refuse(&error.context(file_name(&path)));
                None
            }
        }
    }

    /// Writes the file, or first asks about what that would lose.
    fn save_to(&mut self, path: PathBuf, cx: &mut Context) -> Option<Arrival> {
        let (say, record, name) = (cx.say(), self.sheet.record(), file_name(&path));
        let mut departure =
            Departure { path, bytes: Vec::new(), whole: false, concerns: Vec::new() };
        if let Some(Output::Record(format)) = Output::of(&name) {
            let written = record.write(format);
            let written = written
                .inspect_err(|error| cx.notify(say.cannot_save(), error.to_string()))
                .ok()?;
            let losses: Vec<_> = written.omissions().iter().map(|&loss| say.loss(loss)).collect();
            if !losses.is_empty() {
                let concern = say.format_drops(format.extension(), losses.join(say.comma()));
                departure.concerns.push(concern);
            }
            departure.whole = losses.is_empty();
            departure.bytes = written.into_bytes();
        } else {
            departure.bytes = record.svg_diagram(self.sheet.node()).into_bytes();
        }
        if let Services::Desktop(desktop) = cx.host.services()
            && desktop.exists(&departure.path)
            && self.source.saved_to.as_ref() != Some(&departure.path)
        {
            departure.concerns.push(say.replaces(name));
        }
        if departure.concerns.is_empty() {
            return self.write(departure, cx);
        }
        self.dialog = Some(FileDialog::Confirm(departure));
        None
    }

    fn write(&mut self, departure: Departure, cx: &mut Context) -> Option<Arrival> {
        let Departure { path, bytes, whole, .. } = departure;
        let (say, name) = (cx.say(), file_name(&path));
        match cx.host.services() {
            Services::Browser(browser) => browser.download(&name, &bytes),
            Services::Desktop(desktop) => {
                if let Err(error) = desktop.write(&path, &bytes) {
                    cx.notify(say.cannot_save(), format!("{}: {error}", path.display()));
                    return None;
                }
                self.folder = path.parent().map(Path::to_owned);
            }
        }
        cx.toast(say.saved_as(&name));
        if whole {
            self.sheet.name = name;
            self.sheet.cursor.set_edited(false);
            self.source.saved_to = Some(path);
            self.unkept = true;
        }
        self.dialog = None;
        let arrival = self.waiting.take()?;
        self.admit(arrival)
    }
}
