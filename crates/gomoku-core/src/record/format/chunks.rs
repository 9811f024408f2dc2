//! Cuts a text into the parts that each hold one game.

use std::io::{self, BufRead, Read};

use super::Location;
use super::decoding::Text;

/// Where one game's text ends and the next one's begins.
#[derive(Clone, Copy)]
pub(super) enum Split {
    /// The file is one game.
    Never,
    /// After each of this ASCII character.
    After(u8),
    /// After the bracket that closes an SGF game.
    AfterTree,
    /// Before each line for which this holds, given the text of the game so far.
    Before(fn(game: &str, line: &str) -> bool),
}

pub(super) struct Chunks<'a> {
    pub(super) text: Text<'a>,
    split: Split,
    /// A line that has been read, and begins the next chunk.
    carried: Option<(Location, String)>,
}

impl<'a> Chunks<'a> {
    pub(super) fn new(text: Text<'a>, split: Split) -> Chunks<'a> {
        Chunks { text, split, carried: None }
    }

    /// The next chunk, and where it begins.
    pub(super) fn next(&mut self) -> io::Result<Option<(Location, String)>> {
        let (origin, start) = self.carried.take().unwrap_or((self.text.location(), String::new()));
        let mut bytes = start.into_bytes();
        match self.split {
            Split::Never => _ = self.text.read_to_end(&mut bytes)?,
            Split::After(delimiter) => _ = self.text.read_until(delimiter, &mut bytes)?,
            Split::AfterTree => self.read_tree(&mut bytes)?,
            Split::Before(begins_game) => {
                bytes = self.read_lines(text_of(bytes)?, begins_game)?.into()
            }
        }
        Ok(Some((origin, text_of(bytes)?)).filter(|(_, chunk)| !chunk.is_empty()))
    }

    fn read_lines(
        &mut self,
        mut game: String,
        begins_game: fn(&str, &str) -> bool,
    ) -> io::Result<String> {
        loop {
            let origin = self.text.location();
            let start = game.len();
            if self.text.read_line(&mut game)? == 0 {
                return Ok(game);
            }
            let (before, line) = game.split_at(start);
            if !line.trim().is_empty() && start > 0 && begins_game(before, line) {
                self.carried = Some((origin, game.split_off(start)));
                return Ok(game);
            }
        }
    }

    fn read_tree(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        let mut scan = TreeScan::Outside { brackets: 0 };
        loop {
            let block = self.text.fill_buf()?;
            let end = block.iter().position(|&byte| scan.closes_with(byte));
            let length = end.map_or(block.len(), |last| last + 1);
            bytes.extend_from_slice(&block[..length]);
            self.text.consume(length);
            if end.is_some() || length == 0 {
                return Ok(());
            }
        }
    }
}

fn text_of(bytes: Vec<u8>) -> io::Result<String> {
    String::from_utf8(bytes).map_err(io::Error::other)
}

/// Follows the brackets of SGF, byte by byte. A game begins with `(` and then `;`.
#[derive(Clone, Copy)]
enum TreeScan {
    Outside { brackets: usize },
    Inside { depth: usize },
    InValue { depth: usize, is_escaped: bool },
}

impl TreeScan {
    /// Takes the next byte, and tells whether it closes the game.
    fn closes_with(&mut self, byte: u8) -> bool {
        use TreeScan::*;
        *self = match (*self, byte) {
            (Outside { brackets }, b'(') => Outside { brackets: brackets + 1 },
            (Outside { brackets: depth @ 1.. }, b';') => Inside { depth },
            (Outside { .. }, _) if !byte.is_ascii_whitespace() => Outside { brackets: 0 },
            (Inside { depth: 1 }, b')') => return true,
            (Inside { depth }, b')') => Inside { depth: depth - 1 },
            (Inside { depth }, b'(') => Inside { depth: depth + 1 },
            (Inside { depth }, b'[') => InValue { depth, is_escaped: false },
            (InValue { depth, is_escaped: false }, b']') => Inside { depth },
            (InValue { depth, is_escaped }, _) => {
                InValue { depth, is_escaped: byte == b'\\' && !is_escaped }
            }
            (unchanged, _) => unchanged,
        };
        false
    }
}
