//! The comment on the current move, and what the library says of that move.

use macroquad::math::{Rect, vec2};

use super::command::{Command, Menu, Question, Ui};
use super::sheet::Sheet;
use crate::strings::Language;
use crate::ui::{Align, Button, Column, GAP, Icon, Style, square};

/// More text than any number of lines on the panel holds, in bytes.
const GLANCE: usize = 2000;
const BUTTON: f32 = 30.0;

fn remarks(say: Language, sheet: &Sheet) -> String {
    let (record, node) = (sheet.record(), sheet.node());
    let Ok(game) = sheet.cursor.game() else { return String::new() };
    let mut lines = Vec::new();
    lines.extend(game.outcome().map(|outcome| say.ending(outcome)));
    if let Some(why) = record
        .action(node)
        .and_then(|action| game.explain(action.as_move()?.point()?, record.colour(node)?))
    {
        lines.extend(why.shapes().iter().map(|shape| say.shape(shape)));
        lines.extend(why.false_threes().iter().map(|three| say.false_three(three)));
    }
    lines.extend(game.opening_step().map(|step| say.step(step, game.to_move())));
    lines.extend(game.named_opening().map(|opening| say.opening(opening)));
    lines.join("\n")
}

/// All of them, for a dialog.
pub fn whole(sheet: &Sheet, ui: &mut Ui, column: &mut Column) {
    if let Err(violation) = sheet.cursor.game() {
        ui.warning(column, &ui.say.violation(violation));
    }
    ui.body(column, sheet.record().comment(sheet.node()).trim());
    ui.note(column, &remarks(ui.say, sheet));
}

/// Their start, on at least two lines and at most `most_lines`.
pub fn view(sheet: &Sheet, most_lines: usize, ui: &mut Ui, column: &mut Column) {
    let say = ui.say;
    let comment = sheet.record().comment(sheet.node()).trim();
    let violation =
        sheet.cursor.game().err().map(|violation| say.violation(violation)).unwrap_or_default();
    let remarks = remarks(say, sheet);
    let parts = [
        (&*violation, Style::regular(13.5), ui.theme.danger),
        (&comment[..comment.floor_char_boundary(GLANCE)], Style::BODY, ui.theme.text),
        (&*remarks, Style::SMALL, ui.theme.muted),
    ];
    let width = column.w - BUTTON - GAP;
    let mut lines = Vec::new();
    for (text, style, ink) in parts.into_iter().filter(|part| !part.0.is_empty()) {
        lines.extend(
            style.wrap(text, width).into_iter().map(|line| (text[line].trim_end(), style, ink)),
        );
    }
    let is_cut = lines.len() > most_lines || comment.len() > GLANCE;
    if lines.is_empty() {
        lines.push((say.no_comment(), Style::SMALL, ui.theme.muted));
    }

    let line_height = Style::BODY.line_height();
    let area = column
        .row((lines.len().clamp(2, most_lines) as f32 * line_height).max(2.0 * (BUTTON - 4.0)));
    for (index, &(text, style, ink)) in lines.iter().take(most_lines).enumerate() {
        let row = Rect::new(area.x, area.y + index as f32 * line_height, width, line_height);
        ui.text(row, Align::Left, text, style, ink);
    }
    let slot = |y: f32| square(vec2(area.right() - BUTTON / 2.0, y), BUTTON - 4.0);
    let write = if comment.is_empty() { say.add_comment() } else { say.edit_comment() };
    ui.button(
        slot(area.y + 12.0),
        Button::new(write, Command::Ask(Question::Comment)).glyph(Icon::Pencil).quiet(),
    );
    if is_cut {
        let more = Button::new(say.read_all(), Command::Show(Menu::Notes));
        ui.button(slot(area.bottom() - 12.0), more.glyph(Icon::More));
    }
}
