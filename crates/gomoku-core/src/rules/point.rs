//! Points, directions, colours and moves.

use std::fmt;
use std::str::FromStr;

use crate::support::excerpt::excerpt;

/// The side of the largest board: one column for each letter.
pub(crate) const MAX_SIZE: u8 = 26;

/// An intersection, written as a column letter and a row number counted from the bottom.
///
/// Points are ordered by row, then by column.
///
/// ```
/// use gomoku_core::Point;
///
/// let centre: Point = "h8".parse()?;
/// assert_eq!((centre.column(), centre.row()), (7, 7));
/// assert_eq!(Point::new(0, 14).unwrap().to_string(), "a15");
/// # Ok::<(), gomoku_core::ParsePointError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    row: u8,
    column: u8,
}

impl Point {
    /// The point counted from zero at the bottom left, or `None` if it is on no board (past 25).
    pub const fn new(column: u8, row: u8) -> Option<Point> {
        if column < MAX_SIZE && row < MAX_SIZE { Some(Point { row, column }) } else { None }
    }

    /// For coordinates that are known to be on a board.
    pub(crate) const fn at(column: u8, row: u8) -> Point {
        debug_assert!(column < MAX_SIZE && row < MAX_SIZE);
        Point { row, column }
    }

    /// The column, from zero at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from zero at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The point so many columns to the right and rows up, if that is on any board.
    pub fn offset(self, columns: i8, rows: i8) -> Option<Point> {
        Point::new(self.column.checked_add_signed(columns)?, self.row.checked_add_signed(rows)?)
    }

    /// The number of king's steps to `other`.
    pub fn distance(self, other: Point) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }

    /// The point so many steps along a line; negative steps go back.
    pub(crate) fn along(self, direction: Direction, steps: i8) -> Option<Point> {
        let (columns, rows) = direction.step();
        self.offset(columns * steps, rows * steps)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'a' + self.column), self.row + 1))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a [`Point`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a point: expected a column letter and a row from 1 to 26, such as h8")]
pub struct ParsePointError(String);

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Point, ParsePointError> {
        Point::from_name(text).ok_or_else(|| ParsePointError(excerpt(text)))
    }
}

impl Point {
    #[inline]
    pub(crate) fn from_name(text: &str) -> Option<Point> {
        let point = |letter: u8, row: u8| {
            Point::new(letter.to_ascii_lowercase().checked_sub(b'a')?, row.checked_sub(1)?)
        };
        match *text.as_bytes() {
            [letter, units @ b'0'..=b'9'] => point(letter, units - b'0'),
            [letter, tens @ b'0'..=b'9', units @ b'0'..=b'9'] => {
                point(letter, (tens - b'0') * 10 + (units - b'0'))
            }
            _ => None,
        }
    }
}

/// One of the four lines through a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Along a row.
    Horizontal,
    /// Along a column.
    Vertical,
    /// From the bottom left to the top right.
    Rising,
    /// From the top left to the bottom right.
    Falling,
}

impl Direction {
    /// All four.
    pub const ALL: [Direction; 4] =
        [Direction::Horizontal, Direction::Vertical, Direction::Rising, Direction::Falling];

    /// One step forwards, as columns to the right and rows up.
    pub const fn step(self) -> (i8, i8) {
        match self {
            Direction::Horizontal => (1, 0),
            Direction::Vertical => (0, 1),
            Direction::Rising => (1, 1),
            Direction::Falling => (1, -1),
        }
    }
}

/// The colour of a stone, and of the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Moves first.
    Black,
    /// Moves second.
    White,
}

impl Colour {
    /// Black, then White.
    pub const ALL: [Colour; 2] = [Colour::Black, Colour::White];

    /// The other colour.
    pub const fn opponent(self) -> Colour {
        match self {
            Colour::Black => Colour::White,
            Colour::White => Colour::Black,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Colour::Black => "Black",
            Colour::White => "White",
        })
    }
}

/// The text is not a [`Colour`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a colour: expected black or white")]
pub struct ParseColourError(String);

impl FromStr for Colour {
    type Err = ParseColourError;

    fn from_str(text: &str) -> Result<Colour, ParseColourError> {
        (Colour::ALL.into_iter())
            .find(|colour| colour.to_string().eq_ignore_ascii_case(text))
            .ok_or_else(|| ParseColourError(excerpt(text)))
    }
}

/// What a side does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Puts a stone on the point.
    Place(Point),
    /// Puts no stone.
    Pass,
}

impl Move {
    /// Where the stone goes, or `None` for a pass.
    pub const fn point(self) -> Option<Point> {
        match self {
            Move::Place(point) => Some(point),
            Move::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Move {
        Move::Place(point)
    }
}

impl From<&Point> for Move {
    fn from(&point: &Point) -> Move {
        Move::Place(point)
    }
}

/// Lets a slice of moves stand wherever a list of them is taken.
impl From<&Move> for Move {
    fn from(&mv: &Move) -> Move {
        mv
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(point) => point.fmt(f),
            Move::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Move, ParsePointError> {
        if text.eq_ignore_ascii_case("pass") {
            Ok(Move::Pass)
        } else {
            text.parse().map(Move::Place)
        }
    }
}
