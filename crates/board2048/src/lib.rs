#![doc = include_str!("../README.md")]

#[cfg(feature = "ai")]
mod ai;
mod batch;
mod board;
mod direction;
mod fields;
mod game;
mod line;
#[cfg(feature = "ai")]
mod network;
mod nibbles;
mod notation;
mod packed;
mod random;
mod replay;
#[cfg(feature = "ai")]
mod review;
mod rules;
#[cfg(feature = "serde")]
mod serde_text;
mod simd;
mod size;
mod spawn;
mod text;
mod tile;
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod training;

#[cfg(feature = "ai")]
pub use ai::{Advice, Ai, Search};
pub use batch::{Batch, BatchError, Observation};
pub use board::{Board, Motion, PlaceError, Slide};
pub use direction::{Direction, Directions, ParseDirectionError};
pub use fields::FieldError;
pub use game::{Game, PlayError, SetupError, Turn};
#[cfg(feature = "ai")]
pub use network::{Network, NetworkError};
pub use notation::ParseBoardError;
pub use packed::{PackError, PackedBoard};
pub use replay::{Replay, ReplayError};
#[cfg(feature = "ai")]
pub use review::{Review, ReviewedMove};
pub use rules::{ParsePresetError, Preset, Rules, RulesError, Start};
pub use size::{Cell, Size, SizeError};
pub use spawn::{Odds, OddsError, Spawn};
pub use tile::{ParseTileError, Tile};
