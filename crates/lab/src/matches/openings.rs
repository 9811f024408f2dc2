//! The openings file: one move list a line.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gomoku_core::{Game, Move, Point, Rules, parse_moves};

const MAX_BYTES: usize = 16 << 20;

/// Reads every opening, and checks that play can go on from it under `rules`.
pub fn read(path: &Path, rules: Rules) -> Result<Vec<Vec<Point>>> {
    let bytes = crate::files::read(path, MAX_BYTES)?;
    parse(&decode(&bytes), rules)
}

/// Moves are ASCII, so only a comment can be damaged by a wrong guess.
fn decode(bytes: &[u8]) -> String {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into(),
    }
}

fn parse(text: &str, rules: Rules) -> Result<Vec<Vec<Point>>> {
    let mut openings = Vec::new();
    for (index, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        let line = line.split_once('#').map_or(line, |(moves, _)| moves).trim();
        if !line.is_empty() {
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
        let plain = parse("h8i9\ng7\n", Rules::freestyle()).unwrap();
        assert_eq!(plain.iter().map(Vec::len).collect::<Vec<_>>(), [2, 1]);
        let text = "\u{feff}# balanced\r\n\r\nH8 I9 # one\r  g7";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &utf16] {
            assert_eq!(parse(&decode(bytes), Rules::freestyle()).unwrap(), plain);
        }
    }

    #[test]
    fn a_bad_opening_is_named_by_its_line() {
        for bad in ["h8h8", "h8t20", "h8x", "h8h9i8i9j8j9k8k9l8"] {
            let error = parse(&format!("h8\r\n\r\n{bad}"), Rules::freestyle()).unwrap_err();
            assert_eq!(error.to_string(), "line 3", "{bad}");
        }
        assert!(parse("# nothing\n", Rules::freestyle()).is_err());
    }
}
