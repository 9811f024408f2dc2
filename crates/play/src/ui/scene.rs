//! One frame as plain data: what to paint, and what each place and key does.

use gomoku_core::Colour;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use super::{Edit, Icon};
use crate::action::Action;
use crate::fonts::Style;
use crate::platform::Chord;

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
    Stone {
        colour: Colour,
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

pub enum Behaviour {
    /// Takes the keyboard focus. It is disabled when it has no action.
    Button(Option<Action>),
    /// A board, a slider or a backdrop. Its screen binds keys that do the same.
    Surface(Box<dyn Fn(Gesture) -> Option<Action>>),
}

pub struct Control {
    pub rect: Rect,
    pub label: String,
    pub behaviour: Behaviour,
    /// The index of the region that it scrolls with.
    pub region: Option<usize>,
}

impl Control {
    /// What pressing it does, if it is an enabled button.
    pub fn action(&self) -> Option<&Action> {
        match &self.behaviour {
            Behaviour::Button(action) => action.as_ref(),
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

#[derive(Default)]
pub struct Scene {
    /// Names the screen or dialog in front. Focus starts afresh when it changes.
    pub layer: &'static str,
    pub shapes: Vec<Shape>,
    pub controls: Vec<Control>,
    pub regions: Vec<Region>,
    pub bindings: Vec<(Chord, Action)>,
    /// The keys and their meanings, as `?` lists them.
    pub help: Vec<(String, &'static str)>,
    /// Takes the typing, while there is a text box.
    pub typing: Option<fn(Edit) -> Action>,
}

impl Scene {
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
