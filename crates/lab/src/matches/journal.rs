//! The match folder. `match.jsonl` holds a line of conditions and then a line for each finished game,
//! and `games/` the same games as SGF.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{Encoding, UTF_8};
use gomoku_core::{Format, Point, Record};
use serde::Serialize;
use serde_json::{Value, json};

use super::conditions::{Conditions, Start};
use super::result::{GameResult, MAX_GAMES};
use crate::{files, text};

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 4 << 30;
/// Above the longest line that is written: the conditions, with both engines' settings.
const MAX_LINE: usize = 64 << 10;

pub struct Journal {
    file: File,
    path: PathBuf,
    games: PathBuf,
    _lock: File,
}

impl Journal {
    /// Opens or creates the folder, and returns the games already played under these conditions.
    pub fn open(folder: &Path, conditions: &Conditions) -> Result<(Self, Vec<GameResult>)> {
        let header = header(conditions)?;
        let lock = files::claim(folder)?;
        let path = folder.join("match.jsonl");
        let games = folder.join("games");
        let (file, played) =
            resume(&path, &header).with_context(|| format!("cannot use {}", path.display()))?;
        fs::create_dir_all(&games).with_context(|| format!("cannot create {}", games.display()))?;
        let journal = Self { file, path, games, _lock: lock };
        files::check_room(&journal.record(played.len()), 4096)?;
        Ok((journal, played))
    }

    fn record(&self, number: usize) -> PathBuf {
        self.games.join(format!("{:04}.sgf", number + 1))
    }

    pub fn add(&mut self, result: &GameResult, record: &Record) -> Result<()> {
        // The record goes first: if this is interrupted, the game is played and written again.
        let path = self.record(result.number);
        fs::write(&path, record.write(Format::Sgf)?.bytes())
            .with_context(|| format!("cannot write {}", path.display()))?;
        let added = self.file.write_all(line(result)?.as_bytes());
        added.with_context(|| format!("cannot write {}", self.path.display()))
    }
}

pub fn line(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)? + "\n")
}

/// The file, ready for its next line, and the games in it.
fn resume(path: &Path, header: &Value) -> Result<(File, Vec<GameResult>)> {
    files::ensure_plain(path)?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    ensure!(file.metadata()?.len() <= MAX_BYTES, "it is over the limit of {} GB", MAX_BYTES >> 30);

    // A new file, or one that holds no more than its first line.
    let first = line(header)?;
    let mut start = Vec::new();
    (&file).take(first.len() as u64 + 1).read_to_end(&mut start)?;
    if let Some(rest) = first.as_bytes().strip_prefix(&start[..]) {
        file.write_all(rest)?;
        return Ok((file, Vec::new()));
    }

    file.rewind()?;
    let Contents { conditions, played, length, ends_line } = parse(BufReader::new(&file))?;
    if let Some(difference) = difference(&conditions, header) {
        bail!("it holds another match, where{difference}; choose another folder");
    }
    // On Windows a file that is open for appending cannot be shortened.
    File::options().write(true).open(path)?.set_len(length)?;
    if !ends_line {
        file.write_all(b"\n")?;
    }
    Ok((file, played))
}

/// Everything that decides the games. The length of the match and its test are free to change.
fn header(conditions: &Conditions) -> Result<Value> {
    let mut sides = Vec::new();
    for contestant in &conditions.contestants {
        let mut side = serde_json::to_value(contestant)?;
        let unreadable = || format!("cannot read {}", contestant.program.display());
        side["program"] =
            File::open(&contestant.program).and_then(fingerprint).with_context(unreadable)?.into();
        sides.push(side);
    }
    let openings = match &conditions.start {
        Start::Openings(openings) => {
            let lines = openings
                .iter()
                .flat_map(|points| points.iter().map(Point::to_string).chain(["\n".into()]));
            fingerprint(lines.collect::<String>().as_bytes())?
        }
        Start::Rule(rule) => rule.to_string(),
    };
    Ok(json!({
        "version": VERSION,
        "rule": conditions.rules.rule().to_string(),
        "size": conditions.rules.size(),
        "openings": openings,
        "draw_after": conditions.draw_after,
        "first": sides[0],
        "second": sides[1],
    }))
}

/// FNV-1a. It is stored, so it cannot be the standard library's hash, which may change.
fn fingerprint(source: impl Read) -> std::io::Result<String> {
    let step = |hash: u64, byte: std::io::Result<u8>| {
        Ok((hash ^ u64::from(byte?)).wrapping_mul(0x100_0000_01b3))
    };
    BufReader::new(source)
        .bytes()
        .try_fold(0xcbf2_9ce4_8422_2325, step)
        .map(|hash| format!("{hash:016x}"))
}

/// A journal, without a last line that an interruption cut short.
pub struct Contents {
    pub conditions: Value,
    pub played: Vec<GameResult>,
    length: u64,
    ends_line: bool,
}

pub fn parse(mut reader: impl BufRead) -> Result<Contents> {
    // We add lines in UTF-8.
    let encoding = Encoding::for_bom(reader.fill_buf()?).map_or(UTF_8, |found| found.0);
    ensure!(encoding == UTF_8, "it has been saved as {}, and must be UTF-8", encoding.name());

    const NO_CONDITIONS: &str = "it does not begin with the conditions of a match";
    let mut conditions = None;
    let mut played = Vec::new();
    let mut numbers = HashSet::new();
    let mut length = 0;
    let mut ends_line = true;
    for number in 1_u64.. {
        let mut line = Vec::new();
        if reader.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        ensure!(line.len() <= MAX_LINE, "line {number} is over the limit of {} KB", MAX_LINE >> 10);
        match conditions {
            _ if line.trim_ascii().is_empty() => {}
            None => conditions = Some(text::versioned_json(&line, VERSION).context(NO_CONDITIONS)?),
            Some(_) => match serde_json::from_slice::<GameResult>(&line) {
                Ok(result) if result.number >= MAX_GAMES => {
                    bail!("line {number} numbers a game past the limit of {MAX_GAMES}")
                }
                Ok(result) if numbers.insert(result.number) => played.push(result),
                Ok(_) => bail!("line {number} repeats the number of an earlier game"),
                Err(_) if !line.ends_with(b"\n") && is_cut_short(&line) => break,
                Err(error) => return Err(error).context(format!("line {number} is damaged")),
            },
        }
        length += line.len() as u64;
        ends_line = line.ends_with(b"\n");
    }
    Ok(Contents { conditions: conditions.context(NO_CONDITIONS)?, played, length, ends_line })
}

/// Whether this is the start of one game's line. Anything else may hold whole games, and is kept.
fn is_cut_short(line: &[u8]) -> bool {
    // A power cut can leave zeros where the rest was to be.
    let written = line.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    serde_json::from_slice::<GameResult>(&line[..written]).is_err_and(|error| error.is_eof())
}

/// The first field that differs, by its path.
fn difference(stored: &Value, wanted: &Value) -> Option<String> {
    match (stored, wanted) {
        _ if stored == wanted => None,
        (Value::Object(old), Value::Object(new)) => old.keys().chain(new.keys()).find_map(|key| {
            difference(&stored[key], &wanted[key]).map(|rest| format!(" {key}{rest}"))
        }),
        _ => Some(format!(" is {stored}, not {wanted}")),
    }
}
