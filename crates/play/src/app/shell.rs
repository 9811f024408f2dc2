//! One frame after another: events in, a scene out, and saves in between.

use std::time::Duration;

use macroquad::math::Vec2;

use super::mounted::ShellScene;
use super::options::Options;
use super::overlays::{Overlays, TOAST};
use super::page::Page;
use super::router::Router;
use crate::common::{Context, Pace, Transition};
use crate::platform::{Event, Host};
use crate::ui::theme::Theme;
use crate::ui::{Input, Scene, Ui};

pub struct App {
    pub(super) cx: Context,
    pub(super) router: Router,
    pub(super) overlays: Overlays,
    pub(super) page: Page,
    pub(super) input: Input,
    pub(super) scene: ShellScene,
    pub(super) size: Vec2,
    pub(super) pace: Pace,
    pub(super) unsaved: bool,
    pub(super) next_save: Duration,
    /// Whether closing has been refused once.
    pub(super) warned: bool,
}

impl App {
    pub fn new(host: Box<dyn Host>, options: &Options) -> anyhow::Result<Self> {
        let mut cx = Context::new(host);
        Ok(Self {
            router: Router::new(options, &mut cx)?,
            cx,
            overlays: Overlays::default(),
            page: Page::default(),
            input: Input::default(),
            scene: Scene::default(),
            size: Vec2::ZERO,
            pace: Pace::Animating,
            unsaved: true,
            next_save: Duration::ZERO,
            warned: false,
        })
    }

    pub fn now(&self) -> Duration {
        self.cx.host.now()
    }

    pub fn name(&self) -> &'static str {
        self.cx.say().app_name()
    }

    pub fn theme(&self) -> &'static Theme {
        self.cx.theme()
    }

    pub fn scene(&self) -> &ShellScene {
        &self.scene
    }

    pub fn is_searching(&self) -> bool {
        self.pace == Pace::Searching
    }

    pub fn points_at_button(&self) -> bool {
        let control = self.input.pointer.and_then(|at| self.scene.control_at(at));
        control.is_some_and(|index| self.scene.controls[index].message().is_some())
    }

    /// Handles `events`, searches for up to `budget`, and describes the frame. Returns whether
    /// another frame is wanted soon.
    pub fn frame(&mut self, size: Vec2, mut events: Vec<Event>, budget: Duration) -> bool {
        self.cx.now = self.now();
        self.input.now = self.cx.now;
        events.extend(self.cx.host.events());
        let stirred = std::mem::replace(&mut self.size, size) != size || !events.is_empty();
        for event in events {
            self.handle(event);
        }

        self.cx.is_covered = self.overlays.cover_screen(&self.cx) || self.overlays.prompt.is_some();
        let deadline = self.now() + budget;
        let (pace, transition) = self.router.current(&mut self.cx).tick(&mut self.cx, deadline);
        self.unsaved |= !matches!(transition, Transition::Stay);
        self.follow(transition);
        let title = self.router.current(&mut self.cx).title(self.cx.say());
        self.page.show(self.router.route(), &title, &mut self.cx);
        let changed = std::mem::replace(&mut self.pace, pace).max(pace) != Pace::Idle;
        self.unsaved |= changed;

        // Saving can bring in another window's changes.
        let saving = self.unsaved && self.cx.now >= self.next_save;
        if saving {
            self.save();
        }
        let toasting = self.age_toast();
        let troubled = self.report_troubles();
        let lively = stirred || changed || toasting || troubled;
        if lively || saving {
            self.describe();
        }
        lively || self.unsaved || self.overlays.awaits_engine
    }

    pub(super) fn describe(&mut self) {
        let screen = self.router.current(&mut self.cx);
        let (cx, size) = (&self.cx, self.size);
        self.scene = self.input.settle(|input| {
            let ui = Ui::new(cx.theme(), cx.say(), size, cx.now, input);
            let mut ui = ui.over(screen.picture(size, input, cx));
            self.overlays.view(&mut ui, cx);
            ui.finish()
        });
    }

    /// Drops a toast that has had its time. Returns whether there was one.
    fn age_toast(&mut self) -> bool {
        let Some(&(_, made)) = self.cx.toast.as_ref() else { return false };
        if !self.cx.within(made, TOAST.into()) {
            self.cx.toast = None;
        }
        true
    }
}
