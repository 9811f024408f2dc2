//! When a search ends, and what it is asked for.

use std::time::Duration;

use super::{Level, ThinkError, beginner};
use crate::eval::network::Network;
use crate::eval::position::{CellSet, Position};
use crate::search::{Noise, Task, allowed_cells, root_moves};
use crate::support::mix::mix;
use crate::{Game, Point};

const MAX_DEPTH: u8 = 100;

/// A move's soft limit and its hard limit are the time left for the game, divided by these.
const SOFT_DIVISOR: u32 = 16;
const HARD_DIVISOR: u32 = 6;

/// When a search ends, and what it is asked for. The first limit reached ends it; so does a win
/// or loss that is certain.
///
/// ```
/// use gomoku_core::{Engine, Game, Limits, Rules, parse_moves};
/// use std::time::{Duration, Instant};
///
/// let game = Game::from_moves(Rules::renju(), parse_moves("h8 h9 j10")?)?;
/// let limits = Limits::time(Duration::from_secs(2)).with_depth(6);
/// let clock = Instant::now();
/// let report = Engine::new().think_with(&game, limits, || clock.elapsed())?;
/// assert!(report.depth() <= 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    nodes: Option<u64>,
    depth: Option<u8>,
    time: Option<Duration>,
    time_left: Option<Duration>,
    lines: usize,
    excluded: Vec<Point>,
    level: Option<(Level, u64)>,
}

impl Limits {
    /// No limit: the caller stops the search.
    pub fn none() -> Self {
        Self::default()
    }

    /// See [`with_nodes`](Self::with_nodes).
    pub fn nodes(nodes: u64) -> Self {
        Self::none().with_nodes(nodes)
    }

    /// See [`with_depth`](Self::with_depth).
    pub fn depth(depth: u8) -> Self {
        Self::none().with_depth(depth)
    }

    /// See [`with_time`](Self::with_time).
    pub fn time(time: Duration) -> Self {
        Self::none().with_time(time)
    }

    /// Play at `level`, whatever the machine's speed. Another `seed` gives another game.
    pub fn level(level: Level, seed: u64) -> Self {
        Self { level: Some((level, seed)), ..Self::none() }
    }

    /// Visit this many positions, give or take a few hundred.
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Search to this depth, from 1 to 100.
    pub fn with_depth(self, depth: u8) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Take at most this long over the move, plus one step of the search.
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Take a fitting share of this, the time left for the rest of the game.
    pub fn with_time_left(self, time_left: Duration) -> Self {
        Self { time_left: Some(time_left), ..self }
    }

    /// Score this many of the best moves, not only the best.
    pub fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Choose none of these points. Later moves of a line may still use them.
    pub fn excluding(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        self.excluded.extend(points);
        self
    }

    pub(super) fn check_end(&self) -> Result<(), ThinkError> {
        let ends = self.nodes.is_some() || self.depth.is_some() || self.level.is_some();
        if ends || self.deadline().is_some() { Ok(()) } else { Err(ThinkError::Endless) }
    }

    pub(super) fn check_clockless(&self) -> Result<(), ThinkError> {
        if self.deadline().is_some() { Err(ThinkError::NeedsClock) } else { self.check_end() }
    }

    /// The hard limit, at which the search is cut off.
    pub(super) fn deadline(&self) -> Option<Duration> {
        self.time.into_iter().chain(self.time_left.map(|left| left / HARD_DIVISOR)).min()
    }

    /// Time is worth saving only if it is the game's, and the move's own limit is not the tighter.
    fn soft_limit(&self) -> Option<Duration> {
        let share = self.time_left? / SOFT_DIVISOR;
        self.time.is_none_or(|time| share < time).then_some(share)
    }

    /// The search that these limits ask of `game`, unless they exclude every point.
    pub(crate) fn task(&self, game: &Game, network: &Network) -> Option<Task> {
        let mut position = Position::with_backend(game, network.backend());
        let mut allowed = allowed_cells(game, &position);
        for &point in &self.excluded {
            allowed.remove(point.into());
        }
        if allowed.is_empty() {
            return None;
        }
        let lines = self.lines.max(1);
        let mut task = Task {
            moves: root_moves(&mut position, &allowed, lines),
            position,
            lines,
            depth: self.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH),
            nodes: self.nodes.unwrap_or(u64::MAX),
            soft_limit: self.soft_limit(),
            hurries: self.deadline().is_some() || self.level.is_some(),
            noise: Noise::default(),
            sees_fours: true,
        };
        if let Some((level, seed)) = self.level {
            weaken(&mut task, &allowed, level, seed);
        }
        task.lines = lines.min(task.moves.len());
        Some(task)
    }
}

/// Holds `task` back to `level`. In a lapse, the only move left to it is a beginner's.
fn weaken(task: &mut Task, allowed: &CellSet, level: Level, seed: u64) {
    let skill = level.skill();
    task.nodes = task.nodes.min(skill.nodes);
    task.depth = task.depth.min(skill.depth);
    task.noise = Noise { seed, amplitude: skill.noise };
    task.sees_fours = skill.sees_fours;

    let luck = mix(mix(seed) ^ task.position.key());
    if luck % 100 < skill.lapse_percent
        && let Some(cell) = beginner::choose(&mut task.position, allowed, mix(luck))
    {
        task.moves = CellSet::from_iter([cell]);
    }
}
