//! Opening and saving the games on the board, without ever dropping an edit unasked.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gomoku_core::{Encoding, Format};

use super::chooser::Chooser;
use super::command::{Browse, FileCommand, Purpose};
use super::departure::{Departure, file_name};
use super::folio::Folio;
use super::output::Output;
use super::sheet::Sheet;
use super::source::{Arrival, Source};
use crate::common::Context;
use crate::platform::{Chosen, Services};

/// A question about a file.
pub enum FileDialog {
    /// The system's own chooser is open.
    System(Purpose),
    Choose(Chooser),
    Unsaved,
    Confirm(Departure),
}

/// What has come of a command, for the analysis board to take.
pub enum Delivery {
    /// Nothing stands in the way of these games.
    Games(Box<Arrival>),
    File {
        purpose: Purpose,
        name: String,
        bytes: Arc<[u8]>,
    },
}

/// The games on the board, with the files that they come from and go to.
pub struct Document {
    pub folio: Folio,
    pub source: Source,
    pub dialog: Option<FileDialog>,
    /// What the file from a browser's chooser is for.
    pub awaited: Option<Purpose>,
    /// Whether anything has changed since it was last kept for the next run.
    pub unkept: bool,
    /// The folder that was last used.
    folder: Option<PathBuf>,
    /// The games that wait until the user has dealt with unsaved edits.
    waiting: Option<Arrival>,
    aside: Option<Aside>,
}

/// What is on the other side of a set-up, for Undo and Redo.
struct Aside {
    folio: Folio,
    source: Source,
    is_earlier: bool,
}

impl Document {
    pub fn new(folio: Folio) -> Self {
        Self {
            folio,
            source: Source::default(),
            dialog: None,
            awaited: None,
            unkept: false,
            folder: None,
            waiting: None,
            aside: None,
        }
    }

    pub fn close_dialog(&mut self) {
        self.dialog = None;
        self.waiting = None;
    }

    /// Lets games through, or holds them back and asks about the unsaved edits.
    pub fn admit(&mut self, arrival: Arrival) -> Option<Delivery> {
        if !self.folio.is_edited() {
            return Some(Delivery::Games(Box::new(arrival)));
        }
        self.waiting = Some(arrival);
        self.dialog = Some(FileDialog::Unsaved);
        None
    }

    pub fn replace(&mut self, folio: Folio, source: Source, can_be_undone: bool) {
        let folio = std::mem::replace(&mut self.folio, folio);
        let source = std::mem::replace(&mut self.source, source);
        self.aside = can_be_undone.then_some(Aside { folio, source, is_earlier: true });
        self.unkept = true;
        self.close_dialog();
    }

    fn has_aside(&self, is_earlier: bool) -> bool {
        self.aside.as_ref().is_some_and(|aside| aside.is_earlier == is_earlier)
    }

    pub fn can_undo(&self) -> bool {
        self.folio.sheet().cursor.can_undo() || self.has_aside(true)
    }

    pub fn can_redo(&self) -> bool {
        self.folio.sheet().cursor.can_redo() || self.has_aside(false)
    }

    /// Undoes or redoes an edit, or failing that a set-up. Returns whether it was a set-up.
    pub fn step_history(&mut self, backwards: bool) -> bool {
        let cursor = &mut self.folio.sheet_mut().cursor;
        let has_stepped = if backwards { cursor.undo() } else { cursor.redo() };
        let Some(aside) =
            self.aside.as_mut().filter(|aside| !has_stepped && aside.is_earlier == backwards)
        else {
            return false;
        };
        std::mem::swap(&mut aside.folio, &mut self.folio);
        std::mem::swap(&mut aside.source, &mut self.source);
        aside.is_earlier = !backwards;
        true
    }

    pub fn update(&mut self, command: FileCommand, cx: &mut Context) -> Option<Delivery> {
        match command {
            FileCommand::New => self
                .admit(Arrival::new(Folio::of(Sheet::blank(self.folio.sheet().record().rules())))),
            FileCommand::Save if let Some(path) = self.source.saved_to.clone() => {
                self.save_to(path, true, cx)
            }
            FileCommand::Save => self.choose_file(Purpose::Save, cx),
            FileCommand::Choose(purpose) => self.choose_file(purpose, cx),
            FileCommand::UseOwnChooser => self.take_chosen(Chosen::Unavailable, cx),
            FileCommand::Browse(browse) => self.browse(browse, cx),
            FileCommand::Confirm => match self.dialog.take() {
                Some(FileDialog::Confirm(departure)) => self.write(departure, cx),
                _ => self.waiting.take().map(|arrival| Delivery::Games(Box::new(arrival))),
            },
            FileCommand::Reread(encoding) => self.reread(encoding, cx),
        }
    }

    fn reread(&mut self, encoding: Encoding, cx: &mut Context) -> Option<Delivery> {
        let read = self.source.doubtful_text.as_ref()?.reread(encoding, &self.folio, cx);
        self.admit(read.inspect_err(|error| cx.refuse(error)).ok()??)
    }

    /// Reads a file from the desktop.
    fn read(&mut self, path: &Path, cx: &mut Context) -> anyhow::Result<Arc<[u8]>> {
        let Some(desktop) = cx.desktop() else { anyhow::bail!("a browser has no files") };
        let bytes = desktop.read(path)?;
        self.note_folder_of(path, cx);
        Ok(bytes.into())
    }

    /// Remembers where a file came from, as the place to look for the next.
    pub fn note_folder_of(&mut self, path: &Path, cx: &mut Context) {
        let path = cx.desktop().map(|desktop| desktop.working_folder().join(path));
        self.folder = path.as_deref().and_then(Path::parent).map(Path::to_owned);
    }

    fn suggested_name(&self) -> String {
        let (name, sgf) = (&self.folio.name, Output::Record(Format::Sgf));
        match name.as_str() {
            "" => sgf.rename("game"),
            _ if self.folio.sheets().len() > 1 => sgf.rename(name),
            _ => name.clone(),
        }
    }

    fn choose_file(&mut self, purpose: Purpose, cx: &mut Context) -> Option<Delivery> {
        let title = purpose.title(cx.say());
        let name = (purpose == Purpose::Save).then(|| self.suggested_name());
        match cx.host.services() {
            Services::Desktop(desktop) => {
                let folder = self.folder.clone().unwrap_or_else(|| desktop.working_folder());
                if desktop.choose_file(title, &folder, name.as_deref()) {
                    self.dialog = Some(FileDialog::System(purpose));
                    return None;
                }
            }
            Services::Browser(browser) if name.is_none() => {
                self.awaited = Some(purpose);
                browser.pick_file();
                return None;
            }
            Services::Browser(_) => {}
        }
        self.open_own_chooser(purpose, cx);
        None
    }

    fn open_own_chooser(&mut self, purpose: Purpose, cx: &mut Context) {
        let name = if purpose == Purpose::Save { self.suggested_name() } else { String::new() };
        let mut chooser = Chooser::new(purpose, &name);
        if let Some(desktop) = cx.desktop() {
            chooser.enter(self.folder.clone().unwrap_or_else(|| desktop.working_folder()), desktop);
        }
        self.dialog = Some(FileDialog::Choose(chooser));
    }

    /// Takes the answer of the system's chooser, unless that is no longer waited for.
    pub fn take_chosen(&mut self, chosen: Chosen, cx: &mut Context) -> Option<Delivery> {
        self.awaited = None;
        let Some(FileDialog::System(purpose)) = self.dialog else { return None };
        self.dialog = None;
        match chosen {
            // It has asked about replacing a file already.
            Chosen::Path(path) => return self.use_path(purpose, path, true, cx),
            Chosen::Unavailable => self.open_own_chooser(purpose, cx),
            Chosen::Cancelled => self.close_dialog(),
        }
        None
    }

    fn browse(&mut self, browse: Browse, cx: &mut Context) -> Option<Delivery> {
        let Some(FileDialog::Choose(chooser)) = &mut self.dialog else { return None };
        let path = chooser.update(browse, cx.desktop().map(|desktop| &*desktop))?;
        let purpose = chooser.purpose;
        self.use_path(purpose, path, false, cx)
    }

    fn use_path(
        &mut self,
        purpose: Purpose,
        path: PathBuf,
        may_replace: bool,
        cx: &mut Context,
    ) -> Option<Delivery> {
        if purpose == Purpose::Save {
            return self.save_to(path, may_replace, cx);
        }
        let name = file_name(&path);
        let bytes =
            self.read(&path, cx).map_err(|error| cx.refuse(&error.context(name.clone()))).ok()?;
        self.dialog = None;
        Some(Delivery::File { purpose, name, bytes })
    }

    /// Writes the file, or first asks about what that would lose.
    fn save_to(&mut self, path: PathBuf, may_replace: bool, cx: &mut Context) -> Option<Delivery> {
        let say = cx.say();
        let departure = Departure::new(&self.folio, path.clone(), say);
        let mut departure =
            departure.inspect_err(|error| cx.notify(say.cannot_save(), error.to_string())).ok()?;
        let is_agreed = (may_replace && departure.path == path)
            || self.source.saved_to.as_ref() == Some(&departure.path);
        if !is_agreed && cx.desktop().is_some_and(|desktop| desktop.exists(&departure.path)) {
            departure.concerns.push(say.replaces(file_name(&departure.path)));
        }
        if departure.concerns.is_empty() {
            return self.write(departure, cx);
        }
        self.dialog = Some(FileDialog::Confirm(departure));
        None
    }

    fn write(&mut self, departure: Departure, cx: &mut Context) -> Option<Delivery> {
        let Departure { path, bytes, is_whole, .. } = departure;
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
        if is_whole {
            self.folio.mark_saved(name);
            self.source.saved_to = Some(path);
            self.unkept = true;
        }
        self.dialog = None;
        let arrival = self.waiting.take()?;
        self.admit(arrival)
    }
}
