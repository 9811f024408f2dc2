//! Buttons, choices, sliders and text.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::Style;
use super::theme::{WHITE, fade, mix};
use super::{
    Align, Behaviour, Column, Control, Edit, Editor, GAP, Icon, Message, TEXT_LIMIT, Ui, inset,
    split,
};

/// The height of a button.
pub const ROW: f32 = 42.0;
const RADIUS: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    Quiet,
    Normal,
    Primary,
}

#[derive(Clone, Copy, PartialEq)]
enum Face {
    Text,
    /// An icon before the label.
    Beside(Icon),
    /// An icon over the label.
    Above(Icon),
    /// An icon alone; the label is its tooltip.
    Glyph(Icon),
}

pub struct Button<M> {
    label: String,
    message: Option<M>,
    face: Face,
    emphasis: Emphasis,
}

impl<M: Message> Button<M> {
    pub fn new(label: impl Into<String>, message: impl Into<M>) -> Self {
        Self {
            label: label.into(),
            message: Some(message.into()),
            face: Face::Text,
            emphasis: Emphasis::Normal,
        }
    }

    /// A button that is disabled if it has no message.
    pub fn maybe(label: &str, message: Option<impl Into<M>>) -> Self {
        Self { message: message.map(Into::into), ..Self::new(label, M::close()) }
    }

    /// A button for a tool bar.
    pub fn tool(icon: Icon, label: &str, message: impl Into<M>) -> Self {
        Self { face: Face::Above(icon), ..Self::new(label, message) }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { face: Face::Beside(icon), ..self }
    }

    pub fn glyph(self, icon: Icon) -> Self {
        Self { face: Face::Glyph(icon), ..self }
    }

    pub fn quiet(self) -> Self {
        Self { emphasis: Emphasis::Quiet, ..self }
    }

    pub fn primary(self) -> Self {
        self.selected(true)
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { emphasis: if selected { Emphasis::Primary } else { self.emphasis }, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { message: self.message.filter(|_| enabled), ..self }
    }
}

impl<M: Message> Ui<'_, M> {
    /// Makes `rect` a button whose face the caller paints afterwards, on a ground of `colour`.
    /// Returns whether it is under the mouse or has the focus.
    pub fn pressable(
        &mut self,
        rect: Rect,
        label: &str,
        message: Option<M>,
        colour: Color,
    ) -> bool {
        let index = Some(self.scene.controls.len());
        let enabled = message.is_some();
        let hovered = enabled && self.hover(rect).is_some();
        let focused = self.live && self.input.focus == index;
        let pressed = enabled && self.live && self.input.pressed() == index;
        let behaviour = Behaviour::Button(message);
        self.scene.controls.push(Control {
            rect,
            label: label.to_owned(),
            behaviour,
            region: self.region,
        });
        let shade = if pressed {
            0.14
        } else if hovered {
            0.07
        } else {
            0.0
        };
        let ground = if colour.a == 0.0 {
            fade(self.theme.text, shade)
        } else {
            mix(colour, self.theme.text, shade)
        };
        if ground.a > 0.0 {
            self.fill(rect, RADIUS, ground);
        }
        if focused {
            self.outline(inset(rect, -3.5), RADIUS + 3.5, 2.0, self.theme.accent);
        }
        hovered || focused
    }

    pub fn button(&mut self, rect: Rect, button: Button<M>) {
        let theme = self.theme;
        let (ground, ink) = match (button.emphasis, button.message.is_some()) {
            (Emphasis::Quiet, enabled) => {
                (fade(theme.button, 0.0), fade(theme.text, if enabled { 1.0 } else { 0.3 }))
            }
            (_, false) => (fade(theme.button, 0.55), fade(theme.text, 0.35)),
            (Emphasis::Normal, true) => (theme.button, theme.text),
            (Emphasis::Primary, true) => (theme.accent, theme.on_accent),
        };
        let (label, centre) = (button.label, rect.center());
        let noticed = self.pressable(rect, &label, button.message, ground);
        match button.face {
            Face::Text => self.text_at(
                centre,
                &label,
                Style::LABEL.shrunk_to(&label, rect.w - 12.0),
                1.0,
                ink,
            ),
            Face::Beside(icon) => {
                let style = Style::LABEL.shrunk_to(&label, rect.w - 40.0);
                self.icon(icon, centre - vec2(style.width(&label) / 2.0 + 4.0, 0.0), 18.0, ink);
                self.text_at(centre + vec2(13.0, 0.0), &label, style, 1.0, ink);
            }
            Face::Above(icon) => {
                self.icon(icon, centre - vec2(0.0, 9.0), 20.0, ink);
                self.text_at(
                    centre + vec2(0.0, 14.0),
                    &label,
                    Style::SMALL.shrunk_to(&label, rect.w - 6.0),
                    1.0,
                    ink,
                );
            }
            Face::Glyph(icon) => {
                self.icon(icon, centre, 21.0, ink);
                if noticed {
                    self.tooltip = Some((rect, label));
                }
            }
        }
    }

    /// A row of buttons of equal width.
    pub fn buttons(&mut self, column: &mut Column, buttons: impl IntoIterator<Item = Button<M>>) {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let tools = buttons.iter().any(|button| matches!(button.face, Face::Above(_)));
        let row = column.row(if tools { 54.0 } else { ROW });
        for (rect, button) in split(row, buttons.len(), if tools { 6.0 } else { GAP }).zip(buttons)
        {
            self.button(rect, button);
        }
    }

    /// A small heading over a group of widgets.
    pub fn caption(&mut self, column: &mut Column, text: &str) {
        let row = column.row(20.0);
        column.y -= GAP / 2.0;
        self.text(row, Align::Left, text, Style::bold(12.5), self.theme.muted);
    }

    /// A captioned choice of one among a few, `per_row` to a row.
    pub fn choice<T: Copy + PartialEq, A: Into<M>>(
        &mut self,
        column: &mut Column,
        (caption, per_row): (&str, usize),
        options: impl IntoIterator<Item = (T, impl AsRef<str>)>,
        chosen: T,
        choose: impl Fn(T) -> A,
    ) {
        self.caption(column, caption);
        let options: Vec<_> = options.into_iter().collect();
        for row in options.chunks(per_row) {
            for (rect, (value, label)) in split(column.row(36.0), per_row, 6.0).zip(row) {
                self.button(
                    rect,
                    Button::new(label.as_ref(), choose(*value)).selected(*value == chosen),
                );
            }
            column.y -= 2.0;
        }
        column.y += 4.0;
    }

    /// A row of tabs, of which the `open` one is underlined.
    pub fn tabs<T: Copy + PartialEq, A: Into<M>>(
        &mut self,
        column: &mut Column,
        tabs: &[(T, &str)],
        open: Option<T>,
        choose: impl Fn(T) -> A,
    ) {
        let row = column.row(38.0);
        self.fill(Rect { y: row.bottom() - 1.0, h: 1.0, ..row }, 0.0, self.theme.line);
        for (rect, &(tab, label)) in split(row, tabs.len(), 0.0).zip(tabs) {
            self.pressable(rect, label, Some(choose(tab).into()), fade(WHITE, 0.0));
            let ink = if open == Some(tab) { self.theme.accent } else { self.theme.text };
            self.text_at(
                rect.center(),
                label,
                Style::LABEL.shrunk_to(label, rect.w - 8.0),
                1.0,
                ink,
            );
            if open == Some(tab) {
                self.fill(Rect { y: rect.bottom() - 3.0, h: 3.0, ..rect }, 1.5, ink);
            }
        }
    }

    /// A named value that is pressed to change it.
    pub fn field(&mut self, column: &mut Column, name: &str, value: &str, change: impl Into<M>) {
        let row = column.row(38.0);
        column.y -= 2.0;
        self.pressable(row, name, Some(change.into()), self.theme.page);
        let words = Rect { x: row.x + 10.0, w: row.w - 44.0, ..row };
        let taken = Style::BODY.width(name) + GAP;
        self.text(words, Align::Left, name, Style::BODY, self.theme.muted);
        self.text(
            Rect { x: words.x + taken, w: words.w - taken, ..words },
            Align::Right,
            value,
            Style::LABEL,
            self.theme.text,
        );
        self.icon(Icon::Pencil, vec2(row.right() - 17.0, row.center().y), 15.0, self.theme.muted);
    }

    /// A labelled switch.
    pub fn switch(&mut self, column: &mut Column, label: &str, on: bool, toggle: impl Into<M>) {
        let row = column.row(36.0);
        self.pressable(row, label, Some(toggle.into()), fade(WHITE, 0.0));
        self.text(
            Rect { x: row.x + 2.0, w: row.w - 52.0, ..row },
            Align::Left,
            label,
            Style::BODY,
            self.theme.text,
        );
        let track = Rect::new(row.right() - 44.0, row.center().y - 12.0, 42.0, 24.0);
        self.fill(
            track,
            12.0,
            if on { self.theme.accent } else { mix(self.theme.line, self.theme.muted, 0.45) },
        );
        let knob = vec2(if on { track.right() - 12.0 } else { track.x + 12.0 }, track.center().y);
        self.disc(knob, 9.0, if on { self.theme.on_accent } else { WHITE });
    }

    /// A bar filled to `share`.
    pub fn meter(&mut self, rect: Rect, share: f32, colour: Color) {
        self.fill(rect, rect.h / 2.0, self.theme.line);
        self.fill(
            Rect { w: (rect.w * share.clamp(0.0, 1.0)).max(rect.h), ..rect },
            rect.h / 2.0,
            colour,
        );
    }

    /// Text on as many lines as it needs, as far as [`TEXT_LIMIT`].
    pub fn paragraph(&mut self, column: &mut Column, text: &str, style: Style, colour: Color) {
        let shortened;
        let text = if text.len() > TEXT_LIMIT {
            shortened = format!("{}…", &text[..text.floor_char_boundary(TEXT_LIMIT)]);
            &shortened
        } else {
            text
        };
        for line in style.wrap(text, column.w) {
            let row = Rect::new(column.x, column.y, column.w, style.line_height());
            if row.bottom() > 0.0 && row.y < self.size.y {
                self.text(row, Align::Left, text[line].trim_end(), style, colour);
            }
            column.y += row.h;
        }
        column.y += GAP;
    }

    /// Ordinary text.
    pub fn body(&mut self, column: &mut Column, text: &str) {
        self.paragraph(column, text, Style::BODY, self.theme.text);
    }

    /// Bold text that opens a card.
    pub fn headline(&mut self, column: &mut Column, text: &str) {
        self.paragraph(column, text, Style::LABEL, self.theme.text);
        column.y -= GAP / 2.0;
    }

    /// Something that is wrong.
    pub fn warning(&mut self, column: &mut Column, text: &str) {
        self.paragraph(column, text, Style::regular(13.5), self.theme.danger);
    }

    /// Small, muted text.
    pub fn note(&mut self, column: &mut Column, text: &str) {
        self.paragraph(column, text, Style::SMALL, self.theme.muted);
    }

    /// A note with room for the longest of `others`, so that nothing moves when it changes.
    pub fn steady_note<'t>(
        &mut self,
        column: &mut Column,
        text: &str,
        others: impl IntoIterator<Item = &'t str>,
    ) {
        let lines = others
            .into_iter()
            .map(|other| Style::SMALL.wrap(other, column.w).len())
            .max()
            .unwrap_or(0);
        let end = column.y + lines as f32 * Style::SMALL.line_height() + GAP;
        self.note(column, text);
        column.y = column.y.max(end);
    }

    /// A name on the left and its value on the right.
    pub fn fact(&mut self, column: &mut Column, name: &str, value: &str) {
        let row = column.row(18.0);
        let room = row.w - Style::BODY.width(name) - GAP;
        self.text(row, Align::Left, name, Style::BODY, self.theme.muted);
        self.text(row, Align::Right, value, Style::LABEL.shrunk_to(value, room), self.theme.text);
    }

    /// The box that takes the typing, showing the `rows` lines up to the caret.
    pub fn text_box(
        &mut self,
        column: &mut Column,
        editor: &Editor,
        rows: usize,
        typed: fn(Edit) -> M,
    ) {
        self.scene.typing = Some(Box::new(typed));
        let (style, text) = (Style::BODY, editor.text());
        let rect = column.row(rows as f32 * style.line_height() + 20.0);
        let active = self.input.focus.is_none();
        self.fill(rect, RADIUS, self.theme.page);
        self.outline(rect, RADIUS, 1.5, if active { self.theme.accent } else { self.theme.line });
        let mut row = Rect { h: style.line_height(), ..inset(rect, 10.0) };
        let lines = style.wrap(text, row.w);
        let current = lines.iter().rposition(|line| line.start <= editor.caret()).unwrap_or(0);
        for (index, line) in
            lines.iter().enumerate().skip((current + 1).saturating_sub(rows)).take(rows)
        {
            self.text(row, Align::Left, text[line.clone()].trim_end(), style, self.theme.text);
            if index == current && active {
                let x = row.x + style.width(&text[line.start..editor.caret()]).min(row.w);
                self.fill(Rect::new(x, row.y + 1.0, 1.5, row.h - 2.0), 0.0, self.theme.accent);
            }
            row.y += row.h;
        }
    }
}
