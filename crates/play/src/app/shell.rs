//! One frame after another: events in, a scene out, and saves in between.

use std::time::Duration;

use macroquad::math::Vec2;

use super::mounted::ShellScene;
use super::options::Options;
use super::overlays::{self, Asker, Dialog, OpenPrompt, Overlays, TOAST};
use super::router::Router;
use crate::common::store::Trouble;
use crate::common::{Context, Pace, Prompt, Route, Signal, Transition};
use crate::platform::{Chord, Event, Host, Key, Services};
use crate::ui::theme::Theme;
use crate::ui::{Input, Scene, Ui};

/// The least time between two saves. A slow save makes it longer.
const SAVE_INTERVAL: Duration = Duration::from_millis(250);

pub struct App {
    pub(super) cx: Context,
    pub(super) router: Router,
    overlays: Overlays,
    pub(super) input: Input,
    pub(super) scene: ShellScene,
    pub(super) size: Vec2,
    pub(super) pace: Pace,
    unsaved: bool,
    next_save: Duration,
    /// Whether closing has been refused once.
    warned: bool,
}

impl App {
    pub fn new(host: Box<dyn Host>, options: &Options) -> anyhow::Result<Self> {
        let mut cx = Context::new(host);
        Ok(Self {
            router: Router::new(options, &mut cx)?,
            cx,
            overlays: Overlays::default(),
            input: Input::default(),
            scene: Scene::default(),
            size: Vec2::ZERO,
            pace: Pace::Animating,
            unsaved: true,
            next_save: Duration::ZERO,
            warned: false,
        })
    }

    pub fn now(&self) -> Duration {
        self.cx.host.now()
    }

    pub fn theme(&self) -> &'static Theme {
        self.cx.theme()
    }

    pub fn scene(&self) -> &ShellScene {
        &self.scene
    }

    pub fn is_searching(&self) -> bool {
        self.pace == Pace::Searching
    }

    pub fn points_at_button(&self) -> bool {
        let control = self.input.pointer.and_then(|at| self.scene.control_at(at));
        control.is_some_and(|index| self.scene.controls[index].message().is_some())
    }

    /// Handles `events`, searches for up to `budget`, and describes the frame. Returns whether
    /// another frame is wanted soon.
    pub fn frame(&mut self, size: Vec2, mut events: Vec<Event>, budget: Duration) -> bool {
        self.cx.now = self.now();
        events.extend(self.cx.host.events());
        let stirred = std::mem::replace(&mut self.size, size) != size || !events.is_empty();
        for event in events {
            self.handle(event);
        }

        let deadline = self.now() + budget;
        let (pace, transition) = self.router.current(&mut self.cx).tick(&mut self.cx, deadline);
        self.follow(transition);
        let changed = std::mem::replace(&mut self.pace, pace).max(pace) != Pace::Idle;
        self.unsaved |= changed;

        // Saving can bring in another window's changes.
        let saving = self.unsaved && self.cx.now >= self.next_save;
        if saving {
            self.save();
        }
        let toasting = self.age_toast();
        let troubled = self.report_troubles();
        let lively = stirred || changed || toasting || troubled;
        if lively || saving {
            self.describe();
        }
        lively || self.unsaved
    }

    pub(super) fn describe(&mut self) {
        let screen = self.router.current(&mut self.cx);
        let (cx, size) = (&self.cx, self.size);
        self.scene = self.input.settle(|input| {
            let ui = Ui::new(cx.theme(), cx.say(), size, cx.now, input);
            let mut ui = ui.over(screen.picture(size, input, cx));
            self.overlays.view(&mut ui, cx);
            ui.finish()
        });
    }

    /// Drops a toast that has had its time. Returns whether there was one.
    fn age_toast(&mut self) -> bool {
        let Some(&(_, made)) = self.cx.toast.as_ref() else { return false };
        if !self.cx.within(made, TOAST.into()) {
            self.cx.toast = None;
        }
        true
    }
}

/// Events and transitions.
impl App {
    fn handle(&mut self, event: Event) {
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

/// Saving.
impl App {
    /// Saves, and says whether the window may close. Edits that could not be kept stop it once.
    pub fn may_close(&mut self) -> bool {
        if self.save() || std::mem::replace(&mut self.warned, true) {
            return true;
        }
        self.router.go(Route::Study, &mut self.cx);
        self.cx.notify(self.cx.say().unsaved_title(), self.cx.say().edits_in_danger());
        self.describe();
        false
    }

    /// Writes whatever has changed. Returns false if edits to a record could not be kept.
    pub(super) fn save(&mut self) -> bool {
        let (began, cx) = (self.now(), &mut self.cx);
        cx.store.save(&mut *cx.host, &mut cx.settings);
        let safe = self.router.save(cx);
        if let Services::Browser(browser) = cx.host.services() {
            browser.ask_before_leaving(!safe);
        }
        self.warned &= !safe;
        self.unsaved = false;
        self.next_save = began + SAVE_INTERVAL.max(10 * self.now().saturating_sub(began));
        safe
    }

    /// Tells the user what went wrong with the saves. Returns whether anything did.
    fn report_troubles(&mut self) -> bool {
        let say = self.cx.say();
        let troubles = std::mem::take(&mut self.cx.store.troubles);
        let any = !troubles.is_empty();
        for (name, trouble) in troubles {
            let text = match trouble {
                Trouble::SetAside { cause, kept } => say.set_aside(name, cause, kept),
                Trouble::Locked { cause } => say.locked(name, cause),
                Trouble::Unwritten { cause } => say.unwritten(name, cause),
                Trouble::Taken => say.other_windows_edits().into(),
            };
            self.cx.notify(say.save_trouble(), text);
        }
        any
    }
}
