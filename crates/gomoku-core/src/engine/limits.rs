//! When a search ends, and what it is asked for.

use std::time::Duration;

use super::{Level, ThinkError, beginner};
use crate::eval::position::{Cell, Position};
use crate::search::{Blur, Task, root_moves};
use crate::support::mix::mix;
use crate::{Game, Point};

const MAX_DEPTH: u8 = 100;

/// A move deserves this share of the time left for the game, and may take at most that.
const FAIR_SHARE: u32 = 16;
const LARGEST_SHARE: u32 = 6;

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

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.time.into_iter().chain(self.time_left.map(|left| left / LARGEST_SHARE)).min()
    }

    /// The search that these limits ask of `game`, unless they exclude every point.
    pub(super) fn task(&self, game: &Game) -> Option<Task> {
        let mut position = Position::new(game);
        let mut allowed = position.empty_cells();
        if game.opening_step().is_some() && game.legal_points().next().is_some() {
            allowed = game.legal_points().map(Cell::from).collect();
        }
        self.excluded.iter().for_each(|&point| allowed.remove(point.into()));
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
            fair_time: (self.time_left.map(|left| left / FAIR_SHARE))
                .filter(|&fair| self.time.is_none_or(|time| fair < time)),
            hurries: self.deadline().is_some() || self.level.is_some(),
            blur: Blur::default(),
            sees_fours: true,
        };
        if let Some((level, seed)) = self.level {
            let skill = level.skill();
            let luck = mix(mix(seed) ^ task.position.key());
            task.nodes = task.nodes.min(skill.nodes);
            task.depth = task.depth.min(skill.depth);
            task.blur = Blur { seed, amplitude: skill.blur };
            task.sees_fours = skill.sees_fours;
            if luck % 100 < skill.lapses
                && let Some(cell) = beginner::choose(&mut task.position, &allowed, mix(luck))
            {
                task.moves = [cell].into_iter().collect();
            }
        }
        task.lines = lines.min(task.moves.clone().count());
        Some(task)
    }
}
