//! Shows what the AI thinks of the four moves.

use board2048::{Advice, Direction};
use macroquad::math::{Rect, Vec2, vec2};

use super::Tray;
use crate::ui::Message;
use crate::ui::Style;
use crate::ui::theme::fade;
use crate::ui::{Ui, inset};

pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "↑",
        Direction::Right => "→",
        Direction::Down => "↓",
        Direction::Left => "←",
    }
}

/// A value as a percentage, with more decimals where the moves are close.
fn percent(advice: &Advice, value: f32) -> String {
    let values: Vec<_> =
        Direction::ALL.into_iter().filter_map(|direction| advice.value(direction)).collect();
    let best = values.iter().copied().fold(0.0, f32::max);
    let close = values.iter().any(|&other| other < best && best - other < 0.001);
    format!("{:.*}%", if close { 2 } else { 1 }, 100.0 * value)
}

/// Each move's value on its own edge of the board. The best is filled, and `played` is outlined.
pub fn on_board(ui: &mut Ui<impl Message>, tray: Tray, advice: &Advice, played: Option<Direction>) {
    let style = Style::bold(if tray.rect.w > 420.0 { 15.0 } else { 12.5 });
    for (direction, towards) in
        Direction::ALL.into_iter().zip([Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X])
    {
        let value = advice.value(direction);
        let text = format!(
            "{} {}",
            arrow(direction),
            value.map_or("–".into(), |value| percent(advice, value))
        );
        let size = vec2(style.width(&text) + 20.0, style.size * 2.0);
        let edge = tray.rect.center() + towards * ((tray.rect.size() - size) / 2.0 + 5.0);
        // Along its edge it sits on a gap, where it hides no number.
        let corner = Vec2::select(towards.cmpeq(Vec2::ZERO), tray.seam(), edge) - size / 2.0;
        let rect = Rect::new(corner.x, corner.y, size.x, size.y);
        let (ground, ink) = match value {
            _ if advice.best() == Some(direction) => (ui.theme.accent, ui.theme.on_accent),
            Some(_) => (ui.theme.card, ui.theme.text),
            None => (fade(ui.theme.card, 0.85), ui.theme.muted),
        };
        ui.shadow(rect, rect.h / 2.0, 8.0);
        ui.fill(rect, rect.h / 2.0, ground);
        if played == Some(direction) && advice.best() != played {
            ui.outline(inset(rect, -1.0), rect.h, 2.5, ui.theme.danger);
        }
        ui.text_at(rect.center(), &text, style, 1.0, ink);
    }
}
