//! The openings file: one opening a line, as a move list or as Gomocup's offsets.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gomoku_core::{Format, Game, Move, Point, ReadError, ReadOptions, Record, Rules};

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
        // A link has a # too, and a slash after it.
        let comment = line.match_indices('#').find(|&(start, _)| !line[start..].starts_with("#/"));
        let line = line[..comment.map_or(line.len(), |(start, _)| start)].trim();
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
    let is_offsets = line.contains(',') && !line.contains(char::is_alphabetic);
    let options = ReadOptions::default()
        .with_size(rules.size())
        .with_format(is_offsets.then_some(Format::Offsets));
    let record = match Record::read(line.as_bytes(), options) {
        Err(ReadError::Broken { reason, .. }) => bail!(reason),
        reading => reading?.into_record(),
    };
    for step in record.main_line().filter_map(|id| record.action(id)?.as_move()) {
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
    fn offsets_hex_pairs_and_links_are_openings_too() {
        let file = "0,0, 1,-1\r\n0,0,1,-1\n8899\nhttps://gomocalc.com/#/h8i9 # a link\n0,0";
        let openings = parse(file.as_bytes(), Rules::freestyle()).unwrap();
        let lists: Vec<_> = openings.into_iter().map(gomoku_core::format_moves).collect();
        assert_eq!(lists, ["h8i9", "h8i9", "h8i9", "h8i9", "h8"]);
    }

    #[test]
    fn a_bad_opening_is_named_by_its_line() {
        for bad in ["h8h8", "h8t20", "h8x", "h8 -- i9", "8,0, 1,1", "h8h9i8i9j8j9k8k9l8"] {
            let error =
                parse(format!("h8\r\n\r\n{bad}").as_bytes(), Rules::freestyle()).unwrap_err();
            assert_eq!(error.to_string(), "line 3", "{bad}");
        }
        assert!(parse(b"# nothing\n", Rules::freestyle()).is_err());
    }
}
