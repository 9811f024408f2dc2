//! Columns, scrolling, cards, dialogs, and the arrangement that every game screen shares.

use macroquad::math::{Rect, Vec2, vec2};

use super::scene::Region;
use super::{Align, Button, Gesture, Icon, Shape, Ui};
use crate::action::Action;
use crate::fonts::Style;
use crate::platform::Key;
use crate::theme::{BLACK, fade};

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

impl Ui<'_> {
    /// The height that `content` takes at `width`.
    pub fn measure(&self, width: f32, content: impl Fn(&mut Ui, &mut Column)) -> f32 {
        let mut trial = Ui::new(self.theme, self.say, self.size, self.now, self.input);
        let mut column = Column { x: 0.0, y: 0.0, w: width };
        content(&mut trial, &mut column);
        (column.y - GAP).max(0.0)
    }

    /// Shows `content` in `rect`, scrolling if it is taller.
    pub fn scroll(
        &mut self,
        name: &'static str,
        rect: Rect,
        content: impl Fn(&mut Ui, &mut Column),
    ) {
        let limit = self.measure(rect.w, &content) - rect.h;
        let limit = if limit < 0.5 { 0.0 } else { limit };
        let offset = self.input.offset(name).min(limit);
        self.region = Some(self.scene.regions.len());
        self.scene.regions.push(Region { name, rect, offset, limit });
        // The margin lets focus rings show.
        self.push(Shape::Clip(Some(inset(rect, -4.0))));
        content(self, &mut Column { y: rect.y - offset, ..Column::new(rect) });
        self.push(Shape::Clip(None));
        self.region = None;
        if limit > 0.0 {
            let length = (rect.h * rect.h / (rect.h + limit)).max(24.0);
            let thumb = Rect::new(
                rect.right() + 4.0,
                rect.y + (rect.h - length) * offset / limit,
                3.0,
                length,
            );
            self.fill(thumb, 1.5, fade(self.theme.muted, 0.5));
        }
    }

    /// Whether any of `rect` is within the scrolling region being described.
    pub fn in_view(&self, rect: Rect) -> bool {
        self.region.is_some_and(|region| self.scene.regions[region].rect.overlaps(&rect))
    }

    pub fn panel(&mut self, rect: Rect) {
        self.fill(rect, 12.0, self.theme.card);
        self.outline(rect, 12.0, 1.0, self.theme.line);
    }

    /// Shows `content` on a panel of its own.
    pub fn card(&mut self, column: &mut Column, content: impl Fn(&mut Ui, &mut Column)) {
        const PAD: f32 = 12.0;
        let rect = column.row(self.measure(column.w - 2.0 * PAD, &content) + 2.0 * PAD);
        self.panel(rect);
        content(self, &mut Column::new(inset(rect, PAD)));
    }

    /// Shows a dialog over everything so far, with `footer` always in view below `body`.
    pub fn dialog(
        &mut self,
        name: &'static str,
        title: &str,
        body: impl Fn(&mut Ui, &mut Column),
        footer: impl Fn(&mut Ui, &mut Column),
    ) {
        const PAD: f32 = 18.0;
        const HEAD: f32 = 60.0;
        self.layer(name);
        let screen = Rect::new(0.0, 0.0, self.size.x, self.size.y);
        self.fill(screen, 0.0, fade(BLACK, 0.45));
        let width = (self.size.x - 20.0).min(460.0);
        let inner = width - 2.0 * PAD;
        let foot = self.measure(inner, &footer);
        let fixed = HEAD + foot + if foot > 0.0 { 2.0 * PAD } else { PAD };
        let height = (self.measure(inner, &body) + fixed).min(self.size.y - 20.0).min(720.0);
        let corner = ((self.size - vec2(width, height)) * vec2(0.5, 0.42)).round();
        let rect = Rect::new(corner.x, corner.y, width, height);
        self.shadow(rect, 18.0, 36.0);
        self.fill(rect, 18.0, self.theme.card);
        let heading = Rect::new(rect.x + PAD, rect.y + 6.0, inner - 36.0, HEAD - 12.0);
        self.text(heading, Align::Left, title, Style::HEADING, self.theme.text);
        self.scroll(name, Rect::new(rect.x + PAD, rect.y + HEAD, inner, height - fixed), body);
        footer(self, &mut Column { x: rect.x + PAD, y: rect.bottom() - PAD - foot, w: inner });
        // A click outside closes the dialog, unless that would throw typed text away.
        if self.scene.typing.is_none() {
            let sides = [
                Rect { h: rect.y, ..screen },
                Rect { w: rect.x, ..screen },
                Rect { y: rect.bottom(), ..screen },
                Rect { x: rect.right(), ..screen },
            ];
            for side in sides {
                self.surface(side, "", |gesture| {
                    matches!(gesture, Gesture::Stroke { .. }).then_some(Action::Close)
                });
            }
        }
        let close = Button::new(self.say.close(), Action::Close).glyph(Icon::Close).quiet();
        self.button(square(vec2(rect.right() - 30.0, heading.center().y), 40.0), close);
        self.bind(Key::Escape, Action::Close);
    }
}
