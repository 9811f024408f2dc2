#![cfg_attr(all(feature = "engine", feature = "formats"), doc = include_str!("../README.md"))]
#![cfg_attr(
    not(all(feature = "engine", feature = "formats")),
    doc = "The rules of gomoku and renju. Start at [`Game`]; the default features add a tour."
)]

mod action;
mod board;
mod excerpt;
#[cfg(feature = "formats")]
mod format;
mod foul;
mod game;
mod judge;
mod move_list;
mod opening;
mod outcome;
mod point;
mod proof;
mod record;
mod rules;
#[cfg(feature = "serde")]
mod serde;
mod shape;
mod symmetry;

#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "engine")]
mod eval;
#[cfg(feature = "engine")]
mod job;
#[cfg(feature = "engine")]
mod mix;
#[cfg(feature = "engine")]
mod pattern;
#[cfg(feature = "engine")]
mod position;
#[cfg(feature = "engine")]
mod search;
#[cfg(feature = "engine")]
mod simd;
#[cfg(feature = "engine")]
mod solve;
#[cfg(feature = "engine")]
mod study;
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable;

pub use action::{Action, Choice, ParseActionError};
pub use board::Board;
#[cfg(feature = "engine")]
pub use engine::{
    Decision, Engine, Helper, Level, Limits, Line, ParseLevelError, Report, Score, Search,
    ThinkError,
};
#[cfg(feature = "formats")]
pub use format::{
    Format, Location, Omission, ParseFormatError, ReadError, ReadOptions, ReadWarning, Reading,
    WriteError, Written,
};
pub use foul::{Explanation, FalseThree, Flaw, Foul};
pub use game::{Game, PlayError, ReplayError, SetupError};
pub use judge::Run;
pub use move_list::{ParseMovesError, format_moves, parse_moves};
pub use opening::{
    NamedOpening, OpeningError, OpeningRule, OpeningStep, ParseOpeningRuleError, Player, Zone,
};
pub use outcome::{DrawReason, Outcome};
pub use point::{Colour, Direction, Move, ParseColourError, ParsePointError, Point};
pub use proof::{Proof, ProofError};
pub use record::{EditError, GameInfo, GameResult, NodeId, Record, Violation, ViolationKind};
pub use rules::{FoulPolicy, ParseRuleError, Rule, Rules, SizeError};
pub use shape::{Shape, ShapeKind};
#[cfg(feature = "engine")]
pub use solve::{SolveError, Solver, Verdict, WinBy};
#[cfg(feature = "engine")]
pub use study::{Attempt, Grade, Judgement, Puzzle, PuzzleMaker, Review, ReviewedMove};
