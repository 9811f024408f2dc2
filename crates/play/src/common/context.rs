//! The services that a screen may use: the clock, the saves, sound, and remarks to the user.

use std::time::Duration;

use board2048::Ai;

use super::Settings;
use super::store::{Saved, Store};
use super::tile_ai::TileAi;
use crate::platform::{Host, Services, Sound};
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
    /// The time at the start of this frame.
    pub now: Duration,
    /// A passing remark, and when it was made.
    pub toast: Option<(String, Duration)>,
    pub notices: Vec<Notice>,
    pub tile_ai: TileAi,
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
            toast: None,
            notices: Vec::new(),
            tile_ai: TileAi::default(),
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

    /// The 2048 AI, unless a browser is still fetching its weights.
    pub fn tile_ai(&mut self) -> Option<&Ai> {
        self.tile_ai.get(&mut *self.host)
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
