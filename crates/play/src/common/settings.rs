//! The choices that apply everywhere.

use serde::{Deserialize, Serialize};

use crate::common::store::Saved;
use crate::strings::Language;
use crate::ui::theme::Shade;

/// A language or theme of `None` follows the system.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: Option<Language>,
    pub theme: Option<Shade>,
    pub muted: bool,
    pub move_numbers: bool,
}

impl Saved for Settings {
    const NAME: &str = "settings.json";

    /// Each choice that was not changed here follows the other window.
    fn merge(&mut self, base: Option<Self>, theirs: Self) -> bool {
        fn pick<T: PartialEq>(ours: T, base: T, theirs: T) -> T {
            if ours == base { theirs } else { ours }
        }
        let base = base.unwrap_or_default();
        *self = Self {
            language: pick(self.language, base.language, theirs.language),
            theme: pick(self.theme, base.theme, theirs.theme),
            muted: pick(self.muted, base.muted, theirs.muted),
            move_numbers: pick(self.move_numbers, base.move_numbers, theirs.move_numbers),
        };
        true
    }
}
