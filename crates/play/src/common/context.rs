//! The services that a screen may use: the clock, the saves, sound, and remarks to the user.

use std::time::Duration;

use anyhow::Context as _;
use board2048::{Ai, Rules};

use super::store::{Saved, Store};
use super::tile_ai::{Absence, TileAi};
use super::{Engines, ProgramId, Settings};
use crate::platform::{Desktop, Host, Program, Services, Sound};
use crate::strings::Language;
use crate::ui::theme::{DARK, LIGHT, Shade, Theme};

/// A reply waits this many milliseconds, so that it is seen as a move of its own.
pub const COURTESY: u64 = 350;

/// A message that stays until it is dismissed.
pub struct Notice {
    pub title: &'static str,
    pub text: String,
}

pub struct Context {
    pub host: Box<dyn Host>,
    pub store: Store,
    pub settings: Settings,
    pub engines: Engines,
    /// Whether one of the shell's dialogs is over the screen.
    pub is_covered: bool,
    /// The time at the start of this frame.
    pub now: Duration,
    /// A passing remark, and when it was made.
    pub toast: Option<(String, Duration)>,
    pub notices: Vec<Notice>,
    pub tile_ai: TileAi,
    system: (Language, Shade),
    last_sound: Option<Duration>,
}

fn system_preferences(host: &dyn Host) -> (Language, Shade) {
    (
        Language::of_locale(&host.locale()),
        if host.prefers_dark() { Shade::Dark } else { Shade::Light },
    )
}

impl Context {
    pub fn new(mut host: Box<dyn Host>) -> Self {
        let mut store = Store::default();
        let settings = store.load(&mut *host, Ok).unwrap_or_default();
        let engines = store.load(&mut *host, Engines::checked).unwrap_or_default();
        let system = system_preferences(&*host);
        let now = host.now();
        Self {
            host,
            store,
            settings,
            engines,
            is_covered: false,
            now,
            toast: None,
            notices: Vec::new(),
            tile_ai: TileAi::default(),
            system,
            last_sound: None,
        }
    }

    /// Takes up the system's language and theme as they are now.
    pub fn follow_system(&mut self) {
        self.system = system_preferences(&*self.host);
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

    pub fn notify(&mut self, title: &'static str, text: impl Into<String>) {
        self.notices.push(Notice { title, text: text.into() });
    }

    /// Says why something could not be opened.
    pub fn refuse(&mut self, error: &anyhow::Error) {
        self.notify(self.say().cannot_open(), format!("{error:#}"));
    }

    pub fn copy(&mut self, text: &str) {
        self.host.copy(text);
        self.toast(self.say().copied());
    }

    pub fn in_browser(&mut self) -> bool {
        matches!(self.host.services(), Services::Browser(_))
    }

    pub fn tile_ai(&mut self, rules: Rules, deadline: Duration) -> Result<Ai, Absence> {
        self.tile_ai.get(rules, &mut *self.host, deadline)
    }

    /// The page's address, in a browser.
    pub fn address(&mut self) -> Option<String> {
        match self.host.services() {
            Services::Browser(browser) => Some(browser.address()),
            Services::Desktop(_) => None,
        }
    }

    pub fn desktop(&mut self) -> Option<&mut dyn Desktop> {
        match self.host.services() {
            Services::Desktop(desktop) => Some(desktop),
            Services::Browser(_) => None,
        }
    }

    /// Runs one of the engines that the user has added.
    pub fn launch(&mut self, id: ProgramId) -> anyhow::Result<Box<dyn Program>> {
        let gone = self.say().engine_removed();
        let path = self.engines.program(id).context(gone)?.path.clone();
        self.desktop().context(gone)?.launch(&path).with_context(|| path.display().to_string())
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
