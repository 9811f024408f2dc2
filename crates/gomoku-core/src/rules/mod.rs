//! The rules, each written once and plainly: points, the board, fives, fouls, openings and a game.

pub(crate) mod action;
mod action_list;
pub(crate) mod board;
mod contest;
pub(crate) mod foul;
pub(crate) mod game;
pub(crate) mod judge;
pub(crate) mod key;
pub(crate) mod move_list;
pub(crate) mod opening;
pub(crate) mod outcome;
mod plies;
pub(crate) mod point;
pub(crate) mod point_set;
pub(crate) mod rule;
#[cfg(feature = "serde")]
mod serde;
mod shape;
mod symmetry;

pub use action::{Action, Choice, ParseActionError};
pub use action_list::{ParseActionsError, parse_actions};
pub use board::Board;
pub(crate) use board::Slot;
pub use contest::{Contest, ContestError, EndReason, Ending, Seat, Snapshot, TimeControl};
pub(crate) use foul::foul_at;
pub use foul::{Explanation, FalseThree, Flaw, Foul};
pub use game::{BufferError, Game, PlayError, ReplayError, SetupError};
pub use judge::Run;
pub(crate) use judge::winning_run;
pub use move_list::{ParseMovesError, format_moves, parse_moves};
#[cfg(feature = "engine")]
pub(crate) use opening::is_same_offer;
pub use opening::{
    NamedOpening, OpeningError, OpeningRule, OpeningStep, ParseOpeningRuleError, Player, Zone,
};
pub use outcome::{DrawReason, Outcome};
pub use plies::plies_to_moves;
pub use point::{Colour, Direction, Move, ParseColourError, ParsePointError, Point};
pub(crate) use point_set::{PointSet, bits};
pub use rule::{FoulPolicy, ParseRuleError, Rule, Rules, SizeError};
pub use shape::{Shape, ShapeKind};
pub use symmetry::Symmetry;
