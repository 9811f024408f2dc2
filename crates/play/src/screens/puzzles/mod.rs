//! "Find the forced win".

mod controller;
mod save;
mod view;

use std::time::Duration;

use crate::common::{Context, Pace, Screen, Settings, Transition};
use crate::strings::Language;
pub use controller::Puzzles;
use controller::{Command, Ui};

impl Screen for Puzzles {
    type Command = Command;

    const NAME: &str = "puzzles";

    fn title(&self, say: Language) -> String {
        say.puzzles().into()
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
}
