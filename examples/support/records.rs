//! How the examples open record files.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::Result;
use gomoku_core::{Encoding, ReadError, ReadOptions, ReadWarning, Record, Records, Rule};

/// What the user knows that a file may leave out.
#[derive(clap::Args)]
pub struct Hints {
    /// The board's size, where the file leaves it out
    #[arg(long)]
    pub size: Option<u8>,
    /// The rule, where the file leaves it out: freestyle, standard, renju, caro or caro-overline
    #[arg(long)]
    pub rule: Option<Rule>,
    /// The encoding of the file's text, such as gbk, big5, shift_jis, euc-kr or windows-1251
    #[arg(long)]
    pub encoding: Option<Encoding>,
}

impl Hints {
    pub fn options(&self) -> ReadOptions {
        ReadOptions::default()
            .with_size(self.size)
            .with_rule(self.rule)
            .with_encoding(self.encoding)
    }

    /// The games of a file, or with `-`, of standard input.
    pub fn open(&self, path: &Path) -> Result<Records<'static>> {
        let source: Box<dyn Read + Send> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        Ok(Record::stream(source, self.options())?)
    }
}

/// Tells the user something, if anyone is reading standard error.
pub fn note(text: impl Display) {
    _ = writeln!(io::stderr(), "note: {text}");
}

pub fn note_warnings(warnings: &[ReadWarning]) {
    for warning in warnings {
        match warning {
            ReadWarning::GuessedEncoding(_) | ReadWarning::DamagedText(_) => {
                note(format!("{warning} with --encoding"))
            }
            _ => note(warning),
        }
    }
}

/// Gives each good game to `take`, with its number among them from 1, and returns how many there
/// were. A file with none is an error.
pub fn for_each_game(
    mut games: Records,
    mut take: impl FnMut(usize, Record) -> Result<()>,
) -> Result<usize> {
    let mut count = 0;
    let mut first_fault = None;
    for game in &mut games {
        match game {
            Ok(record) => {
                count += 1;
                take(count, record)?;
            }
            Err(ReadError::BadGame { cause, .. }) => _ = first_fault.get_or_insert(*cause),
            Err(fatal) => return Err(fatal.into()),
        }
    }
    if count == 0 {
        return Err(first_fault.unwrap_or(ReadError::Empty).into());
    }
    note_warnings(games.warnings());
    Ok(count)
}
