//! The match folder. `match.jsonl` holds a line of conditions and then a line for each finished game,
//! and `games/` the same games as SGF.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gomoku_core::{Format, Point, Record};
use serde_json::{Value, json};

use super::referee::{Conditions, Start};
use super::result::GameResult;

const FILE_NAME: &str = "match.jsonl";
const VERSION: u64 = 1;
const MAX_BYTES: u64 = 2 << 30;

pub struct Journal {
    file: File,
    games: PathBuf,
}

impl Journal {
    /// Opens or creates the folder, and returns the games already played under these conditions.
    pub fn open(folder: &Path, conditions: &Conditions) -> Result<(Self, Vec<GameResult>)> {
        let games = folder.join("games");
        fs::create_dir_all(&games)?;
        let mut file =
            File::options().read(true).append(true).create(true).open(folder.join(FILE_NAME))?;
        ensure!(
            !matches!(file.try_lock(), Err(TryLockError::WouldBlock)),
            "another match is running there"
        );
        ensure!(file.metadata()?.len() <= MAX_BYTES, "{FILE_NAME} is over {} GB", MAX_BYTES >> 30);
        let mut bytes = Vec::new();
        (&file).take(MAX_BYTES).read_to_end(&mut bytes)?;

        let header = header(conditions)?;
        if bytes.is_empty() {
            file.write_all(format!("{header}\n").as_bytes())?;
            return Ok((Self { file, games }, Vec::new()));
        }
        let (played, whole) = parse(&bytes, &header).context(FILE_NAME)?;
        file.set_len(whole as u64)?;
        if !bytes[..whole].ends_with(b"\n") {
            file.write_all(b"\n")?;
        }
        Ok((Self { file, games }, played))
    }

    pub fn add(&mut self, result: &GameResult, record: &Record) -> Result<()> {
        // The record goes first: if this is interrupted, the game is played and written again.
        let path = self.games.join(format!("{:04}.sgf", result.number + 1));
        fs::write(&path, record.write(Format::Sgf)?.bytes())
            .with_context(|| format!("cannot write {}", path.display()))?;
        let line = serde_json::to_string(result)? + "\n";
        self.file.write_all(line.as_bytes()).with_context(|| format!("cannot write to {FILE_NAME}"))
    }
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
        Start::Swap2 => "swap2".into(),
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

/// The games, and the length of the text without a last line that an interruption cut short.
fn parse(bytes: &[u8], header: &Value) -> Result<(Vec<GameResult>, usize)> {
    let mut lines = (1..)
        .zip(bytes.split_inclusive(|&byte| byte == b'\n'))
        .filter(|(_, line)| !line.trim_ascii().is_empty());
    let first = lines
        .next()
        .map_or(bytes, |(_, line)| line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line));
    let stored: Value = serde_json::from_slice(first)
        .context("it does not begin with the conditions of a match")?;
    ensure!(
        stored["version"] == VERSION,
        "its version is {}, and this program reads {VERSION}",
        stored["version"]
    );
    if let Some(difference) = difference(&stored, header) {
        bail!("it holds another match, where{difference}; choose another folder");
    }

    let (mut played, mut numbers) = (Vec::new(), HashSet::new());
    for (number, line) in lines {
        match serde_json::from_slice::<GameResult>(line) {
            Ok(result) if numbers.insert(result.number) => played.push(result),
            Ok(_) => bail!("line {number} repeats the number of an earlier game"),
            Err(_) if !line.ends_with(b"\n") => return Ok((played, bytes.len() - line.len())),
            Err(error) => return Err(error).with_context(|| format!("line {number} is damaged")),
        }
    }
    Ok((played, bytes.len()))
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
