//! Input, in the order that it happened.

use std::fmt;
use std::path::PathBuf;

pub use macroquad::input::KeyCode as Key;
use macroquad::math::Vec2;

/// The keys that steer like the arrows: up, left, down and right.
pub const WASD: [Key; 4] = [Key::W, Key::A, Key::S, Key::D];

/// A key and the modifiers held with it. Command counts as Ctrl.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub ctrl: bool,
    pub shift: bool,
    /// Whether it is bound by where the key is on a US keyboard, and not by its character.
    pub by_place: bool,
}

impl Chord {
    pub const fn ctrl(key: Key) -> Self {
        Self { key, ctrl: true, shift: false, by_place: false }
    }

    pub const fn shift(key: Key) -> Self {
        Self { key, ctrl: false, shift: true, by_place: false }
    }

    pub const fn at(place: Key) -> Self {
        Self { key: place, ctrl: false, shift: false, by_place: true }
    }
}

impl From<Key> for Chord {
    fn from(key: Key) -> Self {
        Self { key, ctrl: false, shift: false, by_place: false }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.ctrl {
            f.write_str("Ctrl+")?;
        }
        if self.shift {
            f.write_str("Shift+")?;
        }
        f.write_str(match self.key {
            Key::Left => "←",
            Key::Right => "→",
            Key::Up => "↑",
            Key::Down => "↓",
            Key::Escape => "Esc",
            Key::Minus => "−",
            Key::Equal => "+",
            Key::F1 => "?",
            key => return write!(f, "{key:?}"),
        })
    }
}

/// How the system's file chooser was closed.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only a desktop has one"))]
pub enum Chosen {
    Path(PathBuf),
    Cancelled,
    /// The system turned out to have none.
    Unavailable,
}

/// Something that the user did. Positions are in layout units.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "some come only from a page"))]
pub enum Event {
    Move(Vec2),
    Press {
        at: Vec2,
        touch: bool,
    },
    Release(Vec2),
    /// The distance to scroll; positive shows what is above.
    Wheel(f32),
    Key(Chord),
    /// A key whose character is not the one that a US keyboard has in its `place`.
    MovedKey {
        chord: Chord,
        place: Key,
    },
    Char(char),
    Paste(String),
    /// The answer to [`Browser::ask_text`](super::host::Browser::ask_text).
    Entered(String),
    /// That box was closed without an answer.
    Cancelled,
    /// A file that was chosen in a browser or dropped on its page.
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// The answer to [`Browser::fetch_weights`](super::host::Browser::fetch_weights); empty if it failed.
    Weights(Vec<u8>),
    /// The answer to [`Desktop::choose_file`](super::host::Desktop::choose_file).
    Chosen(Chosen),
    /// The answer to [`Host::fetch_database`](super::host::Host::fetch_database); empty if there is none.
    Database(Vec<u8>),
    /// The browser has gone back or forward, to the page with this query.
    Address(String),
    /// The system's theme or language has changed, or another tab has saved.
    Outside,
    /// The page is being hidden or closed.
    Leaving,
}
