//! What holds other widgets: scrolling regions, cards and dialogs.

use macroquad::math::{Rect, vec2};

use super::scene::Region;
use super::theme::{BLACK, fade};
use super::{Align, Button, Column, GAP, Gesture, Icon, Message, Shape, Style, Ui, inset, square};
use crate::platform::Key;

impl<M: Message> Ui<'_, M> {
    /// The height that `content` takes at `width`.
    pub fn measure(&self, width: f32, content: impl Fn(&mut Ui<M>, &mut Column)) -> f32 {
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
        content: impl Fn(&mut Ui<M>, &mut Column),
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
    pub fn card(&mut self, column: &mut Column, content: impl Fn(&mut Ui<M>, &mut Column)) {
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
        body: impl Fn(&mut Ui<M>, &mut Column),
        footer: impl Fn(&mut Ui<M>, &mut Column),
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
                    matches!(gesture, Gesture::Stroke { .. }).then_some(M::close())
                });
            }
        }
        let close = Button::new(self.say.close(), M::close()).glyph(Icon::Close).quiet();
        self.button(square(vec2(rect.right() - 30.0, heading.center().y), 40.0), close);
        self.bind(Key::Escape, M::close());
    }
}
