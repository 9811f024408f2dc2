//! A screen as the shell holds it, with its type of command hidden.

use std::time::Duration;

use macroquad::math::Vec2;

use super::{overlays, top_bar};
use crate::common::{Context, Pace, Screen, Signal, Transition};
use crate::platform::Event;
use crate::strings::Language;
use crate::ui::{Input, Scene, Ui};

/// A scene in which only the shell's own controls do anything.
pub type ShellScene = Scene<Signal<overlays::Command>>;

pub trait Mounted {
    /// What it looks like.
    fn picture(&self, size: Vec2, input: &Input, cx: &Context) -> ShellScene;
    /// Looks an event up in its scene, and carries out the command that it stands for, if any.
    fn respond(
        &mut self,
        event: Event,
        size: Vec2,
        input: &mut Input,
        cx: &mut Context,
    ) -> Option<Transition>;
    /// As [`Screen::tick`].
    fn tick(&mut self, cx: &mut Context, deadline: Duration) -> (Pace, Transition);
    /// As [`Screen::answer`].
    fn answer(&mut self, text: Option<String>, cx: &mut Context) -> Transition;
    /// As [`Screen::close`].
    fn close(&mut self);

    /// As [`Screen::leave`].
    fn leave(&mut self);

    /// As [`Screen::title`].
    fn title(&self, say: Language) -> String;
}

fn describe<S: Screen>(
    screen: &S,
    size: Vec2,
    input: &Input,
    cx: &Context,
) -> Scene<Signal<S::Command>> {
    let mut ui = Ui::new(cx.theme(), cx.say(), size, cx.now, input);
    ui.layer(S::NAME);
    top_bar::view(&mut ui, screen, cx.settings);
    screen.view(&mut ui, cx.settings);
    ui.finish()
}

impl<S: Screen> Mounted for S {
    fn picture(&self, size: Vec2, input: &Input, cx: &Context) -> ShellScene {
        describe(self, size, input, cx).map(|_| Transition::Stay.into())
    }

    fn respond(
        &mut self,
        event: Event,
        size: Vec2,
        input: &mut Input,
        cx: &mut Context,
    ) -> Option<Transition> {
        let scene = input.settle(|input| describe(self, size, input, cx));
        Some(match input.handle(event, &scene)? {
            Signal::Command(command) => self.update(command, cx),
            Signal::Transition(transition) => transition,
        })
    }

    fn tick(&mut self, cx: &mut Context, deadline: Duration) -> (Pace, Transition) {
        Screen::tick(self, cx, deadline)
    }

    fn answer(&mut self, text: Option<String>, cx: &mut Context) -> Transition {
        Screen::answer(self, text, cx)
    }

    fn close(&mut self) {
        Screen::close(self);
    }

    fn leave(&mut self) {
        Screen::leave(self);
    }

    fn title(&self, say: Language) -> String {
        Screen::title(self, say)
    }
}
