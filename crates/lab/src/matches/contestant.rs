//! One side of a match: its program, limits and settings.

use std::collections::BTreeMap;
use std::num::{NonZeroU8, NonZeroU16, NonZeroU32, NonZeroU64};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use crate::console::printable;

pub const SETTINGS_HELP: &str = "\
Settings (a side's own override those of --each; a limit of `none` lifts it):
  ms=N            milliseconds a move [default: 1000 when there is no other limit]
  game_ms=N       milliseconds a game
  nodes=N         nodes a move
  depth=N         depth of search
  threads=N       search threads
  hash_mb=N       megabytes of hash table
  info.KEY=VALUE  any other setting, sent as `INFO KEY VALUE`
  arg=TEXT        an argument for the program; may be repeated
  name=TEXT       the name in reports [default: the program's]

Example:
  lab match ./pbrain-new ./pbrain-old --openings openings.txt --each ms=100 --first threads=2 --out new-old";

/// All of an engine's settings must fit in its pipe, in case it is not reading.
const MAX_SETTINGS_BYTES: usize = 16 << 10;
const DEFAULT_MOVE_MS: NonZeroU32 = NonZeroU32::new(1000).unwrap();

/// One `KEY=VALUE` of the command line.
#[derive(Clone, Debug)]
pub enum Setting {
    Name(String),
    Argument(String),
    MoveMs(Option<NonZeroU32>),
    GameMs(Option<NonZeroU32>),
    Nodes(Option<NonZeroU64>),
    Depth(Option<NonZeroU8>),
    Info(String, String),
}

impl FromStr for Setting {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (key, value) =
            text.split_once('=').context("expected KEY=VALUE (the engines' paths come first)")?;
        ensure!(!text.contains(char::is_control), "a setting must be one line of text");
        ensure!(!value.is_empty() || key == "arg", "{key} has no value");
        let info = |key: &str, value: String| Self::Info(key.to_ascii_lowercase(), value);
        Ok(match key {
            "name" => Self::Name(value.into()),
            "arg" => Self::Argument(value.into()),
            "ms" => Self::MoveMs(limit(value)?),
            "game_ms" => Self::GameMs(limit(value)?),
            "nodes" => Self::Nodes(limit(value)?),
            "depth" => Self::Depth(limit(value)?),
            "threads" => info("thread_num", value.parse::<NonZeroU16>()?.to_string()),
            "hash_mb" => info(
                "hash_size",
                (u64::from(value.parse::<NonZeroU32>()?.get()) * 1024).to_string(),
            ),
            _ => match key.strip_prefix("info.") {
                Some(key) if !key.is_empty() && !key.contains(' ') => info(key, value.into()),
                _ => bail!("there is no setting called `{key}`; --help lists them"),
            },
        })
    }
}

fn limit<T: FromStr>(value: &str) -> Result<Option<T>, T::Err> {
    (value != "none").then(|| value.parse()).transpose()
}

/// An engine and how it is to play. The fields that are stored must not change when a match resumes.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Contestant {
    pub name: String,
    #[serde(skip)]
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub ms: Option<NonZeroU32>,
    pub game_ms: Option<NonZeroU32>,
    pub nodes: Option<NonZeroU64>,
    pub depth: Option<NonZeroU8>,
    pub info: BTreeMap<String, String>,
}

impl Contestant {
    /// Later settings override earlier ones.
    pub fn new<'a>(
        program: &Path,
        settings: impl IntoIterator<Item = &'a Setting>,
    ) -> Result<Self> {
        let name = program
            .file_name()
            .with_context(|| format!("{} is not a program", program.display()))?;
        let mut contestant = Self {
            name: printable(&name.to_string_lossy()),
            program: locate(program)?,
            ..Self::default()
        };
        for setting in settings {
            match setting.clone() {
                Setting::Name(name) => contestant.name = name,
                Setting::Argument(argument) => contestant.arguments.push(argument),
                Setting::MoveMs(ms) => contestant.ms = ms,
                Setting::GameMs(ms) => contestant.game_ms = ms,
                Setting::Nodes(nodes) => contestant.nodes = nodes,
                Setting::Depth(depth) => contestant.depth = depth,
                Setting::Info(key, value) => drop(contestant.info.insert(key, value)),
            }
        }
        if matches!(contestant, Self { ms: None, game_ms: None, nodes: None, depth: None, .. }) {
            contestant.ms = Some(DEFAULT_MOVE_MS);
        }
        ensure!(
            serde_json::to_vec(&contestant)?.len() <= MAX_SETTINGS_BYTES,
            "an engine's settings are over the limit of {} KB",
            MAX_SETTINGS_BYTES >> 10
        );
        Ok(contestant)
    }

    /// Adds its number to the name of each contestant that shares one.
    pub fn tell_apart(contestants: &mut [Self]) {
        let names: Vec<String> = contestants.iter().map(|each| each.name.clone()).collect();
        for (number, contestant) in (1..).zip(contestants) {
            if names.iter().filter(|&name| *name == contestant.name).count() > 1 {
                contestant.name += &format!("-{number}");
            }
        }
    }

    /// The command that runs the engine.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }
}

/// The file that `program` names: a path or, failing that, a bare name on the search path.
fn locate(program: &Path) -> Result<PathBuf> {
    let search_path =
        std::env::var_os("PATH").filter(|_| program.components().count() == 1).unwrap_or_default();
    let elsewhere = std::env::split_paths(&search_path).map(|folder| folder.join(program));
    let found = std::iter::once(program.to_owned())
        .chain(elsewhere)
        .flat_map(|path| [path.with_added_extension(std::env::consts::EXE_EXTENSION), path])
        .find(|path| path.is_file())
        .with_context(|| format!("there is no program at {}", program.display()))?;
    Ok(std::path::absolute(found)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contestant(settings: &str) -> Contestant {
        let settings: Vec<Setting> =
            settings.split_whitespace().map(|text| text.parse().unwrap()).collect();
        Contestant::new(&std::env::current_exe().unwrap(), &settings).unwrap()
    }

    #[test]
    fn a_later_setting_overrides_or_lifts_an_earlier_one() {
        let contestant = contestant(
            "ms=100 threads=1 nodes=5 ms=none info.THREAD_NUM=2 hash_mb=3 arg=-x arg=a=b",
        );
        assert_eq!((contestant.ms, contestant.nodes), (None, NonZeroU64::new(5)));
        assert_eq!(
            (&*contestant.info["thread_num"], &*contestant.info["hash_size"]),
            ("2", "3072")
        );
        assert_eq!(contestant.arguments, ["-x", "a=b"]);
    }

    #[test]
    fn an_engine_always_has_some_limit() {
        assert_eq!(contestant("threads=2").ms, Some(DEFAULT_MOVE_MS));
    }

    #[test]
    fn bad_settings_are_refused() {
        for text in [
            "ms",
            "ms=",
            "ms=0",
            "ms=-1",
            "ms=0.1",
            "depth=256",
            "speed=1",
            "info.=1",
            "info.a=b\nEND",
        ] {
            assert!(text.parse::<Setting>().is_err(), "{text}");
        }
    }
}
