//! Turns events into messages by looking them up in the scene, and keeps focus and scrolling.

use std::collections::HashMap;

use macroquad::math::Vec2;

use super::Edit;
use super::scene::{Behaviour, Gesture, Message, Scene};
use crate::platform::{Chord, Event, Key};

/// How far a press moves before it is a drag.
pub const SLOP: f32 = 10.0;

#[derive(Clone, Copy)]
struct Press {
    from: Vec2,
    touch: bool,
    control: Option<usize>,
    /// The region that a drag scrolls, and its offset at the start.
    region: Option<(usize, f32)>,
}

#[derive(Default)]
pub struct Input {
    /// The layer in front when the scene was last described.
    pub layer: &'static str,
    /// Where a mouse is. A finger does not hover.
    pub pointer: Option<Vec2>,
    pub focus: Option<usize>,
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
            Event::Press { at, touch } => {
                self.focus = None;
                self.pointer = (!touch).then_some(at);
                let region = scene.regions.iter().rposition(|region| region.rect.contains(at));
                let region = region.map(|index| (index, scene.regions[index].offset));
                self.press = Some(Press { from: at, touch, control: scene.control_at(at), region });
                self.moved(at, scene)
            }
            Event::Release(to) => {
                let Press { from, touch, control, .. } = self.press.take()?;
                match &scene.controls.get(control?)?.behaviour {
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
            Event::Key(chord) => self.key(chord, scene),
            Event::Char(character) => match &scene.typing {
                Some(typed) if self.focus.is_none() || character != ' ' => {
                    self.focus = None;
                    Some(typed(Edit::Insert(character.into())))
                }
                None if character == '?' => self.key(Key::F1.into(), scene),
                _ => None,
            },
            Event::Paste(text) => scene.typing.as_ref().map(|typed| typed(Edit::Insert(text))),
            // These answer requests, and have nothing to do with the scene.
            Event::Entered(_)
            | Event::Cancelled
            | Event::File { .. }
            | Event::Weights(_)
            | Event::Leaving => None,
        }
    }

    fn moved<M: Message>(&mut self, at: Vec2, scene: &Scene<M>) -> Option<M> {
        if self.press.is_none_or(|press| !press.touch) {
            self.pointer = Some(at);
        }
        let press = self.press.as_mut()?;
        let control = press.control.and_then(|index| scene.controls.get(index));
        if let Some(Behaviour::Surface(respond)) = control.map(|control| &control.behaviour)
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

    fn key<M: Message>(&mut self, chord: Chord, scene: &Scene<M>) -> Option<M> {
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
        if let Some((_, message)) = scene.bindings.iter().find(|(bound, _)| *bound == chord) {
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
