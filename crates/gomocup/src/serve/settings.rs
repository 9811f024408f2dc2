//! What `INFO` has said of the rule and the clock. Settings outlive `START`, and any may change
//! between moves.

use std::collections::BTreeMap;
use std::num::{IntErrorKind, ParseIntError};

use gomoku_core::Rule;

use super::clock::Clock;
use crate::wire::{RULE_CODES_IN_WORDS, excerpt, rule_of};

#[derive(Debug)]
pub(super) struct Settings {
    pub(super) rule: Rule,
    pub(super) clock: Clock,
    /// Whether searches end at a number of nodes, so that cutting one short would spoil a
    /// repeatable game.
    pub(super) has_node_limit: bool,
    /// By key, each impossible value that has not been replaced or reported.
    complaints: BTreeMap<String, String>,
}

impl Settings {
    pub(super) fn new() -> Self {
        Self {
            rule: Rule::Freestyle,
            clock: Clock::default(),
            has_node_limit: false,
            complaints: BTreeMap::new(),
        }
    }

    /// Takes a value, or says what was expected in its place.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let number = integer(value).ok_or("a whole number");
        let natural = number.ok().filter(|&number| number >= 0).ok_or("a whole number, 0 or more");
        match key {
            "rule" => {
                self.rule = value.parse().ok().and_then(rule_of).ok_or(RULE_CODES_IN_WORDS)?
            }
            "timeout_turn" => self.clock.set_move_limit(natural?),
            "timeout_match" => self.clock.set_game_limit(natural?),
            "time_left" => self.clock.set_time_left(number?),
            "max_node" => self.has_node_limit = number? > 0,
            _ => {}
        }
        Ok(())
    }

    /// `INFO` has no answer, so what was wrong with a value waits for [`Self::take_complaints`].
    pub(super) fn note(&mut self, key: &str, value: &str, outcome: Result<(), String>) {
        match outcome {
            Ok(()) => self.complaints.remove(key),
            Err(expected) => {
                let complaint = format!(
                    "INFO {}: expected {expected}, not \"{}\"",
                    excerpt(key),
                    excerpt(value)
                );
                self.complaints.insert(excerpt(key), complaint)
            }
        };
    }

    /// Why a request must be refused. Each value is reported once and the earlier one stands,
    /// except the rule: no move is played under a rule that the manager did not ask for.
    pub(super) fn take_complaints(&mut self) -> Option<String> {
        let all = self.complaints.values().cloned().reduce(|all, next| format!("{all}; {next}"));
        self.complaints.retain(|key, _| key == "rule");
        all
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

    #[test]
    fn every_limit_keeps_a_margin() {
        for (infos, expected) in [
            ("", [None, None]),
            ("timeout_turn 0", [Some(0), None]),
            ("timeout_turn 20/timeout_match 0/time_left 2147483647", [Some(12), None]),
            ("timeout_turn 100/timeout_match 0/time_left 0", [Some(91), None]),
            ("timeout_turn 30000/timeout_match 180000/time_left 400", [Some(29_793), Some(342)]),
            ("timeout_match 1000", [None, Some(930)]),
            ("timeout_match 1000/time_left -5", [None, Some(0)]),
            ("timeout_turn 99999999999999999999", [Some(2_147_483_440), None]),
        ] {
            let mut settings = Settings::new();
            for (key, value) in infos.split('/').filter_map(|info| info.split_once(' ')) {
                settings.set(key, value).unwrap();
            }
            let allowance = settings.clock.allowance();
            let limits = [allowance.for_move, allowance.for_game];
            assert_eq!(limits.map(|time| time.map(|time| time.as_millis())), expected, "{infos}");
        }
    }
}
