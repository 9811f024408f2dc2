//! What a search has found.

use std::fmt;
use std::ops::Neg;

use crate::Point;
use crate::search::Progress;
use crate::search::value::{FIVE, Value, WON};

/// The network learns from searches, so its own scale need not be that of results. `lab gomoku calibrate`
/// prints what to divide this by.
const VALUE_PER_TRUE_LOGIT: Value = 274;

/// How good a position is for the side to move. Greater is better, and `-score` is the
/// opponent's view.
///
/// It prints as `+W5` (a win in five plies), `-L4` (a loss in four) or a signed number, on which
/// 0 is level and 200 is a winning chance of 68%.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) Value);

impl Score {
    /// The expected result, from 0 for a loss to 1 for a win; a draw counts half.
    /// It is fitted to how the engine's games against itself end.
    pub fn chance(self) -> f32 {
        self.logistic(VALUE_PER_TRUE_LOGIT)
    }

    pub(crate) fn logistic(self, per_logit: Value) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / per_logit as f32).exp())
    }

    /// The number that the score prints as, unless it is a forced win or loss.
    pub fn estimate(self) -> Option<i32> {
        (self.0.abs() < WON).then_some(self.0)
    }

    /// If a forced win was found: both sides' moves up to and including the five.
    pub fn win_in(self) -> Option<u32> {
        (self.0 >= WON).then(|| FIVE.abs_diff(self.0))
    }

    /// If a forced loss was found: both sides' moves up to and including the opponent's five.
    pub fn loss_in(self) -> Option<u32> {
        (-self).win_in()
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match (self.win_in(), self.loss_in()) {
            (Some(plies), _) => format!("+W{plies}"),
            (_, Some(plies)) => format!("-L{plies}"),
            _ => format!("{:+}", self.0),
        })
    }
}

/// A move, the play expected after it, and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    score: Score,
    moves: Vec<Point>,
}

impl Line {
    /// For the side that plays the first move.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Never empty.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }
}

/// The result of a search, or its state so far.
///
/// ```
/// use gomoku_core::{Engine, Game, Limits, Rules, format_moves, parse_moves};
///
/// let game = Game::from_moves(Rules::renju(), parse_moves("h8 h9 j10")?)?;
/// let report = Engine::new().think(&game, Limits::nodes(20_000).with_lines(3))?;
/// for line in report.lines() {
///     println!("{:.0}% {}", 100.0 * line.score().chance(), format_moves(line.moves()));
/// }
/// assert!(report.lines().len() == 3 && report.score() >= report.lines()[2].score());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    lines: Vec<Line>,
    depth: u8,
    nodes: u64,
}

impl Report {
    pub(super) fn new(progress: &Progress, nodes: u64) -> Self {
        let lines = progress.variations.iter().map(|variation| Line {
            score: Score(variation.value),
            moves: variation.moves.iter().map(|cell| cell.point()).collect(),
        });
        Self { lines: lines.collect(), depth: progress.depth, nodes }
    }

    /// The move to play.
    pub fn best(&self) -> Point {
        self.line()[0]
    }

    /// The score of the best move.
    pub fn score(&self) -> Score {
        self.lines[0].score
    }

    /// The best move and the play expected after it.
    pub fn line(&self) -> &[Point] {
        &self.lines[0].moves
    }

    /// The best moves, best first: as many as the limits ask for and the position has.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The last depth searched in full. Forcing lines go much deeper, and unlikely ones less.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    /// The positions visited, by all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
