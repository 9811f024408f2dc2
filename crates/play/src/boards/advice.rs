//! Shows what the AI thinks of the four moves.

use board2048::{Advice, Direction, Grade};
use macroquad::math::{Rect, Vec2};

use super::Tray;
use crate::ui::{Column, Message, Style, Ui, inset, split};

/// The height of the row of values.
const VALUES_HEIGHT: f32 = 34.0;

pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "↑",
        Direction::Right => "→",
        Direction::Down => "↓",
        Direction::Left => "←",
    }
}

/// An estimate in whole percents, or in tenths on a safe board, where moves differ by no more. It
/// is never certain.
fn percent(share: f32) -> String {
    match 100.0 * share {
        ..0.5 => "<1%".into(),
        99.95.. => ">99.9%".into(),
        safe @ 99.0.. => format!("{safe:.1}%"),
        other => format!("{other:.0}%"),
    }
}

/// A value or a cost, in the units of `advice`: points if it is exact, and otherwise a share.
pub fn amount(advice: &Advice, value: f32) -> String {
    if advice.is_exact() { format!("{value:.1}") } else { percent(value) }
}

/// A bar on the edge that the best move slides towards. It lies on the rim, and covers no tile.
pub fn on_board(ui: &mut Ui<impl Message>, tray: Tray, advice: &Advice) {
    let Some(best) = advice.best() else { return };
    let towards = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][best as usize];
    let thickness = tray.rim();
    let centre = tray.rect.center() + towards * (tray.rect.size() - thickness) / 2.0;
    let size =
        Vec2::select(towards.cmpeq(Vec2::ZERO), 0.8 * tray.rect.size(), Vec2::splat(thickness));
    let corner = centre - size / 2.0;
    ui.fill(Rect::new(corner.x, corner.y, size.x, size.y), thickness / 2.0, ui.theme.accent);
}

/// A row with a place for each move.
fn places(column: &mut Column) -> impl Iterator<Item = (Rect, Direction)> + use<> {
    let order = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];
    split(column.row(VALUES_HEIGHT), order.len(), 6.0).zip(order)
}

/// The row of [`values`] while there are none.
pub fn no_values(ui: &mut Ui<impl Message>, column: &mut Column) {
    for (rect, direction) in places(column) {
        ui.fill(rect, rect.h / 2.0, ui.theme.card);
        ui.text_at(rect.center(), arrow(direction), Style::bold(13.5), 1.0, ui.theme.muted);
    }
}

/// Each move's value, in a row. The best is filled, and `played` is outlined if it is another.
pub fn values(
    ui: &mut Ui<impl Message>,
    column: &mut Column,
    advice: &Advice,
    played: Option<Direction>,
) {
    for (rect, direction) in places(column) {
        let value = advice.value(direction);
        let (ground, ink) = match value {
            _ if advice.best() == Some(direction) => (ui.theme.accent, ui.theme.on_accent),
            Some(_) => (ui.theme.card, ui.theme.text),
            None => (ui.theme.card, ui.theme.muted),
        };
        ui.fill(rect, rect.h / 2.0, ground);
        if played == Some(direction) && advice.best() != played {
            ui.outline(inset(rect, 1.0), rect.h / 2.0, 2.0, ui.theme.danger);
        }
        let text = format!(
            "{} {}",
            arrow(direction),
            value.map_or("–".into(), |value| amount(advice, value))
        );
        ui.text_at(
            rect.center(),
            &text,
            Style::bold(13.5).shrunk_to(&text, rect.w - 8.0),
            1.0,
            ink,
        );
    }
}

/// Whether a move is good enough to count as right, and so to need no second try.
pub fn is_right(advice: &Advice, played: Direction) -> bool {
    advice.grade(played) >= Some(Grade::Good)
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_estimate_is_finer_near_safety_and_never_certain() {
        let shown = [0.0, 0.006, 0.634, 0.989, 0.9931, 0.9994, 1.0].map(super::percent);
        assert_eq!(shown, ["<1%", "1%", "63%", "99%", "99.3%", "99.9%", ">99.9%"]);
    }
}
