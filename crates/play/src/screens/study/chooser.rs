//! The dialog that picks a file to open, or a name and a format to save as.

use std::path::{Path, PathBuf};

use gomoku_core::Format;
use macroquad::math::{Rect, vec2};

use super::command::Ui;
use super::command::{Browse, Command, FileCommand, Purpose, Question};
use super::output::Output;
use crate::common::Transition;
use crate::platform::{Desktop, Entry, Key};
use crate::ui::Style;
use crate::ui::theme::fade;
use crate::ui::{Align, Button, Column, Editor, GAP, Icon};

/// The most names listed. Typing narrows a longer list.
const LISTED: usize = 400;

/// Whether a file's name suggests a record, packed or not.
fn may_hold_records(name: &str) -> bool {
    let formats = Format::ALL.iter().chain(Format::READ_ONLY);
    let mut extensions = formats.map(|format| format.extension()).chain(["xml", "gz"]);
    let ending = Path::new(name).extension().unwrap_or_default();
    extensions.any(|extension| ending.eq_ignore_ascii_case(extension))
}

pub struct Chooser {
    pub purpose: Purpose,
    /// `None` in a browser, which has no folders.
    folder: Option<PathBuf>,
    entries: Result<Vec<Entry>, String>,
    name: Editor,
}

impl Chooser {
    pub fn new(purpose: Purpose, name: &str) -> Self {
        Self { purpose, folder: None, entries: Ok(Vec::new()), name: Editor::new(name) }
    }

    fn is_saving(&self) -> bool {
        self.purpose == Purpose::Save
    }

    pub fn name(&self) -> &str {
        self.name.text()
    }

    pub fn enter(&mut self, folder: PathBuf, desktop: &dyn Desktop) {
        self.entries =
            desktop.list(&folder).map_err(|error| error.to_string()).map(|mut entries| {
                entries.retain(|entry| !entry.is_file || may_hold_records(&entry.name));
                entries.sort_by_cached_key(|entry| (entry.is_file, entry.name.to_lowercase()));
                entries
            });
        self.folder = Some(folder);
    }

    fn listed(&self) -> impl Iterator<Item = &Entry> {
        let typed = if self.is_saving() { String::new() } else { self.name.text().to_lowercase() };
        self.entries
            .iter()
            .flatten()
            .filter(move |entry| entry.name.to_lowercase().contains(&typed))
    }

    /// Returns the path once one is chosen.
    pub fn update(&mut self, browse: Browse, desktop: Option<&dyn Desktop>) -> Option<PathBuf> {
        let typed = self.name.text().trim().to_owned();
        let path = match browse {
            Browse::Type(edit) => {
                // A name that long could not be used anyway.
                let _ = self.name.apply(edit);
                return None;
            }
            Browse::Rename(name) => {
                self.name = Editor::new(&name);
                return None;
            }
            Browse::Output(output) => {
                self.name = Editor::new(&output.rename(&typed));
                return None;
            }
            Browse::Accept if typed.is_empty() => return None,
            Browse::Accept => match self.listed().take(2).collect::<Vec<_>>()[..] {
                [only] if !self.is_saving() => only.path.clone(),
                _ => self.folder.clone().unwrap_or_default().join(&typed),
            },
            Browse::Pick(path) => path,
        };
        if let Some(desktop) = desktop.filter(|desktop| desktop.is_folder(&path)) {
            if !self.is_saving()
                || self.folder.as_ref().is_some_and(|folder| folder.join(&typed) == path)
            {
                self.name = Editor::default();
            }
            self.enter(path, desktop);
            return None;
        }
        Some(path)
    }

    pub fn view(&self, ui: &mut Ui) {
        let say = ui.say;
        let footer = |ui: &mut Ui, column: &mut Column| {
            if let Some(folder) = &self.folder {
                ui.text(
                    column.row(14.0),
                    Align::Left,
                    &tail(folder, column.w),
                    Style::SMALL,
                    ui.theme.muted,
                );
                ui.text_box(column, &self.name, 1, |edit| {
                    Command::File(FileCommand::Browse(Browse::Type(edit))).into()
                });
            } else {
                // Only a box of the page's own brings up a phone's keyboard.
                ui.field(column, say.file_name(), self.name(), Command::Ask(Question::FileName));
            }
            if self.is_saving() {
                let chosen =
                    Output::of(self.name.text().trim()).unwrap_or(Output::Record(Format::Sgf));
                let outputs = Output::all().map(|output| (output, output.extension()));
                let per_row = if column.w > 400.0 { 9 } else { 5 };
                ui.choice(
                    column,
                    (say.format_svg_is_diagram(), per_row),
                    outputs,
                    chosen,
                    |output| Command::File(FileCommand::Browse(Browse::Output(output))),
                );
            }
            let accept = Button::new(
                if self.is_saving() { say.save() } else { say.open() },
                Command::File(FileCommand::Browse(Browse::Accept)),
            );
            ui.buttons(
                column,
                [
                    Button::new(say.cancel(), Transition::Close),
                    accept.primary().enabled(!self.name.text().trim().is_empty()),
                ],
            );
        };
        ui.dialog("files", self.purpose.title(say), |ui, column| self.list(ui, column), footer);
        ui.bind(Key::Enter, Command::File(FileCommand::Browse(Browse::Accept)));
    }

    fn list(&self, ui: &mut Ui, column: &mut Column) {
        let Some(folder) = &self.folder else { return };
        let top = column.y;
        let up = folder.parent().map(|parent| (Icon::Up, ui.say.parent_folder(), parent));
        let entries = self.listed().map(|entry| {
            (if entry.is_file { Icon::File } else { Icon::Folder }, &*entry.name, &*entry.path)
        });
        for (icon, name, path) in up.into_iter().chain(entries.take(LISTED)) {
            let row = column.row(34.0);
            column.y -= GAP;
            ui.pressable(
                row,
                name,
                Some(Command::File(FileCommand::Browse(Browse::Pick(path.to_owned()))).into()),
                fade(ui.theme.card, 0.0),
            );
            if ui.in_view(row) {
                ui.icon(
                    icon,
                    vec2(row.x + 16.0, row.center().y),
                    18.0,
                    if icon == Icon::File { ui.theme.accent } else { ui.theme.muted },
                );
                ui.text(
                    Rect { x: row.x + 36.0, w: row.w - 40.0, ..row },
                    Align::Left,
                    name,
                    Style::BODY,
                    ui.theme.text,
                );
            }
        }
        column.y += GAP;
        match (&self.entries, self.listed().count()) {
            (Err(cause), _) => ui.warning(column, cause),
            (_, 0) if !self.is_saving() => ui.note(column, ui.say.no_records_here()),
            (_, count) if count > LISTED => ui.note(column, &ui.say.more_files(count - LISTED)),
            _ => {}
        }
        // The dialog keeps its height as the list changes.
        column.y = column.y.max(top + if self.is_saving() { 200.0 } else { 480.0 });
    }
}

/// As much of the end of a path as fits.
fn tail(folder: &Path, width: f32) -> String {
    let backwards: String = folder.to_string_lossy().chars().rev().collect();
    Style::SMALL.elide(&backwards, width).chars().rev().collect()
}
