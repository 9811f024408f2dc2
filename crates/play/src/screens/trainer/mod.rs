//! The 2048 trainer: a position editor, drills from hard starts, and a notebook of mistakes.

mod controller;
mod drill;
mod editor;
mod grade;
mod notebook;
mod save;
mod view;

use std::time::Duration;

use crate::common::{Context, Pace, Route, Screen, Settings, Signal, Transition};
use crate::strings::Language;
pub use controller::Trainer;
use controller::{Command, Ui};

impl Screen for Trainer {
    type Command = Command;

    const NAME: &str = "trainer";

    fn title(&self, say: Language) -> String {
        say.trainer().into()
    }

    fn view(&self, ui: &mut Ui, _: Settings) {
        view::view(self, ui);
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Transition {
        self.carry_out(command, cx)
    }

    fn tick(&mut self, cx: &mut Context, deadline: Duration) -> (Pace, Transition) {
        (self.advance(cx, deadline), Transition::Stay)
    }

    fn answer(&mut self, text: Option<String>, cx: &mut Context) -> Transition {
        text.map_or(Transition::Stay, |text| self.take_typed(text, cx))
    }

    fn back(&self) -> Option<Signal<Command>> {
        Some(Transition::Go(Route::Tiles).into())
    }
}
