//! The shapes that a stone makes, each judged on its own line.

use std::fmt;

use crate::rules::board::Board;
use crate::rules::judge::Run;
use crate::rules::point::{Colour, Direction, Point};
use crate::rules::rule::Rule;

/// How near a [`Shape`] is to winning, under the rule in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ShapeKind {
    /// A winning row, which may be longer than five where that wins.
    Five,
    /// Six or more in a row that do not win.
    Overline,
    /// Four in a row that win at either end; in renju, a "straight four".
    OpenFour,
    /// Stones that one point turns into a five.
    Four,
    /// Stones that one more turns into an open four.
    OpenThree,
}

/// Stones of one colour that work together on a line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub(crate) kind: ShapeKind,
    pub(crate) direction: Direction,
    pub(crate) stones: Vec<Point>,
    pub(crate) completions: Vec<Point>,
}

impl Shape {
    /// What it is.
    pub fn kind(&self) -> ShapeKind {
        self.kind
    }

    /// The line that it lies on.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// Its stones in order along the line, the new one included.
    pub fn stones(&self) -> &[Point] {
        &self.stones
    }

    /// The points that turn a four into a five, or a three into an open four.
    pub fn completions(&self) -> &[Point] {
        &self.completions
    }

    /// Whether there is a gap between its stones.
    pub fn is_broken(&self) -> bool {
        self.stones.windows(2).any(|pair| pair[0].distance(pair[1]) > 1)
    }

    pub(crate) fn is_four(&self) -> bool {
        matches!(self.kind, ShapeKind::Four | ShapeKind::OpenFour)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match (self.kind, self.is_broken()) {
            (ShapeKind::Five, _) => "five",
            (ShapeKind::Overline, _) => "overline",
            (ShapeKind::OpenFour, _) => "open four",
            (ShapeKind::Four, false) => "four",
            (ShapeKind::Four, true) => "broken four",
            (ShapeKind::OpenThree, false) => "open three",
            (ShapeKind::OpenThree, true) => "broken three",
        })?;
        self.stones.iter().try_for_each(|stone| write!(f, " {stone}"))
    }
}

/// The shapes through the stone of `colour` on `point`.
///
/// Threes are only apparent here: both their ends are vacant and each completion makes four in a
/// row. Whether that four is open, and may be played, is for `foul` to say.
pub(crate) fn shapes(board: &Board, rule: Rule, point: Point, colour: Colour) -> Vec<Shape> {
    let on_line =
        |direction| on_line(board, rule, colour, Run::through(board, point, colour, direction));
    Direction::ALL.into_iter().flat_map(on_line).collect()
}

fn on_line(board: &Board, rule: Rule, colour: Colour, run: Run) -> Vec<Shape> {
    let direction = run.direction();
    let shape = |kind, stones, completions| Shape { kind, direction, stones, completions };
    if run.wins(board, rule, colour) {
        return vec![shape(ShapeKind::Five, run.points().collect(), Vec::new())];
    }
    if run.length() > 5 {
        return vec![shape(ShapeKind::Overline, run.points().collect(), Vec::new())];
    }

    // One more stone lengthens the run only at one of its two ends.
    let ends = || run.neighbours().filter(|&end| board.is_vacant(end));
    let longer = |end| Run::through(board, end, colour, direction);
    let stones = |end| longer(end).points().filter(|&stone| stone != end).collect::<Vec<_>>();

    let fives: Vec<Point> = ends().filter(|&end| longer(end).wins(board, rule, colour)).collect();
    if fives.len() == 2 && run.length() == 4 {
        return vec![shape(ShapeKind::OpenFour, run.points().collect(), fives)];
    }
    if !fives.is_empty() {
        return fives
            .into_iter()
            .map(|end| shape(ShapeKind::Four, stones(end), vec![end]))
            .collect();
    }

    let is_open = |three: &[Point]| {
        [three[0].along(direction, -1), three[2].along(direction, 1)]
            .into_iter()
            .all(|end| end.is_some_and(|end| board.is_vacant(end)))
    };
    let fours: Vec<Point> =
        ends().filter(|&end| longer(end).length() == 4 && is_open(&stones(end))).collect();
    // A line gives at most one three, even where it can be completed on either side of the stone.
    let mut three = Vec::new();
    for stone in fours.iter().flat_map(|&end| stones(end)) {
        if !three.contains(&stone) {
            three.push(stone);
        }
    }
    if three.is_empty() { Vec::new() } else { vec![shape(ShapeKind::OpenThree, three, fours)] }
}
