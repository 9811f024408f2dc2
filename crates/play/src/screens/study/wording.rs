//! A record's header in a few words.

use gomoku_core::{Colour, GameInfo};

use super::command::{Detail, Term};
use crate::strings::Language;

/// The two players, Black first, unless neither is named.
pub fn pairing(say: Language, info: &GameInfo) -> Option<String> {
    let name = |colour| match Detail::Name(colour).of(info).trim() {
        "" => say.colour(colour),
        name => name,
    };
    let is_named = !(info.black.trim().is_empty() && info.white.trim().is_empty());
    is_named.then(|| Colour::ALL.map(name).join(" – "))
}

/// The event and the date, as far as they are given.
pub fn occasion(info: &GameInfo) -> String {
    let given = [info.event.trim(), info.date.trim()].into_iter().filter(|text| !text.is_empty());
    given.collect::<Vec<_>>().join(" · ")
}

/// The result as a tournament table has it, or nothing if it is not known.
pub fn score(info: &GameInfo) -> &'static str {
    match info.result.as_ref().map(|result| result.winner) {
        Some(Some(Colour::Black)) => "1–0",
        Some(Some(Colour::White)) => "0–1",
        Some(None) => "½–½",
        None => "",
    }
}

/// The results to choose from, after the word for none.
pub fn results(say: Language, none: &'static str) -> [(Option<Option<Colour>>, &'static str); 4] {
    [
        (None, none),
        (Some(Some(Colour::Black)), "1–0"),
        (Some(None), say.draw()),
        (Some(Some(Colour::White)), "0–1"),
    ]
}

impl Detail {
    pub const ALL: [Self; 4] =
        [Self::Name(Colour::Black), Self::Name(Colour::White), Self::Event, Self::Date];

    pub fn title(self, say: Language) -> &'static str {
        match self {
            Self::Name(colour) => say.colour(colour),
            Self::Event => say.event(),
            Self::Date => say.date(),
        }
    }

    pub fn of(self, info: &GameInfo) -> &str {
        match self {
            Self::Name(Colour::Black) => &info.black,
            Self::Name(Colour::White) => &info.white,
            Self::Event => &info.event,
            Self::Date => &info.date,
        }
    }

    pub fn set(self, info: &mut GameInfo, text: String) {
        *match self {
            Self::Name(Colour::Black) => &mut info.black,
            Self::Name(Colour::White) => &mut info.white,
            Self::Event => &mut info.event,
            Self::Date => &mut info.date,
        } = text;
    }
}

impl Term {
    pub fn title(self, say: Language) -> &'static str {
        match self {
            Self::Player => say.either_player(),
            Self::Black => say.black(),
            Self::White => say.white(),
            Self::Event => say.event(),
            Self::Since => say.since(),
            Self::Until => say.until(),
        }
    }
}
