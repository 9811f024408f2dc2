//! The openings file: one move list a line.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gomoku_core::{Game, Move, Point, Rules, parse_moves};

use crate::{files, text};

/// As many as the longest match can use.
pub const MAX_OPENINGS: usize = super::result::MAX_GAMES / 2;

pub fn read(path: &Path, rules: Rules) -> Result<Vec<Vec<Point>>> {
    files::load(path, files::MAX_TEXT_BYTES, |bytes| parse(bytes, rules))
}

/// Reads every opening, and checks that play can go on from it under `rules`.
pub fn parse(bytes: &[u8], rules: Rules) -> Result<Vec<Vec<Point>>> {
    let mut openings = Vec::new();
    for (index, line) in text::decode(bytes).lines().enumerate() {
        let line = line.split_once('#').map_or(line, |(moves, _)| moves).trim();
        if !line.is_empty() {
            ensure!(openings.len() < MAX_OPENINGS, "it holds more than {MAX_OPENINGS} openings");
            openings.push(opening(line, rules).with_context(|| format!("line {}", index + 1))?);
        }
    }
    ensure!(!openings.is_empty(), "it holds no opening");
    Ok(openings)
}

fn opening(line: &str, rules: Rules) -> Result<Vec<Point>> {
    let mut game = Game::new(rules);
    let mut points = Vec::new();
    for step in parse_moves(line)? {
        let Move::Place(point) = step else { bail!("the protocol has no pass") };
        game.play(point)?;
        ensure!(game.outcome().is_none(), "{point} ends the game");
        points.push(point);
    }
    ensure!(!points.is_empty(), "it holds no move");
    Ok(points)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_read_as_people_save_them() {
        let plain = parse(b"h8i9\ng7\n", Rules::freestyle()).unwrap();
        assert_eq!(plain.iter().map(Vec::len).collect::<Vec<_>>(), [2, 1]);
        let text = "\u{feff}# balanced\r\n\r\nH8 I9 # one\r  g7";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &utf16] {
            assert_eq!(parse(bytes, Rules::freestyle()).unwrap(), plain);
        }
    }

    #[test]
    fn a_bad_opening_is_named_by_its_line() {
        for bad in ["h8h8", "h8t20", "h8x", "h8h9i8i9j8j9k8k9l8"] {
            let error =
                parse(format!("h8\r\n\r\n{bad}").as_bytes(), Rules::freestyle()).unwrap_err();
            assert_eq!(error.to_string(), "line 3", "{bad}");
        }
        assert!(parse(b"# nothing\n", Rules::freestyle()).is_err());
    }
}
