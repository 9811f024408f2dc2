//! Turns events into messages by looking them up in the scene, and keeps focus and scrolling.

use std::collections::HashMap;
use std::time::Duration;

use macroquad::math::Vec2;

use super::Edit;
use super::scene::{Behaviour, Control, Gesture, Message, Scene};
use crate::platform::{Chord, Event, Key};

/// How far a press moves before it is a drag.
pub const SLOP: f32 = 10.0;

/// A second press this soon after a click, and this near it, is the rest of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);
const DOUBLE_CLICK_REACH: f32 = 24.0;

/// A click or a tap, and the layer and the label of what it was on.
pub struct Click {
    at: Vec2,
    time: Duration,
    layer: &'static str,
    label: String,
}

#[derive(Clone, Copy)]
struct Press {
    from: Vec2,
    touch: bool,
    control: Option<usize>,
    /// The region that a drag scrolls, and its offset at the start.
    region: Option<(usize, f32)>,
    /// Whether a finger may still turn out to scroll, and so has not begun to drag a surface.
    is_undecided: bool,
}

#[derive(Default)]
pub struct Input {
    /// The layer in front when the scene was last described.
    pub layer: &'static str,
    /// Where a mouse is. A finger does not hover.
    pub pointer: Option<Vec2>,
    pub focus: Option<usize>,
    /// The time at the start of this frame.
    pub now: Duration,
    pub last_click: Option<Click>,
    press: Option<Press>,
    offsets: HashMap<&'static str, f32>,
}

impl Input {
    /// The control that is being held down.
    pub fn pressed(&self) -> Option<usize> {
        self.press?.control
    }

    pub fn offset(&self, region: &'static str) -> f32 {
        self.offsets.get(region).copied().unwrap_or(0.0)
    }

    /// The scene that `describe` gives, once focus and scrolling have followed it to its layer.
    pub fn settle<M>(&mut self, describe: impl Fn(&Input) -> Scene<M>) -> Scene<M> {
        loop {
            let scene = describe(self);
            if self.layer == scene.layer {
                return scene;
            }
            (self.layer, self.focus, self.press) = (scene.layer, None, None);
            self.offsets.remove(scene.layer);
        }
    }

    pub fn handle<M: Message>(&mut self, event: Event, scene: &Scene<M>) -> Option<M> {
        match event {
            Event::Move(at) => self.moved(at, scene),
            Event::Press { at, .. } if self.is_stray(at, scene) => None,
            Event::Press { at, touch } => {
                self.focus = None;
                self.pointer = (!touch).then_some(at);
                let region = scene.regions.iter().rposition(|region| region.rect.contains(at));
                let region = region.map(|index| (index, scene.regions[index].offset));
                let is_undecided = touch && region.is_some();
                self.press = Some(Press {
                    from: at,
                    touch,
                    control: scene.control_at(at),
                    region,
                    is_undecided,
                });
                self.moved(at, scene)
            }
            Event::Release(to) => {
                let Press { from, touch, control, .. } = self.press.take()?;
                let Control { label, behaviour, .. } = scene.controls.get(control?)?;
                self.last_click = Some(Click {
                    at: to,
                    time: self.now,
                    layer: scene.layer,
                    label: label.clone(),
                });
                match behaviour {
                    Behaviour::Surface(respond) => respond(Gesture::Stroke { from, to, touch }),
                    Behaviour::Button(message) => {
                        message.clone().filter(|_| scene.control_at(to) == control)
                    }
                }
            }
            Event::Wheel(distance) => {
                let at = self.pointer?;
                let index = scene.regions.iter().rposition(|region| region.rect.contains(at))?;
                self.scroll(scene, index, scene.regions[index].offset - distance);
                None
            }
            Event::Key(chord) => self.key(chord, chord.key, scene),
            Event::MovedKey { chord, place } => self.key(chord, place, scene),
            Event::Char(character) => match &scene.typing {
                Some(typed) if self.focus.is_none() || character != ' ' => {
                    self.focus = None;
                    Some(typed(Edit::Insert(character.into())))
                }
                None if character == '?' => self.key(Key::F1.into(), Key::F1, scene),
                _ => None,
            },
            Event::Paste(text) => scene.typing.as_ref().map(|typed| typed(Edit::Insert(text))),
            // These answer requests, and have nothing to do with the scene.
            Event::Entered(_)
            | Event::Cancelled
            | Event::File { .. }
            | Event::Weights(_)
            | Event::Chosen(_)
            | Event::Database(_)
            | Event::Address(_)
            | Event::Outside
            | Event::Leaving => None,
        }
    }

    /// Whether a press is the second half of a double click, whose first has put something else here.
    fn is_stray<M: Message>(&self, at: Vec2, scene: &Scene<M>) -> bool {
        let label = scene.control_at(at).map(|index| &scene.controls[index].label);
        self.last_click.as_ref().is_some_and(|click| {
            let is_double =
                self.now < click.time + DOUBLE_CLICK && at.distance(click.at) < DOUBLE_CLICK_REACH;
            is_double && (click.layer, Some(&click.label)) != (scene.layer, label)
        })
    }

    fn moved<M: Message>(&mut self, at: Vec2, scene: &Scene<M>) -> Option<M> {
        if self.press.is_none_or(|press| !press.touch) {
            self.pointer = Some(at);
        }
        let press = self.press.as_mut()?;
        let moved = (at - press.from).abs();
        press.is_undecided &= moved.x <= SLOP.max(moved.y);
        let control = press.control.and_then(|index| scene.controls.get(index));
        if let Some(Behaviour::Surface(respond)) = control.map(|control| &control.behaviour)
            && !press.is_undecided
            && let Some(message) = respond(Gesture::Drag(at))
        {
            return Some(message);
        }
        let (index, start) = press.region?;
        let distance = at.y - press.from.y;
        if distance.abs() > SLOP && scene.regions.get(index)?.limit > 0.0 {
            press.control = None;
            self.scroll(scene, index, start - distance);
        }
        None
    }

    fn scroll<M: Message>(&mut self, scene: &Scene<M>, index: usize, offset: f32) {
        let region = &scene.regions[index];
        self.offsets.insert(region.name, offset.clamp(0.0, region.limit));
    }

    /// `place` is the key that a US keyboard has where this one is.
    fn key<M: Message>(&mut self, chord: Chord, place: Key, scene: &Scene<M>) -> Option<M> {
        // A browser reports the question mark as the key that it is on.
        let chord = if chord == Chord::shift(Key::Slash) { Key::F1.into() } else { chord };
        let focused = self.focus.and_then(|index| scene.controls.get(index));
        if let (Some(control), Key::Enter | Key::Space) = (focused, chord.key) {
            return control.message().cloned();
        }
        if let (Some(typed), Some(edit)) = (&scene.typing, Edit::for_key(chord)) {
            self.focus = None;
            return Some(typed(edit));
        }
        let bound = |chord| scene.bindings.iter().find(|(bound, _)| *bound == chord);
        if let Some((_, message)) =
            bound(Chord { key: place, by_place: true, ..chord }).or(bound(chord))
        {
            self.focus = None;
            return Some(message.clone());
        }
        match chord.key {
            Key::Tab => self.cycle(scene, chord.shift),
            Key::Left => self.steer(scene, Vec2::NEG_X),
            Key::Right => self.steer(scene, Vec2::X),
            Key::Up => self.steer(scene, Vec2::NEG_Y),
            Key::Down => self.steer(scene, Vec2::Y),
            Key::PageUp => self.page(scene, -0.8),
            Key::PageDown => self.page(scene, 0.8),
            _ => {}
        }
        None
    }

    fn page<M: Message>(&mut self, scene: &Scene<M>, pages: f32) {
        if let Some(index) = scene.regions.iter().rposition(|region| region.limit > 0.0) {
            let region = &scene.regions[index];
            self.scroll(scene, index, region.offset + pages * region.rect.h);
        }
    }

    fn cycle<M: Message>(&mut self, scene: &Scene<M>, backwards: bool) {
        let count = scene.controls.len();
        let start = self.focus.unwrap_or(if backwards { 0 } else { count.saturating_sub(1) });
        let mut order =
            (1..=count).map(|step| (start + if backwards { count - step } else { step }) % count);
        if let Some(index) = order.find(|&index| scene.controls[index].message().is_some()) {
            self.focus_on(scene, index);
        }
    }

    /// Moves the focus to the nearest button in a direction, or scrolls if there is none.
    fn steer<M: Message>(&mut self, scene: &Scene<M>, direction: Vec2) {
        let Some(from) = self.focus.and_then(|index| scene.controls.get(index)) else {
            return self.cycle(scene, false);
        };
        let buttons =
            scene.controls.iter().enumerate().filter(|(_, control)| control.message().is_some());
        let ahead = buttons.filter_map(|(index, control)| {
            let step = control.rect.center() - from.rect.center();
            let gap = (step.abs() - (control.rect.size() + from.rect.size()) / 2.0).max(Vec2::ZERO);
            let (along, aside) = (step.dot(direction), gap.dot(direction.perp().abs()));
            let beyond = along >= from.rect.size().dot(direction.abs()) / 2.0;
            beyond.then_some((index, along + 4.0 * aside))
        });
        match ahead.min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((index, _)) => self.focus_on(scene, index),
            None => self.page(scene, 0.2 * direction.y),
        }
    }

    fn focus_on<M: Message>(&mut self, scene: &Scene<M>, index: usize) {
        self.focus = Some(index);
        let control = &scene.controls[index];
        if let Some(index) = control.region {
            let region = &scene.regions[index];
            let above = (region.rect.y + 8.0 - control.rect.y).max(0.0);
            let below = (control.rect.bottom() + 8.0 - region.rect.bottom()).max(0.0);
            self.scroll(scene, index, region.offset + below - above);
        }
    }
}
