//! Where each event goes, and what the shell does for each transition.

use std::path::Path;
use std::time::Duration;

use super::engine_list::{self, Request};
use super::link::Link;
use super::overlays::{self, Asker, Dialog, OpenPrompt};
use super::shell::App;
use crate::common::{Prompt, Route, Signal, Transition};
use crate::platform::{Chord, Chosen, Event, Key};
use crate::ui::TEXT_LIMIT;

impl App {
    pub(super) fn handle(&mut self, event: Event) {
        let cx = &mut self.cx;
        match event {
            Event::Key(chord) | Event::MovedKey { chord, .. } if chord == Chord::ctrl(Key::V) => {
                self.read_clipboard()
            }
            Event::Paste(text) => self.take_paste(text),
            Event::Entered(text) => self.answer(Some(text)),
            Event::Cancelled => self.answer(None),
            Event::File { .. } if self.overlays.prompt.is_some() => {
                self.overlays.held_file = Some(event)
            }
            Event::File { name, bytes } => {
                if let Err(error) = self.router.open_file(&name, bytes, cx) {
                    cx.refuse(&error.context(name));
                }
            }
            Event::Chosen(chosen) if self.overlays.awaits_engine => self.take_engine(chosen),
            Event::Chosen(chosen) => self.router.study(cx).take_chosen(chosen, cx),
            Event::Database(bytes) => self.router.study(cx).restore_database(bytes.into(), cx),
            Event::Weights(bytes) => cx.tile_ai.receive(&bytes),
            Event::Address(query) => self.follow_address(&query),
            Event::Outside => cx.follow_system(),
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
            (Signal::Command(overlays::Command::Engines(request)), _) => {
                self.change_engines(request)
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
            Transition::Examine { record, review } => {
                router.go(Route::Study, cx);
                router.study(cx).examine(*record, review, cx);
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
            Transition::WinShown(game) => router.puzzles(cx).note_shown(*game),
            Transition::TilesReviewed => router.tiles(cx).note_help(),
            Transition::PlayTiles(game) => router.play_tiles(*game, cx),
            Transition::Train(game, mistake) => {
                router.go(Route::Trainer, cx);
                router.tiles(cx).note_help();
                match mistake {
                    Some(played) => router.trainer(cx).retry(&game, played),
                    None => router.trainer(cx).examine(&game),
                }
            }
            Transition::SolveTiles => cx.tile_ai.solves_on_request = true,
            Transition::FetchWeights => cx.tile_ai.fetch_again(),
            Transition::CopyLink(route, game, at) => {
                let address = cx.address();
                cx.copy(&Link::write(address, route, &game, at));
            }
            Transition::Open(text) => self.open_text(&text),
            Transition::Close => self.close_front(),
            Transition::ShowSettings => self.overlays.dialog = Some(Dialog::Settings),
            Transition::ShowKeys => self.overlays.dialog = Some(Dialog::Keys),
            Transition::ShowRules => self.overlays.dialog = Some(Dialog::Rules),
            Transition::ShowEngines => self.overlays.dialog = Some(Dialog::Engines),
            Transition::Ask(prompt) => {
                self.overlays.prompt = Some(OpenPrompt::new(prompt, Asker::Screen, cx));
            }
            Transition::Configure(settings) => cx.settings = settings,
            Transition::Copy(text) => cx.copy(&text),
            Transition::Paste if cx.in_browser() => {
                let prompt = Prompt::line(cx.say().paste_here(), "");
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
        let Some(prompt) = self.overlays.prompt.take() else { return };
        match (prompt.asker, text) {
            // A browser's box has no limit of its own.
            (Asker::Screen, Some(text)) if text.len() > TEXT_LIMIT => {
                self.overlays.prompt = Some(prompt.too_long(text, &mut self.cx));
            }
            (Asker::Screen, text) => {
                let transition = self.router.current(&mut self.cx).answer(text, &mut self.cx);
                self.follow(transition);
            }
            (Asker::Clipboard, Some(text)) => self.open_text(&text),
            (Asker::EngineList, Some(text)) => {
                engine_list::add(Path::new(text.trim().trim_matches('"')), &mut self.cx)
            }
            (Asker::Clipboard | Asker::EngineList, None) => {}
        }
        if let Some(file) = self.overlays.held_file.take() {
            self.handle(file);
        }
    }

    /// Goes where the browser's Back or Forward has led.
    fn follow_address(&mut self, query: &str) {
        self.answer(None);
        self.overlays.dialog = None;
        self.page.forget_route();
        self.router.go(Link::find(query).map_or(Route::Home, |link| link.route), &mut self.cx);
    }

    fn change_engines(&mut self, request: Request) {
        let cx = &mut self.cx;
        let say = cx.say();
        match request {
            Request::Remove(id) => cx.engines.programs.retain(|program| program.id != id),
            Request::Choose => {
                self.overlays.awaits_engine = cx.desktop().is_some_and(|desktop| {
                    desktop.choose_file(say.add_engine(), &desktop.working_folder(), None)
                });
                if !self.overlays.awaits_engine {
                    self.change_engines(Request::TypePath);
                }
            }
            Request::TypePath => {
                let prompt = Prompt::line(say.engine_path(), "");
                self.overlays.prompt = Some(OpenPrompt::new(prompt, Asker::EngineList, cx));
            }
        }
    }

    fn take_engine(&mut self, chosen: Chosen) {
        self.overlays.awaits_engine = false;
        match chosen {
            Chosen::Path(path) => engine_list::add(&path, &mut self.cx),
            Chosen::Unavailable => self.change_engines(Request::TypePath),
            Chosen::Cancelled => {}
        }
    }

    /// Pastes from the desktop's clipboard. A browser sends what is pasted by itself.
    fn read_clipboard(&mut self) {
        let Some(desktop) = self.cx.desktop() else { return };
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
