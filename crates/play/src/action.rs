//! Everything that a button or a key can ask for.

use crate::gomoku::duel;
use crate::settings::Settings;
use crate::tiles;
use crate::ui::Edit;

/// The screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Tiles,
    Duel,
}

#[derive(Clone, Debug)]
pub enum Action {
    Go(Page),
    /// Closes the dialog in front.
    Close,
    ShowSettings,
    ShowKeys,
    ShowRules,
    Configure(Settings),
    Copy(String),
    /// Asks for the clipboard, which then comes as `Pasted`.
    Paste,
    Pasted(String),
    /// Types in the open prompt.
    Type(Edit),
    /// Answers the open prompt.
    Entered(String),
    /// A file from the browser.
    Received {
        name: String,
        bytes: Vec<u8>,
    },
    Tiles(tiles::Command),
    Duel(duel::Command),
}

macro_rules! commands {
    ($($variant:ident: $command:ty),* $(,)?) => {$(
        impl From<$command> for Action {
            fn from(command: $command) -> Self {
                Self::$variant(command)
            }
        }
    )*};
}

commands!(Tiles: tiles::Command, Duel: duel::Command);

impl Page {
    /// The name of its layer in a scene.
    pub fn name(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Tiles => "2048",
            Self::Duel => "gomoku",
        }
    }
}
