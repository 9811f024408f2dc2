//! What a screen can ask the shell to do next.

use std::fmt;

use gomoku_core::{Colour, Game, Record};

use super::Settings;

/// A place in the program. It prints as the first word of the page's query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Tiles,
    /// The 2048 game played back, and with `review` judged by the AI.
    Replay {
        review: bool,
    },
    /// The 2048 trainer.
    Trainer,
    Duel,
    Study,
    Puzzles,
}

impl Route {
    pub const ALL: [Self; 8] = [
        Self::Home,
        Self::Tiles,
        Self::Replay { review: false },
        Self::Replay { review: true },
        Self::Trainer,
        Self::Duel,
        Self::Study,
        Self::Puzzles,
    ];

    /// Whether it is one of the screens of 2048.
    pub fn shows_tiles(self) -> bool {
        matches!(self, Self::Tiles | Self::Replay { .. } | Self::Trainer)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Home => "",
            Self::Tiles => "2048",
            Self::Replay { review: false } => "replay",
            Self::Replay { review: true } => "review",
            Self::Trainer => "trainer",
            Self::Duel => "gomoku",
            Self::Study => "analysis",
            Self::Puzzles => "puzzles",
        })
    }
}

/// A request for text. Its answer comes to [`Screen::answer`](super::Screen::answer).
#[derive(Clone, Debug)]
pub struct Prompt {
    pub title: String,
    /// The text to begin with.
    pub text: String,
    /// The lines shown. With one, Enter accepts.
    pub rows: usize,
}

impl Prompt {
    /// A box of one line.
    pub fn line(title: &str, text: &str) -> Self {
        Self { title: title.to_owned(), text: text.to_owned(), rows: 1 }
    }
}

#[derive(Clone, Debug)]
#[must_use]
pub enum Transition {
    Stay,
    Go(Route),
    /// Goes to the analysis board with a game. `review` asks for one, and names the user's colours.
    Examine {
        record: Box<Record>,
        review: Option<Vec<Colour>>,
    },
    /// Goes to a game against the computer that starts from this position.
    PlayFrom(Box<Game>),
    /// Adds positions in which a win was missed to the puzzles, and goes there.
    Practise(Vec<Game>),
    /// Adds such positions to the puzzles, and stays.
    KeepForPractice(Vec<Game>),
    /// Notes that the user has been shown the win in this position, in case it is a puzzle.
    WinShown(Box<Game>),
    /// Notes that the AI has reviewed the 2048 game, which can then set no best score.
    TilesReviewed,
    /// Goes to 2048, and plays on in this game.
    PlayTiles(Box<board2048::Game>),
    /// Goes to the trainer with the position of this game, or with a move that was a mistake in it.
    Train(Box<board2048::Game>, Option<board2048::Direction>),
    /// Has 3×3 boards solved exactly from now on.
    SolveTiles,
    /// Tries again to fetch the 2048 AI's weights.
    FetchWeights,
    /// Copies a link that opens this game on that screen, after so many of its actions.
    CopyLink(Route, Box<Game>, usize),
    /// Opens text as if it had been pasted.
    Open(String),
    /// Closes the dialog in front.
    Close,
    ShowSettings,
    ShowKeys,
    ShowRules,
    ShowEngines,
    Ask(Prompt),
    Configure(Settings),
    Copy(String),
    /// Opens what is on the clipboard.
    Paste,
}
