//! Rectangles, columns, and the arrangement that every game screen shares.

use macroquad::math::{Rect, Vec2, vec2};

/// The height of the bar at the top of every screen.
pub const BAR: f32 = 52.0;
/// The space between neighbouring widgets.
pub const GAP: f32 = 8.0;

pub fn inset(rect: Rect, by: f32) -> Rect {
    Rect::new(rect.x + by, rect.y + by, rect.w - 2.0 * by, rect.h - 2.0 * by)
}

pub fn square(centre: Vec2, side: f32) -> Rect {
    Rect::new(centre.x - side / 2.0, centre.y - side / 2.0, side, side)
}

/// `rect` as `count` equal cells side by side.
pub fn split(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let width = (rect.w + gap) / count as f32 - gap;
    (0..count).map(move |index| Rect { x: rect.x + index as f32 * (width + gap), w: width, ..rect })
}

/// Hands out rows from the top down.
#[derive(Clone, Copy)]
pub struct Column {
    pub x: f32,
    pub y: f32,
    pub w: f32,
}

impl Column {
    pub fn new(rect: Rect) -> Self {
        Self { x: rect.x, y: rect.y, w: rect.w }
    }

    /// A row, followed by a gap.
    pub fn row(&mut self, height: f32) -> Rect {
        self.y += height + GAP;
        Rect::new(self.x, self.y - height - GAP, self.w, height)
    }
}

/// A square board, and a panel beside or below it.
pub struct Stage {
    pub board: Rect,
    pub panel: Rect,
    /// Whether the panel is below the board.
    pub upright: bool,
}

impl Stage {
    /// Lays out a board no larger than `largest`. Below a board the panel gets at least `least`.
    pub fn new(size: Vec2, largest: f32, least: f32) -> Self {
        let margin = if size.min_element() < 500.0 { 10.0 } else { 24.0 };
        let area = Rect::new(margin, BAR, size.x - 2.0 * margin, size.y - BAR - margin);
        let panel = (area.w * 0.3).clamp(290.0, 340.0);
        let beside = (area.w - panel - margin).min(area.h);
        let above = area.w.min(area.h - least - GAP);
        if above > beside {
            let side = above.min(largest).floor();
            let board = Rect::new(((size.x - side) / 2.0).round(), area.y, side, side);
            let (width, y) = (side.max(area.w.min(340.0)), board.bottom() + 10.0);
            Self {
                board,
                panel: Rect::new((size.x - width) / 2.0, y, width, size.y - y - 6.0),
                upright: true,
            }
        } else {
            let side = beside.min(largest).floor();
            let corner = (area.point()
                + (area.size() - vec2(side + margin + panel, side)) * vec2(0.5, 0.4))
            .round();
            let panel =
                Rect::new(corner.x + side + margin, corner.y, panel, area.bottom() - corner.y);
            Self { board: Rect::new(corner.x, corner.y, side, side), panel, upright: false }
        }
    }
}
