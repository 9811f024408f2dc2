//! The vocabulary of the protocol, shared by engine and manager.

use std::fmt;
use std::str::FromStr;

use gomoku_core::{Point, Rule};

/// The value of `INFO time_left` when the game has no limit.
pub const NO_TIME_LIMIT: i64 = i32::MAX as i64;

/// A point as the protocol writes it: `x,y`, from 0, from the top left. It may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Coordinate {
    x: i32,
    y: i32,
}

/// A [`Coordinate`] is not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is off the board")]
pub struct OffBoard(Coordinate);

impl Coordinate {
    /// Where `point` is on a board of this size.
    pub fn of(point: Point, size: u8) -> Self {
        Self { x: point.column().into(), y: i32::from(size) - 1 - i32::from(point.row()) }
    }

    /// The point on a board of this size.
    ///
    /// # Errors
    ///
    /// If it is not on that board.
    pub fn point(self, size: u8) -> Result<Point, OffBoard> {
        let line = |value| u8::try_from(value).ok().filter(|&value| value < size);
        let point = line(self.x).zip(line(self.y)).and_then(|(x, y)| Point::new(x, size - 1 - y));
        point.ok_or(OffBoard(self))
    }

    /// The four digits that `FORBID` uses.
    pub fn digits(self) -> String {
        format!("{:02}{:02}", self.x, self.y)
    }
}

impl fmt::Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// The text is not `x,y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected x,y")]
pub struct ParseCoordinateError;

impl FromStr for Coordinate {
    type Err = ParseCoordinateError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().map_err(|_| ParseCoordinateError);
        let (x, y) = text.split_once(',').ok_or(ParseCoordinateError)?;
        Ok(Self { x: number(x)?, y: number(y)? })
    }
}

/// The values of `INFO rule`, the usual one for each rule first. Yixin-Board sends 2 for renju.
const RULES: [(u8, Rule); 7] = [
    (0, Rule::Freestyle),
    (1, Rule::Standard),
    (4, Rule::Renju),
    (8, Rule::CaroOverline),
    (9, Rule::Caro),
    (2, Rule::Renju),
    (5, Rule::Renju),
];

/// The value of `INFO rule` for a rule, if the protocol has one.
pub fn rule_code(rule: Rule) -> Option<u8> {
    RULES.iter().find(|entry| entry.1 == rule).map(|entry| entry.0)
}

/// The rule for a value of `INFO rule`.
pub fn rule_of(code: i64) -> Option<Rule> {
    RULES.iter().find(|entry| i64::from(entry.0) == code).map(|entry| entry.1)
}

/// Whose stone a line of `BOARD` gives. It says nothing of the colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// The engine's: field 1.
    Own,
    /// The opponent's: field 2.
    Opponent,
}

/// What a manager can say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// `START` or `RECTSTART`: a new game.
    Start {
        /// Columns.
        width: u8,
        /// Rows.
        height: u8,
    },
    /// `RESTART`: a new game of the same size.
    Restart,
    /// `INFO`: a setting.
    Info {
        /// In lower case.
        key: String,
        /// The rest of the line.
        value: String,
    },
    /// `BEGIN`: move on the empty board.
    Begin,
    /// `TURN`: answer the opponent's move.
    Turn(Coordinate),
    /// `BOARD`: move in this position.
    Board(Vec<(Coordinate, Owner)>),
    /// `YXBOARD`: take this position, and wait.
    SetBoard(Vec<(Coordinate, Owner)>),
    /// `SWAP2BOARD`: take the next step of a Swap2 opening that has these stones.
    Swap2Board(Vec<Coordinate>),
    /// `TAKEBACK`: remove a stone.
    TakeBack(Coordinate),
    /// `PLAY`: place the engine's stone here.
    Play(Coordinate),
    /// `YXNBEST`: move, and show this many lines.
    Best(usize),
    /// `YXSTOP`: move now.
    Stop,
    /// `YXSHOWFORBID`: list Black's fouls.
    ShowForbidden,
    /// `YXHASHCLEAR`: forget earlier searches.
    ClearHash,
    /// `YXSHOWINFO`: a GUI is attached.
    ShowInfo,
    /// `YXBLOCK`: do not play these points.
    Block(Vec<Coordinate>),
    /// `YXBLOCKUNDO`: allow these points again.
    Unblock(Vec<Coordinate>),
    /// `YXBLOCKRESET`: allow every point again.
    UnblockAll,
    /// `ABOUT`: say who the engine is.
    About,
    /// `END`: exit.
    End,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn y_runs_from_the_top() {
        for (point, text, size) in [("h8", "7,7", 15), ("a1", "0,14", 15), ("t20", "19,0", 20)] {
            let point = point.parse().unwrap();
            assert_eq!(Coordinate::of(point, size).to_string(), text);
            assert_eq!(text.parse::<Coordinate>().unwrap().point(size), Ok(point));
        }
        for text in ["15,0", "0,15", "-1,0", "0,256"] {
            assert!(text.parse::<Coordinate>().unwrap().point(15).is_err(), "{text}");
        }
    }

    #[test]
    fn every_rule_has_a_code() {
        let codes: Vec<_> = Rule::ALL.iter().filter_map(|&rule| rule_code(rule)).collect();
        assert_eq!(codes, [0, 1, 4, 9, 8]);
        assert!(
            codes.iter().filter_map(|&code| rule_of(code.into())).eq(Rule::ALL.iter().copied())
        );
    }
}
