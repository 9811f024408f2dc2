//! What `INFO` has said. Settings outlive `START`, and any may change between moves.

use std::collections::BTreeMap;
use std::num::{IntErrorKind, ParseIntError};
use std::time::Duration;

use gomoku_core::{Level, Limits, Rule};

use crate::parser::excerpt;
use crate::protocol::{NO_TIME_LIMIT, rule_of};

const MB: u64 = 1 << 20;
/// The program, its tables and its first thread, apart from the hash table.
const PROCESS_MEMORY: u64 = 12 * MB;
const HELPER_MEMORY: u64 = 5 * MB;
/// Enough for one rule with the smallest table.
const MIN_MEMORY: u64 = 8 * MB;
const MIN_TABLE: u64 = MB / 16;
const MAX_TABLE: u64 = 8192 * MB;
/// The time for a move when the manager has set no limit of any kind.
const DEFAULT_TURN_MS: i64 = 1000;

#[derive(Debug)]
pub struct Settings {
    pub rule: Rule,
    /// The manager's seed, and one that changes with each game in its absence.
    seed: Option<u64>,
    own_seed: u64,
    turn_ms: Option<i64>,
    /// 0 is no limit.
    match_ms: Option<i64>,
    /// The manager's word on the game's clock, until a move uses it.
    told_left_ms: Option<i64>,
    /// Our own reckoning, for a manager that does not send `time_left` every move.
    reckoned_left_ms: Option<i64>,
    max_memory: Option<u64>,
    hash_bytes: Option<u64>,
    max_nodes: Option<u64>,
    max_depth: Option<u8>,
    threads: u64,
    level: Option<Level>,
    /// By key, each impossible value that has not been replaced or reported.
    complaints: BTreeMap<String, String>,
}

/// The time that a request may take, with the margins for pipes and scheduling already taken off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub turn: Option<Duration>,
    pub game: Option<Duration>,
}

impl Allowance {
    /// When the answer must go out, whatever the search thinks.
    pub fn deadline(self) -> Option<Duration> {
        self.turn.into_iter().chain(self.game).min()
    }

    /// One of `parts` equal shares of what is left after `elapsed`.
    pub fn share(self, elapsed: Duration, parts: u32) -> Self {
        let share = |time: Duration| time.saturating_sub(elapsed) / parts;
        Self { turn: self.turn.map(share), game: self.game.map(share) }
    }
}

impl Settings {
    pub fn new(own_seed: u64) -> Self {
        Self {
            rule: Rule::Freestyle,
            seed: None,
            own_seed,
            turn_ms: None,
            match_ms: None,
            told_left_ms: None,
            reckoned_left_ms: None,
            max_memory: None,
            hash_bytes: None,
            max_nodes: None,
            max_depth: None,
            threads: 1,
            level: None,
            complaints: BTreeMap::new(),
        }
    }

    /// `INFO` has no answer, so an impossible value changes nothing and waits for [`Self::complaint`].
    pub fn set(&mut self, key: &str, value: &str) {
        match self.try_set(key, value) {
            Ok(()) => self.complaints.remove(key),
            Err(expected) => {
                let complaint =
                    format!("INFO {key}: expected {expected}, not \"{}\"", excerpt(value));
                self.complaints.insert(key.into(), complaint)
            }
        };
    }

    fn try_set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let number = integer(value).ok_or("a whole number");
        let natural = number.ok().filter(|&number| number >= 0).ok_or("a whole number, 0 or more");
        let limit = number.map(|number| (number > 0).then_some(number.unsigned_abs()));
        match key {
            "rule" => self.rule = number.ok().and_then(rule_of).ok_or("0, 1, 2, 4, 5, 8 or 9")?,
            "timeout_turn" => self.turn_ms = Some(natural?),
            "timeout_match" if self.match_ms != Some(natural?) => {
                (self.match_ms, self.reckoned_left_ms) = (Some(natural?), None);
            }
            "time_left" => self.told_left_ms = Some(number?),
            "max_memory" => {
                if limit?.is_some_and(|bytes| bytes < MIN_MEMORY) {
                    return Err(format!("0, or {MIN_MEMORY} bytes or more"));
                }
                self.max_memory = limit?;
            }
            "hash_size" => self.hash_bytes = limit?.map(|kilobytes| kilobytes.saturating_mul(1024)),
            "max_node" => self.max_nodes = limit?,
            "max_depth" => self.max_depth = limit?.map(|depth| depth.try_into().unwrap_or(u8::MAX)),
            "thread_num" => self.threads = limit?.unwrap_or(1),
            "level" => {
                let level = |number: u64| number.try_into().ok().and_then(Level::new);
                let range = format!("0 to {}", Level::ALL.len());
                self.level =
                    natural.and(limit)?.map(|number| level(number).ok_or(range)).transpose()?;
            }
            "seed" => {
                self.seed = Some(value.parse().map_err(|_| "a whole number of 64 bits, 0 or more")?)
            }
            _ => {}
        }
        Ok(())
    }

    /// Why a move request must be refused. Each value is reported once and the earlier one stands,
    /// except the rule: no move is played under a rule that the manager did not ask for.
    pub fn complaint(&mut self) -> Option<String> {
        let all = self.complaints.values().cloned().reduce(|all, next| format!("{all}; {next}"));
        self.complaints.retain(|key, _| key == "rule");
        all
    }

    pub fn new_game(&mut self) {
        self.reckoned_left_ms = None;
        self.own_seed = self.own_seed.wrapping_add(1);
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(self.own_seed)
    }

    fn left_ms(&self) -> Option<i64> {
        let left = self.told_left_ms.or(self.reckoned_left_ms).or(self.match_ms)?;
        // With no limit on the game, a clock that reads zero or less is not a clock.
        (left < NO_TIME_LIMIT && (left > 0 || self.match_ms != Some(0))).then_some(left)
    }

    /// Runs the game's clock for a move.
    pub fn spend(&mut self, elapsed: Duration) {
        let spent = i64::try_from(elapsed.as_micros().div_ceil(1000)).unwrap_or(i64::MAX);
        let left = self.left_ms().map(|left| left.saturating_sub(spent));
        self.reckoned_left_ms = left.or(self.told_left_ms).or(self.reckoned_left_ms);
        self.told_left_ms = None;
    }

    pub fn allowance(&self) -> Allowance {
        let game = self.left_ms();
        let unlimited = game.is_none() && !self.is_repeatable();
        let turn = self.turn_ms.or(unlimited.then_some(DEFAULT_TURN_MS));
        // A fixed margin for a late wake-up at either end of the pipe, and more where it costs nothing.
        let less = |fixed_ms: u64| {
            move |ms: i64| {
                let time = Duration::from_millis(ms.clamp(0, NO_TIME_LIMIT).unsigned_abs());
                time.saturating_sub(
                    Duration::from_millis(fixed_ms) + (time / 50).min(Duration::from_millis(200)),
                )
            }
        };
        Allowance { turn: turn.map(less(7)), game: game.map(less(50)) }
    }

    pub fn limits(&self, allowance: Allowance) -> Limits {
        let mut limits =
            self.level.map_or_else(Limits::none, |level| Limits::level(level, self.seed()));
        if let Some(nodes) = self.max_nodes {
            limits = limits.with_nodes(nodes);
        }
        if let Some(depth) = self.max_depth {
            limits = limits.with_depth(depth);
        }
        if let Some(time) = allowance.turn {
            limits = limits.with_time(time);
        }
        if let Some(time) = allowance.game {
            limits = limits.with_time_left(time);
        }
        limits
    }

    /// Whether searches have a limit that does not depend on the machine's speed.
    pub fn is_repeatable(&self) -> bool {
        self.max_nodes.is_some() || self.max_depth.is_some() || self.level.is_some()
    }

    pub fn has_node_limit(&self) -> bool {
        self.max_nodes.is_some()
    }

    /// Threads beside the first. More than the cores would make the first miss its deadline, and a level
    /// must play the same on any machine.
    pub fn helpers(&self, cores: usize) -> usize {
        let room = self
            .max_memory
            .map_or(u64::MAX, |bytes| bytes.saturating_sub(PROCESS_MEMORY) / 2 / HELPER_MEMORY);
        let wanted = if self.level.is_some() { 0 } else { (self.threads - 1).min(room) };
        wanted.min(cores.saturating_sub(1) as u64) as usize
    }

    /// The size of the hash table: `hash_size`, or else what suits the time, within `max_memory`.
    pub fn table_bytes(&self, cores: usize) -> usize {
        // A table that a search cannot fill only costs page faults and cache misses.
        let match_share = self.match_ms.filter(|&ms| ms > 0).map(|ms| ms / 20);
        let suited = match self.turn_ms.into_iter().chain(match_share).min() {
            _ if self.max_nodes.is_some() || self.level.is_some() => 16 * MB,
            None | Some(..=1000) => 16 * MB,
            Some(..=6000) => 64 * MB,
            Some(_) => 256 * MB,
        };
        let taken = PROCESS_MEMORY + self.helpers(cores) as u64 * HELPER_MEMORY;
        let room = self.max_memory.map_or(u64::MAX, |bytes| bytes.saturating_sub(taken));
        self.hash_bytes
            .unwrap_or(suited)
            .min(room)
            .clamp(MIN_TABLE, MAX_TABLE)
            .try_into()
            .unwrap_or(1 << 30)
    }
}

/// A number too large for 64 bits is as good as the largest.
fn integer(text: &str) -> Option<i64> {
    match text.parse().map_err(|error: ParseIntError| *error.kind()) {
        Ok(number) => Some(number),
        Err(IntErrorKind::PosOverflow) => Some(i64::MAX),
        Err(IntErrorKind::NegOverflow) => Some(i64::MIN),
        Err(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(infos: &str) -> Settings {
        let mut settings = Settings::new(0);
        infos
            .split('/')
            .filter_map(|info| info.split_once(' '))
            .for_each(|(key, value)| settings.set(key, value));
        settings
    }

    fn milliseconds(settings: &Settings) -> [Option<u128>; 2] {
        let Allowance { turn, game } = settings.allowance();
        [turn, game].map(|time| time.map(|time| time.as_millis()))
    }

    #[test]
    fn every_limit_keeps_a_margin() {
        for (infos, expected) in [
            ("", [Some(973), None]),
            ("timeout_turn 0", [Some(0), None]),
            ("timeout_turn 20/timeout_match 0/time_left 2147483647", [Some(12), None]),
            ("timeout_turn 100/timeout_match 0/time_left 0", [Some(91), None]),
            ("timeout_turn 30000/timeout_match 180000/time_left 400", [Some(29_793), Some(342)]),
            ("timeout_match 1000", [None, Some(930)]),
            ("timeout_match 1000/time_left -5", [None, Some(0)]),
            ("max_node 500", [None, None]),
            ("max_node -1/max_depth 0/level 0", [Some(973), None]),
            ("timeout_turn 99999999999999999999", [Some(2_147_483_440), None]),
        ] {
            assert_eq!(milliseconds(&settings(infos)), expected, "{infos}");
        }
    }

    #[test]
    fn the_clock_runs_down_when_the_manager_does_not_say() {
        let mut settings = settings("timeout_match 1000");
        settings.spend(Duration::from_millis(500));
        settings.set("timeout_match", "1000");
        assert_eq!(settings.left_ms(), Some(500));
        settings.set("time_left", "700");
        settings.spend(Duration::from_millis(100));
        assert_eq!(settings.left_ms(), Some(600));
        settings.new_game();
        assert_eq!(settings.left_ms(), Some(1000));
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
