//! The dialog in which other people's engines are added and removed.

use std::path::Path;

use macroquad::math::{Rect, vec2};

use crate::common::{Context, Engines, ProgramId};
use crate::ui::{Align, Button, Column, Icon, Message, Style, Ui, square};

#[derive(Clone, Copy, Debug)]
pub enum Request {
    Choose,
    TypePath,
    Remove(ProgramId),
}

pub fn view<M: Message>(ui: &mut Ui<M>, engines: &Engines, send: fn(Request) -> M) {
    let say = ui.say;
    let body = |ui: &mut Ui<M>, column: &mut Column| {
        ui.note(column, say.engines_about());
        for program in &engines.programs {
            let row = column.row(40.0);
            let words = Rect { w: row.w - 48.0, h: 20.0, ..row };
            ui.text(words, Align::Left, &program.name(), Style::LABEL, ui.theme.text);
            let path = program.path.to_string_lossy();
            ui.text(
                words.offset(vec2(0.0, 20.0)),
                Align::Left,
                &path,
                Style::SMALL,
                ui.theme.muted,
            );
            let remove = Button::new(say.remove_engine(), send(Request::Remove(program.id)));
            ui.button(
                square(vec2(row.right() - 20.0, row.center().y), 40.0),
                remove.glyph(Icon::Close).quiet(),
            );
        }
    };
    let footer = |ui: &mut Ui<M>, column: &mut Column| {
        let typed = Button::new(say.type_path(), send(Request::TypePath));
        ui.buttons(column, [typed, Button::new(say.add_engine(), send(Request::Choose)).primary()]);
    };
    ui.dialog("engines", say.other_engines(), body, footer);
}

/// Lists the program at `path`, or says why not.
pub fn add(path: &Path, cx: &mut Context) {
    let (say, unique) = (cx.say(), cx.host.seed());
    let Some(desktop) = cx.desktop() else { return };
    let path = desktop.working_folder().join(path);
    let added = if desktop.exists(&path) && !desktop.is_folder(&path) {
        cx.engines.add(&path, unique)
    } else {
        Err(anyhow::anyhow!(say.no_such_program()))
    };
    if let Err(error) = added {
        cx.refuse(&error.context(path.display().to_string()));
    }
}
