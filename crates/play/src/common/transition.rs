//! What a screen can ask the shell to do next.

use gomoku_core::{Colour, Game};

use super::Settings;

/// A place in the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Tiles,
    /// The 2048 game played back, and with `review` judged by the AI.
    Replay {
        review: bool,
    },
    Duel,
    Study,
    Puzzles,
}

/// A request for text. Its answer comes to [`Screen::answer`](super::Screen::answer).
#[derive(Clone, Debug)]
pub struct Prompt {
    pub title: &'static str,
    /// The text to begin with.
    pub text: String,
    /// The lines shown. With one, Enter accepts.
    pub rows: usize,
}

impl Prompt {
    /// An empty box of one line.
    pub fn line(title: &'static str) -> Self {
        Self { title, text: String::new(), rows: 1 }
    }
}

#[derive(Clone, Debug)]
#[must_use]
pub enum Transition {
    Stay,
    Go(Route),
    /// Goes to the analysis board with a game. `review` asks for one, and names the user's colours.
    Examine {
        game: Box<Game>,
        review: Option<Vec<Colour>>,
    },
    /// Goes to a game against the computer that starts from this position.
    PlayFrom(Box<Game>),
    /// Adds positions in which a win was missed to the puzzles, and goes there.
    Practise(Vec<Game>),
    /// Adds such positions to the puzzles, and stays.
    KeepForPractice(Vec<Game>),
    /// Closes the dialog in front.
    Close,
    ShowSettings,
    ShowKeys,
    ShowRules,
    Ask(Prompt),
    Configure(Settings),
    Copy(String),
    /// Opens what is on the clipboard.
    Paste,
}
