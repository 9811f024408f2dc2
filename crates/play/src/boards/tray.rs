//! Draws a 2048 board, still or in the middle of a move.

use std::f32::consts::PI;
use std::time::Duration;

use board2048::{Board, Cell, Size, Tile, Turn};
use macroquad::math::{Rect, Vec2, vec2};

use crate::ui::Message;
use crate::ui::Style;
use crate::ui::theme::{fade, ink_on};
use crate::ui::{Shape, Ui, square};

/// Milliseconds for tiles to slide, and then for a tile to pop or grow.
const SLIDE: u16 = 100;
const POP: u16 = 170;

#[derive(Clone, Copy)]
pub struct Tray {
    pub rect: Rect,
    size: Size,
    side: f32,
    gap: f32,
}

fn ease(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

impl Tray {
    /// The largest board that fits in the middle of the square `area`.
    pub fn new(area: Rect, size: Size) -> Self {
        let cells = vec2(size.columns().into(), size.rows().into());
        let gap = (area.w / cells.max_element() * 0.1).round().max(3.0);
        let side = ((area.w - gap) / cells.max_element() - gap).floor();
        let extent = cells * (side + gap) + gap;
        let corner = (area.center() - extent / 2.0).round();
        Self { rect: Rect::new(corner.x, corner.y, extent.x, extent.y), size, side, gap }
    }

    pub fn radius(self) -> f32 {
        self.side * 0.08 + self.gap * 0.5
    }

    pub fn centre(self, cell: Cell) -> Vec2 {
        self.rect.point()
            + vec2(cell.column.into(), cell.row.into()) * (self.side + self.gap)
            + self.gap
            + self.side / 2.0
    }

    pub fn cell_at(self, at: Vec2) -> Option<Cell> {
        self.size.cells().find(|&cell| square(self.centre(cell), self.side + self.gap).contains(at))
    }

    /// The width of the tray around the tiles.
    pub fn rim(self) -> f32 {
        self.gap
    }

    fn frame(self, ui: &mut Ui<impl Message>) {
        ui.fill(self.rect, self.radius(), ui.theme.tray);
        for cell in self.size.cells() {
            ui.fill(square(self.centre(cell), self.side), self.side * 0.08, ui.theme.cell);
        }
    }

    fn tile(self, ui: &mut Ui<impl Message>, tile: Tile, centre: Vec2, zoom: f32) {
        let (colour, side) = (ui.theme.tile(tile.exponent()), self.side * zoom);
        let rect = square(centre, side);
        let under = rect.offset(vec2(0.0, side * 0.02));
        ui.push(Shape::Shadow {
            rect: under,
            radius: side * 0.08,
            blur: side * 0.04,
            colour: ui.theme.shadow,
        });
        ui.fill(rect, side * 0.08, colour);
        let text = tile.to_string();
        // Sized by the count of digits, so that tiles of one length match.
        let style = Style::bold((self.side * 0.44).round())
            .shrunk_to(&"0".repeat(text.len()), self.side * 0.78);
        ui.text_at(centre, &text, style, zoom, fade(ink_on(colour), zoom.min(1.0)));
    }

    pub fn still(self, ui: &mut Ui<impl Message>, board: &Board) {
        self.zoomed(ui, board, |_| 1.0);
    }

    fn zoomed(self, ui: &mut Ui<impl Message>, board: &Board, zoom: impl Fn(Cell) -> f32) {
        self.frame(ui);
        for (cell, tile) in board.tiles().filter(|&(cell, _)| zoom(cell) > 0.02) {
            self.tile(ui, tile, self.centre(cell), zoom(cell));
        }
    }

    /// A board that appeared at `start`.
    pub fn appearing(self, ui: &mut Ui<impl Message>, board: &Board, start: Duration) {
        let zoom = 0.85 + 0.15 * ease(ui.progress(start, 0, POP));
        self.zoomed(ui, board, |_| zoom);
    }

    /// A move made at `start`: tiles slide, then merges pop and the new tile grows.
    pub fn moving(self, ui: &mut Ui<impl Message>, turn: &Turn, start: Duration) {
        let slid = ui.progress(start, 0, SLIDE);
        if slid < 1.0 {
            self.frame(ui);
            for motion in turn.slide().motions() {
                self.tile(
                    ui,
                    motion.tile,
                    self.centre(motion.from).lerp(self.centre(motion.to), ease(slid)),
                    1.0,
                );
            }
            return;
        }
        let popped = ui.progress(start, SLIDE, POP);
        let merged: Vec<_> = turn.slide().merges().map(|(cell, _)| cell).collect();
        self.zoomed(ui, turn.board(), |cell| match () {
            () if popped == 1.0 => 1.0,
            () if cell == turn.spawn().cell => ease(popped),
            () if merged.contains(&cell) => 1.0 + 0.16 * (PI * popped).sin(),
            () => 1.0,
        });
    }
}
