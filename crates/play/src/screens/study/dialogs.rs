//! The analysis board's menus and questions.

use gomoku_core::{Encoding, Move, Rule};

use super::command::Ui;
use super::command::{Amend, Command, Excerpt, FileCommand, Menu, SetupCommand};
use super::controller::Study;
use super::document::FileDialog;
use crate::common::Settings;
use crate::common::Transition;
use crate::common::choices;
use crate::ui::{Button, Column, Icon};

/// The encodings on offer, by their labels. The library knows many more.
const ENCODINGS: [&str; 8] =
    ["gbk", "big5", "shift_jis", "euc-kr", "windows-1251", "windows-1252", "utf-8", "utf-16le"];

pub fn view(study: &Study, ui: &mut Ui, settings: Settings) {
    let say = ui.say;
    match study.menu {
        Some(Menu::Edit) => {
            ui.dialog("edit", say.edit(), |ui, column| edit(study, ui, column, settings), |_, _| {})
        }
        Some(Menu::File) => ui.dialog("file", say.file(), file, |_, _| {}),
        Some(Menu::Encoding) => {
            let body = |ui: &mut Ui, column: &mut Column| encodings(study, ui, column);
            ui.dialog("encoding", say.encoding(), body, |_, _| {});
        }
        None => {}
    }
    if let Some(dialog) = &study.document.dialog {
        file_dialog(dialog, ui);
    }
}

fn encodings(study: &Study, ui: &mut Ui, column: &mut Column) {
    let Some(text) = &study.document.source.doubtful_text else { return };
    ui.body(column, ui.say.encoding_about());
    let offered = ENCODINGS.into_iter().flat_map(str::parse::<Encoding>);
    let named = offered.map(|encoding| (encoding, encoding.to_string()));
    ui.choice(column, (ui.say.encoding(), 2), named, text.encoding, |encoding| {
        Command::File(FileCommand::Reread(encoding))
    });
}

fn file_dialog(dialog: &FileDialog, ui: &mut Ui) {
    let say = ui.say;
    let cancel = || Button::new(say.cancel(), Transition::Close);
    match dialog {
        FileDialog::Choose(chooser) => chooser.view(ui),
        FileDialog::Unsaved => {
            let answers = || {
                [
                    Button::new(say.discard(), Command::File(FileCommand::Confirm)),
                    cancel(),
                    Button::new(say.save(), Command::File(FileCommand::Save)).primary(),
                ]
            };
            ui.dialog(
                "unsaved",
                say.unsaved_title(),
                |ui, column| ui.body(column, say.unsaved_text()),
                |ui, column| ui.buttons(column, answers()),
            );
        }
        FileDialog::Confirm(departure) => {
            let body = |ui: &mut Ui, column: &mut Column| {
                departure.concerns.iter().for_each(|concern| ui.body(column, concern))
            };
            let footer = |ui: &mut Ui, column: &mut Column| {
                ui.buttons(
                    column,
                    [
                        cancel(),
                        Button::new(say.save(), Command::File(FileCommand::Confirm)).primary(),
                    ],
                )
            };
            ui.dialog("confirm", say.save_anyway(), body, footer);
        }
    }
}

fn edit(study: &Study, ui: &mut Ui, column: &mut Column, settings: Settings) {
    let (say, sheet) = (ui.say, study.sheet());
    let on_a_move = sheet.cursor.index() > 0;
    let game = sheet.live_game();
    let play_on = game.map(|game| Transition::PlayFrom(Box::new(game.clone())));
    ui.buttons(
        column,
        [
            Button::new(say.set_up(), Command::Setup(SetupCommand::Begin)),
            Button::maybe(say.play_from_here(), play_on),
        ],
    );
    ui.buttons(
        column,
        [
            Button::new(say.delete_move(), Command::Amend(Amend::Delete)).enabled(on_a_move),
            Button::new(say.promote(), Command::Amend(Amend::Promote)).enabled(on_a_move),
        ],
    );
    let can_pass = game.is_some_and(|game| game.check(Move::Pass).is_ok());
    ui.buttons(
        column,
        [
            Button::new(say.pass(), Command::Amend(Amend::Pass)).enabled(can_pass),
            Button::new(say.undo(), Command::Amend(Amend::Undo)).enabled(sheet.cursor.can_undo()),
        ],
    );
    choices::rule(ui, column, Rule::ALL, sheet.record().rules().rule(), |rule| {
        Command::Amend(Amend::Rule(rule))
    });
    choices::numbers(ui, column, settings);
}

fn file(ui: &mut Ui, column: &mut Column) {
    let say = ui.say;
    ui.buttons(
        column,
        [
            Button::new(say.open(), Command::File(FileCommand::Open)).icon(Icon::Folder),
            Button::new(say.save_as(), Command::File(FileCommand::SaveAs)).icon(Icon::Save),
        ],
    );
    ui.buttons(
        column,
        [
            Button::new(say.paste(), Transition::Paste),
            Button::new(say.empty_board(), Command::File(FileCommand::New)),
        ],
    );
    ui.buttons(
        column,
        [
            Button::new(say.copy_moves(), Command::Copy(Excerpt::Moves)),
            Button::new(say.copy_diagram(), Command::Copy(Excerpt::Diagram)),
        ],
    );
    ui.note(column, say.formats_about());
}
