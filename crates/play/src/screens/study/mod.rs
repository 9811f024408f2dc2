//! The analysis board.

mod analysis;
mod chooser;
mod command;
mod consultant;
mod controller;
mod departure;
mod dialogs;
mod document;
mod editing;
mod explorer;
mod folio;
mod header;
mod intake;
mod mode;
mod move_list;
mod notes;
mod output;
mod proof;
mod review;
mod save;
mod setup;
mod sheet;
mod source;
mod tools;
mod view;
mod wording;

use std::time::Duration;

use crate::common::{Context, Pace, Screen, Settings, Signal, Transition};
use crate::strings::Language;
use command::{Command, Ui};
pub use controller::Study;
use mode::Mode;

impl Screen for Study {
    type Command = Command;

    const NAME: &str = "study";

    fn title(&self, say: Language) -> String {
        match self.mode {
            Mode::SettingUp(_) => say.set_up().into(),
            _ => say.analysis_board().into(),
        }
    }

    fn view(&self, ui: &mut Ui, settings: Settings) {
        view::view(self, ui, settings);
        dialogs::view(self, ui, settings);
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Transition {
        self.carry_out(command, cx)
    }

    fn tick(&mut self, cx: &mut Context, deadline: Duration) -> (Pace, Transition) {
        self.advance(cx, deadline)
    }

    fn answer(&mut self, text: Option<String>, cx: &mut Context) -> Transition {
        self.take_answer(text, cx);
        Transition::Stay
    }

    fn close(&mut self) {
        self.menu = None;
        self.document.close_dialog();
    }

    fn leave(&mut self) {
        self.analysis.restart();
    }

    fn back(&self) -> Option<Signal<Command>> {
        Some(if self.mode.shows_record() && !matches!(self.mode, Mode::Picking(_)) {
            Transition::Go(self.parent).into()
        } else {
            Command::Leave.into()
        })
    }
}
