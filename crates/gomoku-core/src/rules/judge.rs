//! What wins under each rule.

use crate::rules::board::{Board, Slot};
use crate::rules::point::{Colour, Direction, Point};
use crate::rules::rule::Rule;

/// An unbroken row of stones of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    first: Point,
    last: Point,
    direction: Direction,
}

impl Run {
    /// The run that a stone of `colour` on `point` belongs to, whether or not it is there yet.
    pub(crate) fn through(
        board: &Board,
        point: Point,
        colour: Colour,
        direction: Direction,
    ) -> Run {
        let end = |step| {
            let mut end = point;
            while let Some(next) =
                end.along(direction, step).filter(|&next| board.has(next, colour))
            {
                end = next;
            }
            end
        };
        Run { first: end(-1), last: end(1), direction }
    }

    /// The leftmost stone, or the lowest of a vertical run.
    pub fn first(self) -> Point {
        self.first
    }

    /// The stone at the other end.
    pub fn last(self) -> Point {
        self.last
    }

    /// The line that it lies on.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// Its stones, from first to last.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.length()).filter_map(move |step| self.first.along(self.direction, step as i8))
    }

    pub(crate) fn length(self) -> u8 {
        self.first.distance(self.last) + 1
    }

    /// The points next to its two ends; fewer where the largest board stops.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = Point> {
        self.first.along(self.direction, -1).into_iter().chain(self.last.along(self.direction, 1))
    }

    /// Whether this run of `colour` wins. Every rule is defined here and in `foul`.
    pub(crate) fn wins(self, board: &Board, rule: Rule, colour: Colour) -> bool {
        let length = self.length();
        let blocked =
            || self.neighbours().filter(|&end| board.has(end, colour.opponent())).count() == 2;
        match (rule, colour) {
            (Rule::Freestyle, _) | (Rule::Renju, Colour::White) => length >= 5,
            (Rule::Standard, _) | (Rule::Renju, Colour::Black) => length == 5,
            (Rule::Caro, _) => length == 5 && !blocked(),
            (Rule::CaroOverline, _) => length > 5 || (length == 5 && !blocked()),
        }
    }
}

/// The first winning run that a stone of `colour` on `point` makes.
#[inline]
pub(crate) fn winning_run(board: &Board, rule: Rule, point: Point, colour: Colour) -> Option<Run> {
    // No rule wins with fewer than five, and the lines' masks rule that out at once.
    let fives = Direction::ALL.into_iter().fold(0, |fives, direction| {
        let Slot { line, bit } = Slot::of(point, direction);
        fives | starts_of_five(board.line(colour, direction, line) | 1 << bit)
    });
    if fives == 0 { None } else { first_winning_run(board, rule, point, colour) }
}

/// The stones of a line that have four more straight after them.
#[inline]
fn starts_of_five(stones: u32) -> u32 {
    let starts_of_two = stones & stones >> 1;
    starts_of_two & starts_of_two >> 2 & stones >> 4
}

#[cold]
fn first_winning_run(board: &Board, rule: Rule, point: Point, colour: Colour) -> Option<Run> {
    (Direction::ALL.into_iter())
        .map(|direction| Run::through(board, point, colour, direction))
        .find(|run| run.wins(board, rule, colour))
}
