//! The heading of a gomoku panel.

use gomoku_core::{Colour, Explanation};
use macroquad::math::{Rect, vec2};

use super::stone;
use crate::ui::Message;
use crate::ui::Style;
use crate::ui::{Align, Column, Ui};

/// A stone, a headline and a line of detail. No colour shows both stones, as for a draw.
pub fn heading(
    ui: &mut Ui<impl Message>,
    column: &mut Column,
    colour: Option<Colour>,
    title: &str,
    detail: &str,
) {
    let row = column.row(40.0);
    let centre = vec2(row.x + 17.0, row.center().y);
    match colour {
        Some(colour) => {
            ui.disc(centre, 17.0, ui.theme.rim());
            stone::flat(ui, colour, centre, 16.0, 1.0);
        }
        None => {
            stone::raised(ui, Colour::Black, centre - 5.0, 12.0);
            stone::raised(ui, Colour::White, centre + 5.0, 12.0);
        }
    }
    let words = Rect::new(row.x + 46.0, row.y, row.w - 46.0, 22.0);
    ui.text(words, Align::Left, title, Style::HEADING.shrunk_to(title, words.w), ui.theme.text);
    ui.text(
        Rect { y: row.y + 23.0, h: 17.0, ..words },
        Align::Left,
        detail,
        Style::SMALL.shrunk_to(detail, words.w),
        ui.theme.muted,
    );
}

/// Why a point is forbidden.
pub fn foul(ui: &mut Ui<impl Message>, column: &mut Column, why: &Explanation) {
    let say = ui.say;
    if let Some(foul) = why.foul() {
        ui.paragraph(
            column,
            &say.forbidden(why.point(), say.foul(foul)),
            Style::LABEL,
            ui.theme.danger,
        );
        column.y -= 6.0;
        let shapes: Vec<_> = why.foul_shapes().map(|shape| say.shape(shape)).collect();
        ui.note(column, &shapes.join("\n"));
    }
}
