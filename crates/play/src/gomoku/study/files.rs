//! Opening, pasting and saving records, without ever dropping an edit unasked.

use std::path::{Path, PathBuf};

use gomoku_core::{Colour, Format, ReadOptions, ReadWarning, Record, Rule};

use super::chooser::{Browse, Chooser, Output};
use super::sheet::Sheet;
use super::{Dialog, Study};
use crate::action::Page;
use crate::context::Context;
use crate::platform::{Desktop, FILE_LIMIT, Services, check_size};

/// Where the record on the board came from.
#[derive(Default)]
pub struct Source {
    /// All the games of a file that has several, and the one that is open.
    pub games: Vec<Record>,
    pub index: usize,
    pub assumed_rule: bool,
    /// The file that it has been saved to, which may be written again without asking.
    saved_to: Option<PathBuf>,
}

/// A record that is about to take the board.
pub struct Arrival {
    pub sheet: Sheet,
    /// `None` for another game of the same file.
    pub source: Option<Source>,
    pub index: usize,
    /// Asks for a review, and names the user's own colours.
    pub review: Option<Vec<Colour>>,
}

impl Arrival {
    pub fn new(sheet: Sheet) -> Self {
        Self { sheet, source: Some(Source::default()), index: 0, review: None }
    }
}

/// A file that is about to be written.
pub struct Departure {
    path: PathBuf,
    bytes: Vec<u8>,
    /// Whether the file holds everything, so that nothing is left unsaved.
    whole: bool,
    pub concerns: Vec<String>,
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl Study {
    /// Puts a record on the board, once any unsaved edits have been dealt with.
    pub fn offer(&mut self, arrival: Arrival, cx: &mut Context) {
        cx.page = Page::Study;
        self.arrival = Some(arrival);
        if self.sheet.edited {
            self.dialog = Some(Dialog::Unsaved);
        } else {
            self.adopt(cx);
        }
    }

    pub(super) fn adopt(&mut self, cx: &mut Context) {
        self.dialog = None;
        let Some(Arrival { sheet, source, index, review }) = self.arrival.take() else { return };
        let source =
            source.unwrap_or_else(|| Source { saved_to: None, ..std::mem::take(&mut self.source) });
        (self.sheet, self.source) = (sheet, Source { index, ..source });
        (self.setup, self.proof, self.review, self.unkept) = (None, None, None, true);
        self.moved();
        if let Some(own) = review {
            self.start_review(own, cx);
        }
    }

    /// Opens another game of the same file.
    pub(super) fn open_game(&mut self, index: usize, cx: &mut Context) {
        if let Some(record) = self.source.games.get(index) {
            let sheet = Sheet::new(record.clone(), self.sheet.name.clone());
            self.offer(Arrival { sheet, source: None, index, review: None }, cx);
        } else {
            cx.toast(cx.say().game_numbers(self.source.games.len()));
        }
    }

    pub fn open_path(
        &mut self,
        path: &Path,
        rule: Option<Rule>,
        cx: &mut Context,
    ) -> anyhow::Result<()> {
        let Services::Desktop(desktop) = cx.host.services() else {
            anyhow::bail!("a browser has no files")
        };
        let bytes = desktop.read(path)?;
        self.folder = desktop.working_folder().join(path).parent().map(Path::to_owned);
        self.open(file_name(path), &bytes, ReadOptions::default().with_rule(rule), cx)
    }

    pub fn open(
        &mut self,
        name: String,
        bytes: &[u8],
        options: ReadOptions,
        cx: &mut Context,
    ) -> anyhow::Result<()> {
        check_size(bytes.len() as u64, FILE_LIMIT)?;
        let (say, reading) = (cx.say(), Record::read(bytes, options)?);
        let mut source = Source::default();
        for warning in reading.warnings() {
            match warning {
                ReadWarning::AssumedRule(_) | ReadWarning::AssumedSize(_) => {
                    source.assumed_rule = true
                }
                ReadWarning::CutShort => {
                    cx.notices.push((say.partly_read(), say.cut_short().into()))
                }
                ReadWarning::Trailing(place) => {
                    cx.notices.push((say.partly_read(), say.trailing(place)))
                }
                // The panel shows the rule and the size that the file gave.
                _ => {}
            }
        }
        if let Some(violation) = reading.record().first_violation() {
            cx.toast(say.violation(violation));
        }
        let sheet = Sheet::new(reading.record().clone(), name);
        if reading.records().len() > 1 {
            source.games = reading.into_records();
        }
        self.offer(Arrival { source: Some(source), ..Arrival::new(sheet) }, cx);
        Ok(())
    }

    /// Opens pasted text. A move list takes the rule on the board, and its size if it fits.
    pub fn paste(&mut self, text: &str, cx: &mut Context) -> anyhow::Result<()> {
        let rules = self.sheet.record().rules();
        let options = ReadOptions::default().with_rule(rules.rule());
        let opened = self.open(String::new(), text.as_bytes(), options.with_size(rules.size()), cx);
        opened.or_else(|_| self.open(String::new(), text.as_bytes(), options, cx))
    }

    /// The record's name, numbered if it is one game of a file, whose others it must not replace.
    pub(super) fn own_name(&self) -> String {
        let name = &self.sheet.name;
        if name.is_empty() || self.source.games.is_empty() || self.source.saved_to.is_some() {
            return name.clone();
        }
        let stem = name.rsplit_once('.').map_or(&**name, |(stem, _)| stem);
        format!("{stem}-{}.sgf", self.source.index + 1)
    }

    pub(super) fn choose_file(&mut self, saving: bool, cx: &mut Context) {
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
            Services::Browser(browser) => {
                self.dialog = None;
                return browser.pick_file();
            }
        }
        self.dialog = Some(Dialog::Choose(chooser));
    }

    pub(super) fn browse(&mut self, browse: Browse, cx: &mut Context) {
        let Some(Dialog::Choose(chooser)) = &mut self.dialog else { return };
        let desktop = match cx.host.services() {
            Services::Desktop(desktop) => Some(&*desktop as &dyn Desktop),
            Services::Browser(_) => None,
        };
        let Some(path) = chooser.update(browse, desktop) else { return };
        if chooser.saving {
            self.save_to(path, cx);
        } else if let Err(error) = self.open_path(&path, None, cx) {
            cx.refuse(&error.context(file_name(&path)));
        }
    }

    pub(super) fn save_again(&mut self, cx: &mut Context) {
        match self.source.saved_to.clone() {
            Some(path) => self.save_to(path, cx),
            None => self.choose_file(true, cx),
        }
    }

    fn save_to(&mut self, path: PathBuf, cx: &mut Context) {
        let (say, record, name) = (cx.say(), self.sheet.record(), file_name(&path));
        let mut concerns = Vec::new();
        let (bytes, whole) =
            match Output::of(&name) {
                Some(Output::Record(format)) => match record.write(format) {
                    Ok(written) => {
                        let losses: Vec<_> =
                            written.omissions().iter().map(|&loss| say.loss(loss)).collect();
                        concerns.extend((!losses.is_empty()).then(|| {
                            say.format_drops(format.extension(), losses.join(say.comma()))
                        }));
                        (written.into_bytes(), losses.is_empty())
                    }
                    Err(error) => return cx.notices.push((say.cannot_save(), error.to_string())),
                },
                _ => (record.svg_diagram(self.sheet.node()).into_bytes(), false),
            };
        if let Services::Desktop(desktop) = cx.host.services()
            && desktop.exists(&path)
            && self.source.saved_to.as_ref() != Some(&path)
        {
            concerns.push(say.replaces(name));
        }
        let departure = Departure { path, bytes, whole, concerns };
        if departure.concerns.is_empty() {
            self.write(departure, cx);
        } else {
            self.dialog = Some(Dialog::Confirm(departure));
        }
    }

    pub(super) fn write(
        &mut self,
        Departure { path, bytes, whole, .. }: Departure,
        cx: &mut Context,
    ) {
        let (say, name) = (cx.say(), file_name(&path));
        match cx.host.services() {
            Services::Browser(browser) => browser.download(&name, &bytes),
            Services::Desktop(desktop) => {
                if let Err(error) = desktop.write(&path, &bytes) {
                    return cx
                        .notices
                        .push((say.cannot_save(), format!("{}: {error}", path.display())));
                }
                self.folder = path.parent().map(Path::to_owned);
            }
        }
        cx.toast(say.saved_as(&name));
        if whole {
            (self.sheet.name, self.sheet.edited, self.source.saved_to, self.unkept) =
                (name, false, Some(path), true);
        }
        self.dialog = None;
        if let Some(arrival) = self.arrival.take() {
            self.offer(arrival, cx);
        }
    }
}
