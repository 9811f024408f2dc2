//! Every reader of outside input, for tests and the fuzzer.

use anyhow::{Result, ensure};
use gomocup::Reply;
use gomoku_core::format_moves;

use crate::console::explain;
use crate::gomoku::settings::Settings;
use crate::gomoku::summary::Summary;
use crate::gomoku::{shard, tactics};
use crate::matches::contestant::Setting;
use crate::matches::effort::Effort;
use crate::matches::tally::Tally;
use crate::matches::{journal, openings};
use crate::tiles::checkpoint;

/// A kind of input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    /// A `.shard` of self-play games.
    Shard,
    /// A generation's `summary.json`.
    Summary,
    /// A `match.jsonl`.
    Journal,
    /// A file of openings, for renju.
    Openings,
    /// A table of tactics.
    Tactics,
    /// The `checkpoint` of a 2048 run.
    Checkpoint,
    /// A line from an engine.
    Reply,
    /// A player of `lab gomoku duel`, unless it names a network's file.
    Player,
    /// A `KEY=VALUE` of `lab match`.
    Setting,
}

impl Reader {
    /// Every kind.
    pub const ALL: [Self; 9] = [
        Self::Shard,
        Self::Summary,
        Self::Journal,
        Self::Openings,
        Self::Tactics,
        Self::Checkpoint,
        Self::Reply,
        Self::Player,
        Self::Setting,
    ];

    /// Reads `bytes`, puts them to their first use, and writes what was read in the same format.
    /// No file is touched.
    ///
    /// # Errors
    ///
    /// The message with which the program refuses them.
    pub fn rewrite(self, bytes: &[u8]) -> Result<Vec<u8>, String> {
        self.try_rewrite(bytes).map_err(|error| explain(&error))
    }

    fn try_rewrite(self, bytes: &[u8]) -> Result<Vec<u8>> {
        let line = || String::from_utf8_lossy(bytes);
        match self {
            Self::Shard => {
                let games = shard::parse(bytes)?;
                games.iter().for_each(|game| drop(shard::examples(game)));
                arena::shard::to_bytes(&games)
            }
            Self::Summary => Summary::parse(bytes)?.to_bytes(),
            Self::Journal => {
                let contents = journal::parse(bytes)?;
                let mut tally = Tally::new(None);
                let mut text = journal::line(&contents.conditions)?;
                for result in &contents.played {
                    tally.add(result);
                    text += &journal::line(result)?;
                }
                tally.standing();
                Ok(text.into())
            }
            Self::Openings => {
                let openings = openings::parse(bytes, gomoku_core::Rules::renju())?;
                Ok(openings.into_iter().map(format_moves).collect::<Vec<_>>().join("\n").into())
            }
            Self::Tactics => tactics_table(&tactics::parse(bytes)?),
            Self::Checkpoint => {
                let (model, curve) = checkpoint::parse(bytes)?;
                checkpoint::plot(&curve)?;
                checkpoint::to_bytes(&model, &curve)
            }
            Self::Reply => Ok(reply_text(line().parse()?).into()),
            Self::Player => {
                ensure!(!line().contains("network"), "it may name a file");
                Ok(player_text(line().parse().map_err(anyhow::Error::msg)?).into())
            }
            Self::Setting => Ok(setting_text(line().parse()?).into()),
        }
    }
}

fn tactics_table(rows: &[tactics::Row]) -> Result<Vec<u8>> {
    let mut table = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
    table.write_record(tactics::COLUMNS)?;
    for tactics::Row { rules, moves, kind, .. } in rows {
        let moves = format_moves(moves);
        table.write_record([&rules.rule().to_string(), &rules.size().to_string(), &moves, kind])?;
    }
    Ok(table.into_inner()?)
}

fn reply_text(reply: Reply) -> String {
    match &reply {
        Reply::Message(text) if let Some(Effort { nodes, depth }) = Effort::parse(text) => {
            let depth = depth.map(|depth| format!(" depth {depth}")).unwrap_or_default();
            format!("MESSAGE{depth} nodes {nodes}")
        }
        _ => reply.to_string(),
    }
}

fn player_text(Settings { mut player, .. }: Settings) -> String {
    let mut settings = vec![match player.level {
        Some(level) => format!("level={level}"),
        None => format!("nodes={}", player.nodes),
    }];
    let numbers = player.tuning.numbers();
    settings.extend(numbers.iter().map(|(name, number, _)| format!("{name}={number}")));
    settings.join(",")
}

fn setting_text(setting: Setting) -> String {
    fn limit(key: &str, limit: Option<impl ToString>) -> String {
        format!("{key}={}", limit.map_or("none".into(), |limit| limit.to_string()))
    }
    match setting {
        Setting::Name(name) => format!("name={name}"),
        Setting::Argument(argument) => format!("arg={argument}"),
        Setting::MoveMs(ms) => limit("ms", ms),
        Setting::GameMs(ms) => limit("game_ms", ms),
        Setting::Nodes(nodes) => limit("nodes", nodes),
        Setting::Depth(depth) => limit("depth", depth),
        Setting::Info(key, value) => format!("info.{key}={value}"),
    }
}
