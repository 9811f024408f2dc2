#![cfg_attr(all(feature = "engine", feature = "formats"), doc = include_str!("../README.md"))]
#![cfg_attr(
    not(all(feature = "engine", feature = "formats")),
    doc = "The rules of gomoku and renju. Start at [`Game`]; the default features add a tour."
)]

mod record;
mod rules;
mod support;

#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "engine")]
mod eval;
#[cfg(feature = "engine")]
mod search;
#[cfg(feature = "engine")]
mod solve;
#[cfg(feature = "engine")]
mod study;
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable;

#[cfg(feature = "engine")]
pub use engine::{
    Decision, Engine, Helper, Level, Limits, Line, ParseLevelError, Report, Score, Search,
    ThinkError,
};
#[cfg(feature = "formats")]
pub use record::format::{
    Format, Location, Omission, ParseFormatError, ReadError, ReadOptions, ReadWarning, Reading,
    WriteError, Written,
};
pub use record::proof::{Proof, ProofError};
pub use record::tree::{EditError, GameInfo, GameResult, NodeId, Record, Violation, ViolationKind};
pub use rules::action::{Action, Choice, ParseActionError};
pub use rules::board::Board;
pub use rules::foul::{Explanation, FalseThree, Flaw, Foul};
pub use rules::game::{Game, PlayError, ReplayError, SetupError};
pub use rules::judge::Run;
pub use rules::move_list::{ParseMovesError, format_moves, parse_moves};
pub use rules::opening::{
    NamedOpening, OpeningError, OpeningRule, OpeningStep, ParseOpeningRuleError, Player, Zone,
};
pub use rules::outcome::{DrawReason, Outcome};
pub use rules::point::{Colour, Direction, Move, ParseColourError, ParsePointError, Point};
pub use rules::rule::{FoulPolicy, ParseRuleError, Rule, Rules, SizeError};
pub use rules::shape::{Shape, ShapeKind};
#[cfg(feature = "engine")]
pub use solve::{SolveError, Solver, Verdict, WinBy};
#[cfg(feature = "engine")]
pub use study::{Attempt, Grade, Judgement, Puzzle, PuzzleMaker, Review, ReviewedMove};
