//! What the shell asks of a screen.

use std::time::Duration;

use super::{Context, Pace, Route, Settings, Transition};
use crate::strings::Language;
use crate::ui::{Message, Ui};

/// Marks a screen's own type of command, so that a widget can be given one as it is.
pub trait ScreenCommand: Clone + 'static {}

/// What a screen's widget sends: a command for the screen, or a transition that needs no work of it.
#[derive(Clone, Debug)]
pub enum Signal<C> {
    Command(C),
    Transition(Transition),
}

impl<C: ScreenCommand> From<C> for Signal<C> {
    fn from(command: C) -> Self {
        Self::Command(command)
    }
}

impl<C> From<Transition> for Signal<C> {
    fn from(transition: Transition) -> Self {
        Self::Transition(transition)
    }
}

impl<C: ScreenCommand> Message for Signal<C> {
    fn close() -> Self {
        Transition::Close.into()
    }
}

/// The frame of a screen whose commands are `C`.
pub type ScreenUi<'a, C> = Ui<'a, Signal<C>>;

pub trait Screen {
    type Command: ScreenCommand;

    /// The name of its layer in a scene.
    const NAME: &str;

    /// The words in the top bar.
    fn title(&self, say: Language) -> String;

    /// Describes the screen below the top bar, and then any dialog of its own.
    fn view(&self, ui: &mut ScreenUi<Self::Command>, settings: Settings);

    /// Carries out a command, and says what should happen next.
    fn update(&mut self, command: Self::Command, cx: &mut Context) -> Transition;

    /// Lets time pass, and searches until `deadline`.
    fn tick(&mut self, cx: &mut Context, deadline: Duration) -> (Pace, Transition);

    /// Takes the answer to its [`Transition::Ask`]. `None` means that the user cancelled.
    fn answer(&mut self, _text: Option<String>, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Closes its dialog.
    fn close(&mut self) {}

    /// Stops whatever must not go on while another screen is in front.
    fn leave(&mut self) {}

    /// What the back button does, if there is one.
    fn back(&self) -> Option<Signal<Self::Command>> {
        Some(Transition::Go(Route::Home).into())
    }
}
