//! What is kept of a finished game. These types are the lines of the journal.

use std::fmt;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

/// The most games in a match.
pub const MAX_GAMES: usize = 1_000_000;

/// An engine, by its place on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// From 0. Games `2n` and `2n + 1` are a pair.
    pub number: usize,
    pub black: Side,
    /// A move list, the opening included.
    pub moves: String,
    pub ending: Ending,
    pub usage: [Usage; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Five { by: Side },
    Foul { by: Side },
    Draw,
    Forfeit { by: Side, kind: FaultKind, detail: String },
}

/// A failure of an engine, as opposed to a bad move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    Crash,
    Timeout,
    IllegalMove,
    Refusal,
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::IllegalMove => "illegal move",
            Self::Refusal => "refusal",
        })
    }
}

/// What one engine spent. Times are the referee's, from the request to the move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Usage {
    pub moves: u64,
    pub micros: u64,
    pub longest_micros: u64,
    /// Moves past a time limit but within the tolerance.
    pub late_moves: u64,
    /// Nodes, and the time of those moves for which the engine gave them.
    pub nodes: u64,
    pub node_micros: u64,
    /// The sum of the depths, and the number of moves for which the engine gave one.
    pub depths: u64,
    pub depth_moves: u64,
}

impl AddAssign for Usage {
    fn add_assign(&mut self, other: Self) {
        self.longest_micros = self.longest_micros.max(other.longest_micros);
        for (sum, term) in [
            (&mut self.moves, other.moves),
            (&mut self.micros, other.micros),
            (&mut self.late_moves, other.late_moves),
            (&mut self.nodes, other.nodes),
            (&mut self.node_micros, other.node_micros),
            (&mut self.depths, other.depths),
            (&mut self.depth_moves, other.depth_moves),
        ] {
            *sum = sum.saturating_add(term);
        }
    }
}
