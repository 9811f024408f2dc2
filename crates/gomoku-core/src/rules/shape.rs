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

/// The best shapes that one run is part of.
fn on_line(board: &Board, rule: Rule, colour: Colour, run: Run) -> Vec<Shape> {
    let line = RunOnBoard { board, rule, colour, run };
    if run.wins(board, rule, colour) {
        return vec![line.shape(ShapeKind::Five, run.points().collect(), Vec::new())];
    }
    if run.length() > 5 {
        return vec![line.shape(ShapeKind::Overline, run.points().collect(), Vec::new())];
    }
    let fours = line.fours();
    if fours.is_empty() { line.three().into_iter().collect() } else { fours }
}

/// A run, with all that is needed to judge it.
struct RunOnBoard<'a> {
    board: &'a Board,
    rule: Rule,
    colour: Colour,
    run: Run,
}

impl RunOnBoard<'_> {
    /// One open four, or a four for each end that wins.
    fn fours(&self) -> Vec<Shape> {
        let wins = |&end: &Point| self.lengthened(end).wins(self.board, self.rule, self.colour);
        let fives: Vec<Point> = self.vacant_ends().filter(wins).collect();
        if fives.len() == 2 && self.run.length() == 4 {
            return vec![self.shape(ShapeKind::OpenFour, self.run.points().collect(), fives)];
        }
        let four = |end| self.shape(ShapeKind::Four, self.joined_by(end), vec![end]);
        fives.into_iter().map(four).collect()
    }

    /// A line gives at most one three, even where it can be completed on either side of the stone.
    fn three(&self) -> Option<Shape> {
        let makes_four = |&end: &Point| {
            self.lengthened(end).length() == 4 && self.has_vacant_ends(&self.joined_by(end))
        };
        let completions: Vec<Point> = self.vacant_ends().filter(makes_four).collect();
        let mut stones = Vec::new();
        for stone in completions.iter().flat_map(|&end| self.joined_by(end)) {
            if !stones.contains(&stone) {
                stones.push(stone);
            }
        }
        (!stones.is_empty()).then(|| self.shape(ShapeKind::OpenThree, stones, completions))
    }

    /// The only points on which one more stone lengthens the run.
    fn vacant_ends(&self) -> impl Iterator<Item = Point> {
        self.run.neighbours().filter(|&end| self.board.is_vacant(end))
    }

    /// The run with one more stone on `end`.
    fn lengthened(&self, end: Point) -> Run {
        Run::through(self.board, end, self.colour, self.run.direction())
    }

    /// The stones that one more on `end` would join into a run.
    fn joined_by(&self, end: Point) -> Vec<Point> {
        self.lengthened(end).points().filter(|&stone| stone != end).collect()
    }

    fn has_vacant_ends(&self, three: &[Point]) -> bool {
        let direction = self.run.direction();
        let ends = [three[0].along(direction, -1), three[2].along(direction, 1)];
        ends.into_iter().all(|end| end.is_some_and(|end| self.board.is_vacant(end)))
    }

    fn shape(&self, kind: ShapeKind, stones: Vec<Point>, completions: Vec<Point>) -> Shape {
        Shape { kind, direction: self.run.direction(), stones, completions }
    }
}
