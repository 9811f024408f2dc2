//! Checks of the limits on time and memory.

use std::time::Duration;

use gomocup::Command;
use gomoku_core::{Game, parse_moves};

use super::session::{Finding, Session, fault};
use crate::files::MB;

/// A level position, in which a search does not end by itself.
const LEVEL: &str = "c12 g10 f10 e12 e11 g9";
/// The smallest limit that Gomocup has set.
const MEMORY_LIMIT: usize = 70 * MB;

/// The engine's time for its move in a level position, under these settings.
fn time_a_move(session: &mut Session, settings: &[(&str, usize)]) -> Result<Duration, Finding> {
    let moves = parse_moves(LEVEL).expect("the moves are sound");
    let game = Game::from_moves(session.plain_rules(), moves).expect("the position is sound");
    session.start(game.rules())?;
    for &(key, value) in settings {
        session.send(Command::info(key, value));
    }
    session.request(Command::board(&game), &game)?;
    Ok(session.took)
}

pub fn time(session: &mut Session) -> Result<String, Finding> {
    let mut times = Vec::new();
    for (limit_ms, settings) in [
        (1000, &[("timeout_turn", 1000)][..]),
        (200, &[("timeout_turn", 200)]),
        (0, &[("timeout_turn", 0)]),
        (500, &[("timeout_turn", 30_000), ("timeout_match", 180_000), ("time_left", 500)]),
    ] {
        let took = time_a_move(session, settings)?;
        if took > Duration::from_millis(limit_ms) + session.subject.tolerance {
            return fault(format_args!("it took {} ms, and had {limit_ms}", took.as_millis()));
        }
        times.push(format!("{} of {limit_ms}", took.as_millis()));
    }
    Ok(format!("{} ms", times.join(", ")))
}

pub fn memory(session: &mut Session) -> Result<String, Finding> {
    session.send(Command::info("max_memory", MEMORY_LIMIT));
    time_a_move(session, &[("max_memory", MEMORY_LIMIT), ("timeout_turn", 2000)])?;
    let peak = peak_memory(session.connection.id())
        .ok_or_else(|| Finding::Skipped("memory is measured only on Linux".into()))?;
    let usage = format!("{} MB of {}", peak.div_ceil(MB), MEMORY_LIMIT / MB);
    if peak > MEMORY_LIMIT { fault(format_args!("it used {usage}")) } else { Ok(usage) }
}

/// The most bytes that a process has had in memory.
fn peak_memory(process: u32) -> Option<usize> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.split_whitespace().next()?.parse::<usize>().ok().map(|kilobytes| kilobytes * 1024)
}
