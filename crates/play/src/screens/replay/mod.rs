//! A 2048 game played back, with the AI's review of it.

mod controller;
mod view;

use std::time::Duration;

use crate::common::{Context, Pace, Screen, Settings, Transition};
use crate::common::{Route, Signal};
use crate::strings::Language;
pub use controller::Replay;
use controller::{Command, Ui};

impl Screen for Replay {
    type Command = Command;

    const NAME: &str = "replay";

    fn title(&self, say: Language) -> String {
        say.replay().into()
    }

    fn view(&self, ui: &mut Ui, _: Settings) {
        view::view(self, ui);
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Transition {
        self.carry_out(command, cx)
    }

    fn tick(&mut self, cx: &mut Context, deadline: Duration) -> (Pace, Transition) {
        let transition = self.start_review(cx, deadline);
        (self.advance(cx, deadline), transition)
    }

    fn back(&self) -> Option<Signal<Command>> {
        Some(Transition::Go(Route::Tiles).into())
    }
}
