//! A game as text for the clipboard.

use gomoku_core::{Colour, Format, Game, Record, format_moves};

/// A move list, or SGF if that alone would not give the position.
pub fn moves_text(game: &Game) -> String {
    if game.setup().is_empty() && game.first_to_move() == Colour::Black {
        format_moves(game.moves())
    } else {
        sgf(&Record::from_game(game))
    }
}

/// SGF holds all of a record, and is always UTF-8.
pub fn sgf(record: &Record) -> String {
    let written = record.write(Format::Sgf);
    written.map(|written| String::from_utf8_lossy(written.bytes()).into_owned()).unwrap_or_default()
}
