//! The analysis board's menus and questions.

use gomoku_core::{Move, Rule};

use super::{Command, Dialog, Study};
use crate::action::Action;
use crate::gomoku::choices;
use crate::settings::Settings;
use crate::ui::{Button, Column, Icon, Ui};

pub fn view(study: &Study, dialog: &Dialog, ui: &mut Ui, settings: Settings) {
    let say = ui.say;
    let cancel = || Button::new(say.cancel(), Action::Close);
    match dialog {
        Dialog::Edit => {
            ui.dialog("edit", say.edit(), |ui, column| edit(study, ui, column, settings), |_, _| {})
        }
        Dialog::File => ui.dialog("file", say.file(), file, |_, _| {}),
        Dialog::Choose(chooser) => chooser.view(ui),
        Dialog::Unsaved => {
            let answers = || {
                [
                    Button::new(say.discard(), Command::Confirm),
                    cancel(),
                    Button::new(say.save(), Command::Save).primary(),
                ]
            };
            ui.dialog(
                "unsaved",
                say.unsaved_title(),
                |ui, column| ui.body(column, say.unsaved_text()),
                |ui, column| ui.buttons(column, answers()),
            );
        }
        Dialog::Confirm(departure) => {
            let body = |ui: &mut Ui, column: &mut Column| {
                departure.concerns.iter().for_each(|concern| ui.body(column, concern))
            };
            let footer = |ui: &mut Ui, column: &mut Column| {
                ui.buttons(column, [cancel(), Button::new(say.save(), Command::Confirm).primary()])
            };
            ui.dialog("confirm", say.save_anyway(), body, footer);
        }
    }
}

fn edit(study: &Study, ui: &mut Ui, column: &mut Column, settings: Settings) {
    let (say, sheet) = (ui.say, &study.sheet);
    let on_a_move = sheet.at() > 0;
    let game = sheet.live_game();
    let play_on = game.map(|game| Action::PlayFrom(Box::new(game.clone())));
    ui.buttons(
        column,
        [
            Button::new(say.set_up(), Command::BeginSetup),
            Button::maybe(say.play_from_here(), play_on),
        ],
    );
    ui.buttons(
        column,
        [
            Button::new(say.delete_move(), Command::Delete).enabled(on_a_move),
            Button::new(say.promote(), Command::Promote).enabled(on_a_move),
        ],
    );
    let can_pass = game.is_some_and(|game| game.check(Move::Pass).is_ok());
    ui.buttons(
        column,
        [
            Button::new(say.pass(), Command::Pass).enabled(can_pass),
            Button::new(say.undo(), Command::Undo).enabled(sheet.can_undo()),
        ],
    );
    choices::rule(ui, column, Rule::ALL, sheet.record().rules().rule(), Command::Rule);
    choices::numbers(ui, column, settings);
}

fn file(ui: &mut Ui, column: &mut Column) {
    let say = ui.say;
    ui.buttons(
        column,
        [
            Button::new(say.open(), Command::Open).icon(Icon::Folder),
            Button::new(say.save_as(), Command::SaveAs).icon(Icon::Save),
        ],
    );
    ui.buttons(
        column,
        [Button::new(say.paste(), Action::Paste), Button::new(say.empty_board(), Command::New)],
    );
    ui.buttons(
        column,
        [
            Button::new(say.copy_moves(), Command::CopyMoves),
            Button::new(say.copy_diagram(), Command::CopyDiagram),
        ],
    );
    ui.note(column, say.formats_about());
}
