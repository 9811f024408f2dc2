//! What `INFO` has said of the search. Settings outlive `START`, and any may change between moves.

use std::num::{IntErrorKind, ParseIntError};

use gomocup::Turn;
use gomoku_core::{Level, Limits};

const MB: u64 = 1 << 20;
/// The program, its tables and its first thread, apart from the hash table.
const PROCESS_MEMORY: u64 = 12 * MB;
const HELPER_MEMORY: u64 = 5 * MB;
/// Enough for one rule with the smallest table.
const MIN_MEMORY: u64 = 8 * MB;
const MIN_TABLE: u64 = MB / 16;
pub const MAX_TABLE: u64 = 8192 * MB;
/// The table of a 32-bit program that is asked for more than it can count.
const MAX_32_BIT_TABLE: usize = 1 << 30;

/// The table that suits a move of up to so many milliseconds. One that a search cannot fill only
/// costs page faults and cache misses.
const SUITED_TABLES: [(u64, u64); 3] = [(1000, 16 * MB), (6000, 64 * MB), (u64::MAX, 256 * MB)];
/// A move is taken to get one such part of the game's time.
const MOVES_IN_A_GAME: u64 = 20;

#[derive(Debug, Default)]
pub struct Settings {
    /// The manager's seed, and one that changes with each game in its absence.
    seed: Option<u64>,
    own_seed: u64,
    /// The limits on time serve here only to size the table.
    move_ms: Option<u64>,
    game_ms: Option<u64>,
    max_memory: Option<u64>,
    hash_bytes: Option<u64>,
    max_nodes: Option<u64>,
    max_depth: Option<u8>,
    threads: Option<u64>,
    level: Option<Level>,
}

impl Settings {
    pub fn new(own_seed: u64) -> Self {
        Self { own_seed, ..Self::default() }
    }

    /// Takes a value, or says what was expected in its place.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "timeout_turn" => self.move_ms = Some(limit(value)?.unwrap_or(0)),
            "timeout_match" => self.game_ms = limit(value)?,
            "max_memory" => {
                if limit(value)?.is_some_and(|bytes| bytes < MIN_MEMORY) {
                    return Err(format!("0, or {MIN_MEMORY} bytes or more"));
                }
                self.max_memory = limit(value)?;
            }
            "hash_size" => self.hash_bytes = limit(value)?.map(|size| size.saturating_mul(1024)),
            "max_node" => self.max_nodes = limit(value)?,
            "max_depth" => {
                self.max_depth = limit(value)?.map(|depth| depth.try_into().unwrap_or(u8::MAX))
            }
            "thread_num" => self.threads = limit(value)?,
            "level" if value.parse() == Ok(0) => self.level = None,
            "level" => {
                let level = value.parse().ok().and_then(Level::new);
                self.level = Some(level.ok_or(format!("0 to {}", Level::ALL.len()))?);
            }
            "seed" => {
                self.seed = Some(value.parse().map_err(|_| "a whole number of 64 bits, 0 or more")?)
            }
            _ => {}
        }
        Ok(())
    }

    pub fn new_game(&mut self) {
        self.own_seed = self.own_seed.wrapping_add(1);
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(self.own_seed)
    }

    pub fn limits(&self, turn: &Turn) -> Limits {
        let mut limits =
            self.level.map_or_else(Limits::none, |level| Limits::level(level, self.seed()));
        if let Some(nodes) = self.max_nodes {
            limits = limits.with_nodes(nodes);
        }
        if let Some(depth) = self.max_depth {
            limits = limits.with_depth(depth);
        }
        if let Some(time) = turn.time_left() {
            limits = limits.with_time_left(time);
        }
        let has_no_other_limit = turn.time_left().is_none() && !self.is_repeatable();
        match turn.move_limit().or(has_no_other_limit.then(|| turn.budget())) {
            Some(time) => limits.with_time(time),
            None => limits,
        }
    }

    /// Whether searches have a limit that does not depend on the machine's speed.
    pub fn is_repeatable(&self) -> bool {
        self.max_nodes.is_some() || self.max_depth.is_some() || self.level.is_some()
    }

    /// Threads beside the first. More than the cores would make the first miss its deadline, and a level
    /// must play the same on any machine.
    pub fn helpers(&self, cores: usize) -> usize {
        let room = self
            .max_memory
            .map_or(u64::MAX, |bytes| bytes.saturating_sub(PROCESS_MEMORY) / 2 / HELPER_MEMORY);
        let wanted =
            if self.level.is_some() { 0 } else { (self.threads.unwrap_or(1) - 1).min(room) };
        wanted.min(cores.saturating_sub(1) as u64) as usize
    }

    /// The size of the hash table: `hash_size`, or else what suits the time, within `max_memory`.
    pub fn table_bytes(&self, cores: usize) -> usize {
        let share_of_game = self.game_ms.map(|ms| ms / MOVES_IN_A_GAME);
        let move_ms = self.move_ms.into_iter().chain(share_of_game).min();
        let is_short = self.max_nodes.is_some() || self.level.is_some();
        let move_ms = move_ms.filter(|_| !is_short).unwrap_or(0);
        let suited = SUITED_TABLES.into_iter().find(|&(most_ms, _)| move_ms <= most_ms);
        let suited = suited.map_or(MIN_TABLE, |(_, bytes)| bytes);
        let taken = PROCESS_MEMORY + self.helpers(cores) as u64 * HELPER_MEMORY;
        let room = self.max_memory.map_or(u64::MAX, |bytes| bytes.saturating_sub(taken));
        self.hash_bytes
            .unwrap_or(suited)
            .min(room)
            .clamp(MIN_TABLE, MAX_TABLE)
            .try_into()
            .unwrap_or(MAX_32_BIT_TABLE)
    }
}

/// Reads a limit. Zero or less is none, and a number too large for 64 bits is as good as the largest.
fn limit(text: &str) -> Result<Option<u64>, &'static str> {
    match text.parse::<i64>().map_err(|error: ParseIntError| *error.kind()) {
        Ok(number) => Ok((number > 0).then_some(number.unsigned_abs())),
        Err(IntErrorKind::PosOverflow) => Ok(Some(u64::MAX)),
        Err(IntErrorKind::NegOverflow) => Ok(None),
        Err(_) => Err("a whole number"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(infos: &str) -> Settings {
        let mut settings = Settings::new(0);
        for (key, value) in infos.split('/').filter_map(|info| info.split_once(' ')) {
            settings.set(key, value).unwrap();
        }
        settings
    }

    #[test]
    fn the_table_and_the_threads_fit_in_max_memory() {
        for (infos, megabytes, helpers) in [
            ("", 16, 0),
            ("hash_size 2048/thread_num 3", 2, 2),
            (
                "timeout_turn 300000/timeout_match 1000000/max_memory 367001600/thread_num 99",
                256,
                7,
            ),
            ("hash_size 1048576/max_memory 20971520", 8, 0),
            ("hash_size 1048576/max_memory 33554432/thread_num 8", 10, 2),
            ("max_memory 8388608/thread_num 8", 0, 0),
            ("hash_size 99999999999999999999/thread_num 2/level 1", 8192, 0),
        ] {
            let settings = settings(infos);
            assert_eq!(
                (settings.table_bytes(8) >> 20, settings.helpers(8)),
                (megabytes, helpers),
                "{infos}"
            );
        }
    }
}
