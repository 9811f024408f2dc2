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
    Decision, Engine, Evaluation, Evaluator, Helper, Level, Limits, Line, ParseLevelError, Report,
    Score, Search, ThinkError,
};
#[cfg(feature = "engine")]
pub use eval::network::{Network, NetworkError};
#[cfg(feature = "formats")]
pub use record::database::{
    Continuation, Database, DatabaseFull, Date, Filter, GameId, ParseDateError,
};
#[cfg(feature = "formats")]
pub use record::format::{
    Encoding, Format, Location, Omission, ParseEncodingError, ParseFormatError, ReadError,
    ReadOptions, ReadWarning, Reading, Records, SkippedGames, WriteError, Written,
};
pub use record::proof::{Proof, ProofError};
pub use record::tree::{
    Cursor, Edit, EditError, GameInfo, GameResult, MergeError, NodeId, Record, Violation,
    ViolationKind,
};
pub use rules::{
    Action, Board, BufferError, Choice, Colour, Contest, ContestError, Direction, DrawReason,
    EndReason, Ending, Explanation, FalseThree, Flaw, Foul, FoulPolicy, Game, Move, NamedOpening,
    OpeningError, OpeningRule, OpeningStep, Outcome, ParseActionError, ParseActionsError,
    ParseColourError, ParseMovesError, ParseOpeningRuleError, ParsePointError, ParseRuleError,
    PlayError, Player, Point, ReplayError, Rule, Rules, Run, Seat, SetupError, Shape, ShapeKind,
    SizeError, Snapshot, Symmetry, TimeControl, Zone, format_moves, parse_actions, parse_moves,
    plies_to_moves,
};
#[cfg(feature = "engine")]
pub use solve::{SolveError, Solver, Verdict, WinBy};
#[cfg(feature = "engine")]
pub use study::{Attempt, Grade, Judgement, Puzzle, PuzzleMaker, Review, ReviewedMove};
#[cfg(feature = "engine")]
pub use support::stepper::Stepper;
