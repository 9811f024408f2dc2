//! What every screen's controller shares, and what the shell asks of a screen.

use std::time::Duration;

use crate::action::{Action, Page};
use crate::platform::{Host, Services, Sound};
use crate::settings::{Settings, Shade};
use crate::store::{Saved, Store};
use crate::strings::Language;
use crate::theme::{DARK, LIGHT, Theme};
use crate::ui::{Editor, Ui};

/// How soon the next frame is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    Idle,
    Animating,
    Searching,
}

impl Pace {
    pub fn animating(moving: bool) -> Self {
        if moving { Self::Animating } else { Self::Idle }
    }
}

pub trait Screen {
    /// The words in the top bar.
    fn title(&self, say: Language) -> String;
    /// Describes the screen below the top bar, and then any dialog of its own.
    fn view(&self, ui: &mut Ui, settings: Settings);
    /// Lets time pass, and searches until `deadline`.
    fn tick(&mut self, cx: &mut Context, deadline: Duration) -> Pace;
    /// Closes its dialog.
    fn close(&mut self) {}
    /// What the back button does.
    fn back(&self) -> Action {
        Action::Go(Page::Home)
    }
}

/// A request for text.
pub struct Prompt {
    pub title: &'static str,
    pub editor: Editor,
    /// The lines shown. With one, Enter accepts.
    pub rows: usize,
    pub then: fn(String) -> Action,
}

pub struct Context {
    pub host: Box<dyn Host>,
    pub store: Store,
    pub settings: Settings,
    /// The time at the start of this frame.
    pub now: Duration,
    pub page: Page,
    /// A passing remark, and when it was made.
    pub toast: Option<(String, Duration)>,
    /// Titles and messages that stay until they are dismissed.
    pub notices: Vec<(&'static str, String)>,
    pub prompt: Option<Prompt>,
    /// Positions on their way from a review to the puzzles.
    pub missed_wins: Vec<gomoku_core::Game>,
    system: (Language, Shade),
    last_sound: Option<Duration>,
}

impl Context {
    pub fn new(mut host: Box<dyn Host>) -> Self {
        let mut store = Store::default();
        let settings = store.load(&mut *host, Ok).unwrap_or_default();
        let system = (
            Language::of_locale(&host.locale()),
            if host.prefers_dark() { Shade::Dark } else { Shade::Light },
        );
        let now = host.now();
        Self {
            host,
            store,
            settings,
            now,
            page: Page::Home,
            toast: None,
            notices: Vec::new(),
            prompt: None,
            missed_wins: Vec::new(),
            system,
            last_sound: None,
        }
    }

    pub fn say(&self) -> Language {
        self.settings.language.unwrap_or(self.system.0)
    }

    pub fn theme(&self) -> &'static Theme {
        match self.settings.theme.unwrap_or(self.system.1) {
            Shade::Light => &LIGHT,
            Shade::Dark => &DARK,
        }
    }

    /// Whether less than `milliseconds` have passed since `start`.
    pub fn within(&self, start: Duration, milliseconds: u64) -> bool {
        self.now < start + Duration::from_millis(milliseconds)
    }

    /// Plays a sound, unless muted or this frame has had one.
    pub fn sound(&mut self, sound: Sound) {
        if !self.settings.muted && self.last_sound.replace(self.now) != Some(self.now) {
            self.host.play(sound);
        }
    }

    pub fn toast(&mut self, text: impl Into<String>) {
        self.toast = Some((text.into(), self.now));
    }

    /// Says why something could not be opened.
    pub fn refuse(&mut self, error: &anyhow::Error) {
        self.notices.push((self.say().cannot_open(), format!("{error:#}")));
    }

    pub fn copy(&mut self, text: &str) {
        self.host.copy(text);
        self.toast(self.say().copied());
    }

    pub fn in_browser(&mut self) -> bool {
        matches!(self.host.services(), Services::Browser(_))
    }

    /// Asks for text, and gives the answer to `then`.
    pub fn ask(
        &mut self,
        title: &'static str,
        text: &str,
        rows: usize,
        then: fn(String) -> Action,
    ) {
        let say = self.say();
        if let Services::Browser(browser) = self.host.services() {
            browser.ask_text(title, text, rows, [say.ok(), say.cancel()]);
        }
        self.prompt = Some(Prompt { title, editor: Editor::new(text), rows, then });
    }

    pub fn load<T: Saved, U>(&mut self, check: impl FnOnce(T) -> anyhow::Result<U>) -> Option<U> {
        self.store.load(&mut *self.host, check)
    }

    pub fn save(&mut self, content: &mut impl Saved) -> bool {
        self.store.save(&mut *self.host, content)
    }

    /// Repeats `step` until it has a result or `deadline` passes.
    pub fn work_for<T>(
        &self,
        deadline: Duration,
        mut step: impl FnMut() -> Option<T>,
    ) -> Option<T> {
        let mut result = None;
        self.work(deadline, |_| {
            result = step();
            result.is_some()
        });
        result
    }

    /// Repeats `step` until it returns true or `deadline` passes, and returns which it was.
    pub fn work(&self, deadline: Duration, mut step: impl FnMut(Duration) -> bool) -> bool {
        loop {
            let now = self.host.now();
            if step(now) {
                return true;
            }
            if now >= deadline {
                return false;
            }
        }
    }
}
