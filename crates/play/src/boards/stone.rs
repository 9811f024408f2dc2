//! Draws one stone, on a board or beside it.

use gomoku_core::Colour;
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use crate::ui::theme::{Shade, WHITE, rgb};
use crate::ui::{Message, Shape, Ui, square};

/// A stone with no shadow, as opaque as `alpha`.
pub fn flat(ui: &mut Ui<impl Message>, colour: Colour, centre: Vec2, radius: f32, alpha: f32) {
    let shade = match colour {
        Colour::Black => Shade::Dark,
        Colour::White => Shade::Light,
    };
    ui.push(Shape::Stone { shade, centre, radius, alpha });
}

/// A stone with its shadow.
pub fn raised(ui: &mut Ui<impl Message>, colour: Colour, centre: Vec2, radius: f32) {
    let rect = square(centre + vec2(0.06, 0.12) * radius, 1.96 * radius);
    let shadow = Color::new(0.1, 0.05, 0.0, 0.42);
    ui.push(Shape::Shadow { rect, radius, blur: 0.35 * radius, colour: shadow });
    flat(ui, colour, centre, radius, 1.0);
}

/// The colour of text on a stone.
pub fn ink_on(stone: Colour) -> Color {
    match stone {
        Colour::Black => WHITE,
        Colour::White => rgb(0x1d1d1f),
    }
}
