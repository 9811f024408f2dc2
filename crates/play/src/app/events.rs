//! Where each event goes, and what the shell does for each transition.

use std::time::Duration;

use super::overlays::{self, Asker, Dialog, OpenPrompt};
use super::shell::App;
use crate::common::{Prompt, Route, Signal, Transition};
use crate::platform::{Chord, Event, Key, Services};

impl App {
    pub(super) fn handle(&mut self, event: Event) {
        let cx = &mut self.cx;
        match event {
            Event::Key(chord) if chord == Chord::ctrl(Key::V) => self.read_clipboard(),
            Event::Paste(text) => self.take_paste(text),
            Event::Entered(text) => self.answer(Some(text)),
            Event::Cancelled => self.answer(None),
            Event::File { name, bytes } => {
                match self.router.study(cx).open(name.clone(), &bytes, cx) {
                    Ok(()) => self.router.go(Route::Study, cx),
                    Err(error) => cx.refuse(&error.context(name)),
                }
            }
            Event::Weights(bytes) => {
                if !cx.tile_ai.receive(&bytes) {
                    cx.toast(cx.say().no_weights());
                }
            }
            Event::Leaving => self.next_save = Duration::ZERO,
            event => return self.pass_to_front(event),
        }
        self.unsaved = true;
    }

    /// Looks an event up in the scene that the one before it left.
    fn pass_to_front(&mut self, event: Event) {
        let transition = if self.overlays.cover_screen(&self.cx) {
            self.describe();
            self.input.handle(event, &self.scene).map(|signal| self.take_signal(signal))
        } else {
            let screen = self.router.current(&mut self.cx);
            screen.respond(event, self.size, &mut self.input, &mut self.cx)
        };
        if let Some(transition) = transition {
            self.unsaved = true;
            self.follow(transition);
        }
    }

    fn take_signal(&mut self, signal: Signal<overlays::Command>) -> Transition {
        match (signal, &mut self.overlays.prompt) {
            (Signal::Transition(transition), _) => return transition,
            (Signal::Command(overlays::Command::Type(edit)), Some(prompt)) => {
                prompt.edit(edit, &mut self.cx);
            }
            (Signal::Command(overlays::Command::Accept), Some(prompt)) => {
                let text = prompt.editor.text().to_owned();
                self.answer(Some(text));
            }
            (Signal::Command(_), None) => {}
        }
        Transition::Stay
    }

    pub(super) fn follow(&mut self, transition: Transition) {
        let (router, cx) = (&mut self.router, &mut self.cx);
        match transition {
            Transition::Stay => {}
            Transition::Go(route) => {
                router.go(route, cx);
                cx.toast = None;
            }
            Transition::Examine { game, review } => {
                router.go(Route::Study, cx);
                router.study(cx).examine(&game, review, cx);
            }
            Transition::PlayFrom(game) => {
                router.go(Route::Duel, cx);
                router.duel(cx).play_from(*game, cx);
            }
            Transition::Practise(games) => {
                router.go(Route::Puzzles, cx);
                router.puzzles(cx).collect(games);
                router.puzzles(cx).practise(cx);
            }
            Transition::KeepForPractice(games) => router.puzzles(cx).collect(games),
            Transition::Close => self.close_front(),
            Transition::ShowSettings => self.overlays.dialog = Some(Dialog::Settings),
            Transition::ShowKeys => self.overlays.dialog = Some(Dialog::Keys),
            Transition::ShowRules => self.overlays.dialog = Some(Dialog::Rules),
            Transition::Ask(prompt) => {
                self.overlays.prompt = Some(OpenPrompt::new(prompt, Asker::Screen, cx));
            }
            Transition::Configure(settings) => cx.settings = settings,
            Transition::Copy(text) => cx.copy(&text),
            Transition::Paste if cx.in_browser() => {
                let prompt = Prompt::line(cx.say().paste_here());
                self.overlays.prompt = Some(OpenPrompt::new(prompt, Asker::Clipboard, cx));
            }
            Transition::Paste => self.read_clipboard(),
        }
    }

    fn close_front(&mut self) {
        if !self.cx.notices.is_empty() {
            self.cx.notices.remove(0);
        } else if self.overlays.prompt.is_some() {
            self.answer(None);
        } else if self.overlays.dialog.take().is_none() {
            self.router.current(&mut self.cx).close();
        }
    }

    /// Closes the prompt, and gives its answer to whoever asked.
    fn answer(&mut self, text: Option<String>) {
        match (self.overlays.prompt.take().map(|prompt| prompt.asker), text) {
            (Some(Asker::Screen), text) => {
                self.router.current(&mut self.cx).answer(text, &mut self.cx);
            }
            (Some(Asker::Clipboard), Some(text)) => self.open_text(&text),
            (Some(Asker::Clipboard), None) | (None, _) => {}
        }
    }

    /// Pastes from the desktop's clipboard. A browser sends what is pasted by itself.
    fn read_clipboard(&mut self) {
        let Services::Desktop(desktop) = self.cx.host.services() else { return };
        match desktop.clipboard().filter(|text| !text.is_empty()) {
            Some(text) => self.take_paste(text),
            None => self.cx.toast(self.cx.say().clipboard_empty()),
        }
    }

    /// Types pasted text into the box that is open, or else opens it.
    fn take_paste(&mut self, text: String) {
        self.describe();
        if self.scene.typing.is_some() {
            self.pass_to_front(Event::Paste(text));
        } else {
            self.open_text(&text);
        }
    }

    fn open_text(&mut self, text: &str) {
        if self.overlays.dialog.is_none()
            && let Err(error) = self.router.paste(text, &mut self.cx)
        {
            self.cx.refuse(&error);
        }
    }
}
