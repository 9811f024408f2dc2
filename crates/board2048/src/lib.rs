#![doc = include_str!("../README.md")]

mod fast;
mod rules;
mod study;
mod support;

#[cfg(feature = "ai")]
mod ai;
#[cfg(feature = "ai")]
mod exact;
#[cfg(feature = "formats")]
mod formats;
#[cfg(feature = "ai")]
mod network;
#[cfg(feature = "ai")]
mod training;
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable;

#[cfg(feature = "ai")]
pub use ai::{Advice, Ai, Grade, Search};
#[cfg(feature = "ai")]
pub use exact::{Exact, ExactError, ExactSearch, Goal};
pub use fast::{Afterstates, Batch, BatchError, Observation, PackError, PackedBoard};
#[cfg(feature = "formats")]
pub use formats::ImportError;
#[cfg(feature = "ai")]
pub use network::{Network, NetworkError, ShapeError};
pub use rules::{
    Board, Cell, Direction, Directions, FieldError, Game, Motion, Odds, OddsError, ParseBoardError,
    ParseDirectionError, ParsePresetError, ParseTileError, PlaceError, PlayError, Preset, Replay,
    ReplayError, Rules, RulesError, SetupError, Size, SizeError, Slide, Spawn, Start, Symmetry,
    Tile, Turn,
};
#[cfg(feature = "ai")]
pub use study::{Review, ReviewedMove};
pub use study::{Scorecard, ScorecardError};
#[cfg(feature = "ai")]
pub use support::stepper::Stepper;
#[cfg(feature = "ai")]
pub use training::Learner;
