//! One frame as plain data: what to paint, and what each place and key does.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use super::Style;
use super::theme::Shade;
use super::{Edit, Icon};
use crate::platform::Chord;

/// What a widget sends when it is used. Each screen has a type of its own.
pub trait Message: Clone + 'static {
    /// The message that closes the dialog in front.
    fn close() -> Self;
}

/// Something to paint, in layout units.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A filled rectangle. With no radius it is snapped to whole pixels.
    Fill {
        rect: Rect,
        radius: f32,
        colour: Color,
    },
    Shadow {
        rect: Rect,
        radius: f32,
        blur: f32,
        colour: Color,
    },
    Outline {
        rect: Rect,
        radius: f32,
        width: f32,
        colour: Color,
    },
    Line {
        from: Vec2,
        to: Vec2,
        width: f32,
        colour: Color,
    },
    /// A convex quadrilateral with hard edges.
    Quad {
        corners: [Vec2; 4],
        colour: Color,
    },
    /// Text from the left end of its baseline, stretched by `zoom` while it animates.
    Text {
        at: Vec2,
        text: String,
        style: Style,
        zoom: f32,
        colour: Color,
    },
    Icon {
        icon: Icon,
        centre: Vec2,
        size: f32,
        colour: Color,
    },
    /// A polished disc.
    Stone {
        shade: Shade,
        centre: Vec2,
        radius: f32,
        alpha: f32,
    },
    Wood {
        rect: Rect,
        radius: f32,
        tint: Color,
    },
    /// Confines the shapes that follow.
    Clip(Option<Rect>),
}

/// What the pointer did on a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// Pressed, or moved while pressed.
    Drag(Vec2),
    /// Let go.
    Stroke { from: Vec2, to: Vec2, touch: bool },
}

pub enum Behaviour<M> {
    /// Takes the keyboard focus. It is disabled when it has no message.
    Button(Option<M>),
    /// A board, a slider or a backdrop. Its screen binds keys that do the same.
    Surface(Box<dyn Fn(Gesture) -> Option<M>>),
}

pub struct Control<M> {
    pub rect: Rect,
    pub label: String,
    pub behaviour: Behaviour<M>,
    /// The index of the region that it scrolls with.
    pub region: Option<usize>,
}

impl<M> Control<M> {
    /// What pressing it does, if it is an enabled button.
    pub fn message(&self) -> Option<&M> {
        match &self.behaviour {
            Behaviour::Button(message) => message.as_ref(),
            Behaviour::Surface(_) => None,
        }
    }
}

/// A part of the screen whose content may be taller than it is.
pub struct Region {
    pub name: &'static str,
    pub rect: Rect,
    pub offset: f32,
    pub limit: f32,
}

pub struct Scene<M> {
    /// Names the screen or dialog in front. Focus starts afresh when it changes.
    pub layer: &'static str,
    pub shapes: Vec<Shape>,
    pub controls: Vec<Control<M>>,
    pub regions: Vec<Region>,
    pub bindings: Vec<(Chord, M)>,
    /// The keys and their meanings, as `?` lists them.
    pub help: Vec<(String, &'static str)>,
    /// Takes the typing, while there is a text box.
    pub typing: Option<Box<dyn Fn(Edit) -> M>>,
}

impl<M> Default for Scene<M> {
    fn default() -> Self {
        Self {
            layer: "",
            shapes: Vec::new(),
            controls: Vec::new(),
            regions: Vec::new(),
            bindings: Vec::new(),
            help: Vec::new(),
            typing: None,
        }
    }
}

impl<M: Message> Scene<M> {
    /// The same scene with every message passed through `convert`.
    pub fn map<N: Message>(self, convert: fn(M) -> N) -> Scene<N> {
        let control = |Control { rect, label, behaviour, region }: Control<M>| {
            let behaviour = match behaviour {
                Behaviour::Button(message) => Behaviour::Button(message.map(convert)),
                Behaviour::Surface(respond) => {
                    Behaviour::Surface(Box::new(move |gesture| respond(gesture).map(convert)))
                }
            };
            Control { rect, label, behaviour, region }
        };
        Scene {
            layer: self.layer,
            shapes: self.shapes,
            controls: self.controls.into_iter().map(control).collect(),
            regions: self.regions,
            bindings: self.bindings.into_iter().map(|(key, sent)| (key, convert(sent))).collect(),
            help: self.help,
            typing: self.typing.map(|typed| Box::new(move |edit| convert(typed(edit))) as _),
        }
    }

    /// The frontmost control at a place.
    pub fn control_at(&self, at: Vec2) -> Option<usize> {
        self.controls.iter().rposition(|control| {
            control.rect.contains(at)
                && control.region.is_none_or(|region| self.regions[region].rect.contains(at))
        })
    }

    /// All the text that is painted.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, .. } => Some(text.as_str()),
            _ => None,
        })
    }

    /// The text, and each control's place in pixels, as one line of JSON for a test to read.
    pub fn describe(&self, scale: f32) -> String {
        let place = |rect: Rect| {
            [rect.x, rect.y, rect.w, rect.h].map(|length| (length * scale).round() as i32)
        };
        let controls: Vec<_> =
            self.controls.iter().map(|control| (&control.label, place(control.rect))).collect();
        let texts: Vec<_> = self.texts().collect();
        serde_json::json!({ "layer": self.layer, "texts": texts, "controls": controls }).to_string()
    }
}
