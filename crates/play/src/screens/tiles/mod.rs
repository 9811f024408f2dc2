//! A game of 2048.

mod controller;
mod dialogs;
mod helper;
mod invitation;
mod save;
mod view;

use std::time::Duration;

use crate::common::{Context, Pace, Screen, Settings, Transition};
use crate::strings::Language;
pub use controller::Tiles;
use controller::{Command, Ui};

impl Screen for Tiles {
    type Command = Command;

    const NAME: &str = "2048";

    fn title(&self, _: Language) -> String {
        "2048".into()
    }

    fn view(&self, ui: &mut Ui, _: Settings) {
        view::view(self, ui);
        if let Some(dialog) = self.dialog {
            dialogs::view(self, dialog, ui);
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Transition {
        self.carry_out(command, cx);
        Transition::Stay
    }

    fn tick(&mut self, cx: &mut Context, deadline: Duration) -> (Pace, Transition) {
        (self.advance(cx, deadline), Transition::Stay)
    }

    fn answer(&mut self, text: Option<String>, cx: &mut Context) -> Transition {
        text.map_or(Transition::Stay, |text| self.enter_seed(text, cx))
    }

    fn close(&mut self) {
        self.dialog = None;
    }
}
