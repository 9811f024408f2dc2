//! Everything that a button or a key can ask for.

use gomoku_core::{Colour, Game};

use crate::gomoku::{duel, puzzles, study};
use crate::settings::Settings;
use crate::tiles::{self, replay};
use crate::ui::Edit;

/// The screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Tiles,
    Replay,
    Duel,
    Study,
    Puzzles,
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
    /// The browser's prompt was closed without an answer.
    Cancelled,
    /// A file from the browser.
    Received {
        name: String,
        bytes: Vec<u8>,
    },
    /// The 2048 AI's weights, from the browser.
    Weights(Vec<u8>),
    SaveNow,
    /// Opens the 2048 game's replay.
    Watch {
        review: bool,
    },
    /// Takes a gomoku game to the analysis board. `review` asks for one, and names the user's colours.
    Examine {
        game: Box<Game>,
        review: Option<Vec<Colour>>,
    },
    /// Plays on from a position, against the computer.
    PlayFrom(Box<Game>),
    Tiles(tiles::Command),
    Replay(replay::Command),
    Study(study::Command),
    Puzzles(puzzles::Command),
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

commands!(Tiles: tiles::Command, Replay: replay::Command, Duel: duel::Command, Study: study::Command, Puzzles: puzzles::Command);

impl Page {
    /// The name of its layer in a scene.
    pub fn name(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Tiles => "2048",
            Self::Replay => "replay",
            Self::Duel => "gomoku",
            Self::Study => "study",
            Self::Puzzles => "puzzles",
        }
    }
}
