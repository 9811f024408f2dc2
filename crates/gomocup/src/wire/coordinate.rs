//! Points as the protocol writes them.

use std::fmt;
use std::str::FromStr;

use gomoku_core::Point;

use super::error::ParseError;

/// A point as the protocol writes it: `x,y`, from 0, from the top left. It may lie off the board.
///
/// ```
/// use gomocup::Coordinate;
///
/// assert_eq!(Coordinate::of("a1".parse()?, 15).to_string(), "0,14");
/// assert_eq!("7,7".parse::<Coordinate>()?.point(15), Some("h8".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coordinate {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Coordinate {
    /// Where `point` is on a board of this size.
    pub fn of(point: Point, size: u8) -> Self {
        Self { x: point.column().into(), y: i32::from(size) - 1 - i32::from(point.row()) }
    }

    /// The point on a board of this size, if it is on that board.
    pub fn point(self, size: u8) -> Option<Point> {
        let on_board = |value| u8::try_from(value).ok().filter(|&value| value < size);
        Point::new(on_board(self.x)?, size - 1 - on_board(self.y)?)
    }
}

impl fmt::Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Coordinate {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = || {
            let (x, y) = text.split_once(',')?;
            Some(Self { x: x.trim().parse().ok()?, y: y.trim().parse().ok()? })
        };
        read().ok_or_else(|| ParseError::expected("x,y", text))
    }
}

/// How one conversation's coordinates lie on its board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) size: u8,
    /// Yixin-Board writes the row before the column.
    pub(crate) is_row_first: bool,
}

impl Frame {
    /// The frame that the protocol lays down.
    pub(crate) fn standard(size: u8) -> Self {
        Self { size, is_row_first: false }
    }

    pub(crate) fn coordinate(self, point: Point) -> Coordinate {
        self.turned(Coordinate::of(point, self.size))
    }

    /// The point, or the reason why there is none.
    pub(crate) fn point(self, at: Coordinate) -> Result<Point, String> {
        self.turned(at).point(self.size).ok_or_else(|| format!("{at} is off the board"))
    }

    pub(crate) fn points(self, list: &[Coordinate]) -> Result<Vec<Point>, String> {
        list.iter().map(|&at| self.point(at)).collect()
    }

    fn turned(self, at: Coordinate) -> Coordinate {
        if self.is_row_first { Coordinate { x: at.y, y: at.x } } else { at }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn y_runs_from_the_top() {
        for (point, text, size) in [("h8", "7,7", 15), ("a1", "0,14", 15), ("t20", "19,0", 20)] {
            let point = point.parse().unwrap();
            assert_eq!(Coordinate::of(point, size).to_string(), text);
            assert_eq!(text.parse::<Coordinate>().unwrap().point(size), Some(point));
        }
        for text in ["15,0", "0,15", "-1,0", "0,256"] {
            assert_eq!(text.parse::<Coordinate>().unwrap().point(15), None, "{text}");
        }
    }
}
