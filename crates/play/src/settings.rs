//! The choices that apply everywhere.

use serde::{Deserialize, Serialize};

use crate::store::Saved;
use crate::strings::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shade {
    Light,
    Dark,
}

/// A language or theme of `None` follows the system.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: Option<Language>,
    pub theme: Option<Shade>,
    pub muted: bool,
    pub move_numbers: bool,
}

impl Settings {
    pub fn with_numbers_toggled(self) -> Self {
        Self { move_numbers: !self.move_numbers, ..self }
    }
}

impl Saved for Settings {
    const NAME: &str = "settings.json";
}
