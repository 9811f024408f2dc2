//! The frame that a view is describing: its shapes, its surfaces and its keys.

use std::time::Duration;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::Style;
use super::geometry::square;
use super::icon::Icon;
use super::input::Input;
use super::scene::{Behaviour, Control, Gesture, Message, Scene, Shape};
use super::theme::Theme;
use crate::platform::{Chord, Key};
use crate::strings::Language;

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Ui<'a, M> {
    pub theme: &'static Theme,
    pub say: Language,
    pub size: Vec2,
    /// The time that animations are drawn for.
    pub now: Duration,
    /// Whether this layer is the one in front, which alone reacts to the pointer.
    pub(super) live: bool,
    pub(super) input: &'a Input,
    pub(super) scene: Scene<M>,
    pub(super) region: Option<usize>,
    pub(super) tooltip: Option<(Rect, String)>,
}

impl<'a, M: Message> Ui<'a, M> {
    pub fn new(
        theme: &'static Theme,
        say: Language,
        size: Vec2,
        now: Duration,
        input: &'a Input,
    ) -> Self {
        Self {
            theme,
            say,
            size,
            now,
            live: false,
            input,
            scene: Scene::default(),
            region: None,
            tooltip: None,
        }
    }

    /// Goes on describing a scene, on top of what it has.
    pub fn over(self, scene: Scene<M>) -> Self {
        Self { scene, ..self }
    }

    pub fn finish(mut self) -> Scene<M> {
        if let Some((anchor, text)) = self.tooltip.take() {
            let width = Style::SMALL.width(&text) + 20.0;
            let x = (anchor.center().x - width / 2.0).min(self.size.x - width - 4.0).max(4.0);
            let y = if anchor.bottom() + 36.0 < self.size.y {
                anchor.bottom() + 6.0
            } else {
                anchor.y - 32.0
            };
            let rect = Rect::new(x, y, width, 26.0);
            self.fill(rect, 7.0, self.theme.text);
            self.text(rect, Align::Centre, &text, Style::SMALL, self.theme.page);
        }
        self.scene
    }

    /// Starts a layer: what was described before stays visible but takes no input.
    pub fn layer(&mut self, name: &'static str) {
        let Scene { shapes, help, .. } = std::mem::take(&mut self.scene);
        self.scene = Scene { layer: name, shapes, help, ..Scene::default() };
        self.live = self.input.layer == name;
    }

    /// How far an animation is, from 0 to 1, that lasts `length` ms from `delay` ms after `start`.
    pub fn progress(&self, start: Duration, delay: u16, length: u16) -> f32 {
        let elapsed = self.now.saturating_sub(start).as_secs_f32() * 1000.0;
        ((elapsed - f32::from(delay)) / f32::from(length)).clamp(0.0, 1.0)
    }

    pub fn push(&mut self, shape: Shape) {
        self.scene.shapes.push(shape);
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Color) {
        self.push(Shape::Fill { rect, radius, colour });
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Color) {
        self.push(Shape::Outline { rect, radius, width, colour });
    }

    /// The shadow of something that floats `height` above the page.
    pub fn shadow(&mut self, rect: Rect, radius: f32, height: f32) {
        let rect = rect.offset(vec2(0.0, height / 3.0));
        self.push(Shape::Shadow { rect, radius, blur: height, colour: self.theme.shadow });
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.fill(square(centre, 2.0 * radius), radius, colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color) {
        self.outline(square(centre, 2.0 * radius), radius, width, colour);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.push(Shape::Line { from, to, width, colour });
    }

    pub fn icon(&mut self, icon: Icon, centre: Vec2, size: f32, colour: Color) {
        self.push(Shape::Icon { icon, centre, size, colour });
    }

    /// One line, centred on the height of `rect` and cut short to its width.
    pub fn text(&mut self, rect: Rect, align: Align, text: &str, style: Style, colour: Color) {
        let text = style.elide(text, rect.w);
        let x = match align {
            Align::Left => rect.x,
            Align::Centre => rect.x + (rect.w - style.width(&text)) / 2.0,
            Align::Right => rect.right() - style.width(&text),
        };
        let at = vec2(x, rect.center().y + CAP_MIDDLE * style.size);
        self.push(Shape::Text { at, text, style, zoom: 1.0, colour });
    }

    /// One line centred on a point, and magnified about it.
    pub fn text_at(&mut self, centre: Vec2, text: &str, style: Style, zoom: f32, colour: Color) {
        let at = centre + vec2(-style.width(text) / 2.0, CAP_MIDDLE * style.size) * zoom;
        self.push(Shape::Text { at, text: text.to_owned(), style, zoom, colour });
    }

    /// Where the mouse is, if it is over `rect`.
    pub fn hover(&self, rect: Rect) -> Option<Vec2> {
        let shown =
            |at| self.region.is_none_or(|region| self.scene.regions[region].rect.contains(at));
        self.input.pointer.filter(|&at| self.live && rect.contains(at) && shown(at))
    }

    /// Makes `rect` respond to clicks and drags.
    pub fn surface(
        &mut self,
        rect: Rect,
        label: &str,
        respond: impl Fn(Gesture) -> Option<M> + 'static,
    ) {
        let behaviour = Behaviour::Surface(Box::new(respond));
        self.scene.controls.push(Control {
            rect,
            label: label.to_owned(),
            behaviour,
            region: self.region,
        });
    }

    /// Binds a key without listing it.
    pub fn bind(&mut self, chord: impl Into<Chord>, message: impl Into<M>) {
        self.scene.bindings.push((chord.into(), message.into()));
    }

    /// Binds a key and lists it.
    pub fn key(&mut self, chord: impl Into<Chord>, message: impl Into<M>, meaning: &'static str) {
        self.keys([(chord, message)], meaning);
    }

    /// Binds related keys and lists them on one line.
    pub fn keys<C: Into<Chord>, A: Into<M>>(
        &mut self,
        keys: impl IntoIterator<Item = (C, A)>,
        meaning: &'static str,
    ) {
        let first = self.scene.bindings.len();
        keys.into_iter().for_each(|(chord, message)| self.bind(chord, message));
        let names: Vec<_> =
            self.scene.bindings[first..].iter().map(|(chord, _)| chord.to_string()).collect();
        match self.scene.help.iter_mut().find(|(_, listed)| *listed == meaning) {
            Some((keys, _)) => *keys = format!("{keys} {}", names.join(" ")),
            None => self.scene.help.push((names.join(" "), meaning)),
        }
    }

    /// The keys for undo and redo, which are the same on every screen.
    pub fn history_keys<A: Into<M> + Clone>(&mut self, undo: A, redo: A) {
        self.keys([(Key::Z.into(), undo.clone()), (Chord::ctrl(Key::Z), undo)], self.say.undo());
        self.bind(Chord { shift: true, ..Chord::ctrl(Key::Z) }, redo.clone());
        self.keys([(Key::Y.into(), redo.clone()), (Chord::ctrl(Key::Y), redo)], self.say.redo());
    }

    /// The keys listed so far, and their meanings.
    pub fn help(&self) -> Vec<(String, &'static str)> {
        self.scene.help.clone()
    }
}

/// How far the middle of a capital letter is above the baseline, in ems.
const CAP_MIDDLE: f32 = 0.364;
