//! The three kinds of foul.

use std::fmt;

/// Why a point is forbidden to Black. A move that is several fouls at once takes the first name here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two or more fours, which may lie on one line.
    DoubleFour,
    /// Two or more threes that can each become a straight four by a legal move.
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Foul::Overline => "overline",
            Foul::DoubleFour => "double four",
            Foul::DoubleThree => "double three",
        })
    }
}
