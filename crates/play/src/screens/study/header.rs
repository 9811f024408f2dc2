//! The card about the game as a whole: whose turn it is, who played, and which file it is in.

use gomoku_core::Game;
use macroquad::math::{Rect, vec2};

use super::command::{Command, Menu, Question, Ui, Walk};
use super::controller::Study;
use super::wording::{occasion, pairing, score};
use crate::boards::status;
use crate::ui::{Align, Button, Column, Icon, Style};

/// Its height does not depend on the move, so that what is below stays under the mouse.
pub fn view(study: &Study, ui: &mut Ui, column: &mut Column) {
    position(study, ui, column);
    details(study, ui, column);
    let (say, folio) = (ui.say, &study.document.folio);
    if let Some(text) = &study.document.source.doubtful_text {
        ui.buttons(
            column,
            [Button::new(say.read_as(text.encoding), Command::Show(Menu::Encoding))],
        );
    }
    let (index, games) = (folio.index(), folio.sheets().len());
    if games > 1 {
        let turn = |label, icon, to: usize| {
            Button::new(label, Command::Walk(Walk::Game(to))).glyph(icon).enabled(to < games)
        };
        ui.buttons(
            column,
            [
                turn(say.previous_game(), Icon::Left, index.wrapping_sub(1)),
                Button::new(format!("{} / {games}", index + 1), Command::Ask(Question::GameNumber)),
                turn(say.next_game(), Icon::Right, index + 1),
            ],
        );
    }
}

fn position(study: &Study, ui: &mut Ui, column: &mut Column) {
    let (say, sheet) = (ui.say, study.shown());
    let (record, to_move) = (sheet.record(), sheet.record().to_move(sheet.node()));
    let rules = say.rules(record.rules());
    let rules = if study.document.source.assumed_rule { say.assumed(rules) } else { rules };
    let (colour, title) = match sheet.cursor.game().map(Game::outcome) {
        Ok(Some(outcome)) => (outcome.winner(), say.result(outcome)),
        Ok(None) => (Some(to_move), say.to_play(say.colour(to_move))),
        Err(_) => (None, say.not_legal().into()),
    };
    status::heading(ui, column, colour, &title, &rules);
}

/// The players, the result and the occasion, which are pressed to edit them.
fn details(study: &Study, ui: &mut Ui, column: &mut Column) {
    let (say, folio, info) = (ui.say, &study.document.folio, study.sheet().record().info());
    let file = match (folio.name.as_str(), folio.is_edited()) {
        ("", true) => say.not_saved().into(),
        (name, true) => say.edited(name),
        (name, false) => name.into(),
    };
    let lines: Vec<_> =
        [occasion(info), file].into_iter().filter(|line| !line.is_empty()).collect();
    let row = column.row(26.0 + 16.0 * (1 + usize::from(!occasion(info).is_empty())) as f32);
    ui.pressable(
        row,
        say.details(),
        study.mode.shows_record().then(|| Command::Show(Menu::Details).into()),
        ui.theme.page,
    );
    ui.icon(Icon::Pencil, vec2(row.right() - 16.0, row.y + 15.0), 15.0, ui.theme.muted);

    let top = if lines.is_empty() { row.center().y - 10.0 } else { row.y + 4.0 };
    let words = Rect::new(row.x + 8.0, top, row.w - 40.0, 20.0);
    ui.text(words, Align::Right, score(info), Style::LABEL, ui.theme.text);
    let room = Rect { w: words.w - Style::LABEL.width(score(info)) - 4.0, ..words };
    match pairing(say, info) {
        Some(names) => ui.text(room, Align::Left, &names, Style::LABEL, ui.theme.text),
        None => ui.text(room, Align::Left, say.add_details(), Style::SMALL, ui.theme.muted),
    }
    for (index, line) in lines.iter().enumerate() {
        let rect = Rect::new(words.x, words.y + 19.0 + 16.0 * index as f32, row.w - 16.0, 16.0);
        ui.text(rect, Align::Left, line, Style::SMALL, ui.theme.muted);
    }
}
