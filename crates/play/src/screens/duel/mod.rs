//! A game of gomoku against the computer or a friend.

mod clocks;
mod controller;
mod dialogs;
mod guide;
mod opponent;
mod save;
mod status;
mod terms;
mod thinker;
mod view;

use std::time::Duration;

use crate::common::{Context, Pace, Screen, Settings, Transition};
use crate::strings::Language;
use controller::{Command, Ui};
pub use controller::{Duel, Wishes};

impl Screen for Duel {
    type Command = Command;

    const NAME: &str = "gomoku";

    fn title(&self, say: Language) -> String {
        say.gomoku().into()
    }

    fn view(&self, ui: &mut Ui, settings: Settings) {
        view::view(self, ui, settings);
        if let Some(dialog) = self.dialog {
            dialogs::view(self, dialog, ui, settings);
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Transition {
        self.carry_out(command, cx);
        Transition::Stay
    }

    fn tick(&mut self, cx: &mut Context, deadline: Duration) -> (Pace, Transition) {
        (self.advance(cx, deadline), Transition::Stay)
    }

    fn close(&mut self) {
        self.dialog = None;
    }

    fn leave(&mut self) {
        self.stop_for_now();
    }
}
