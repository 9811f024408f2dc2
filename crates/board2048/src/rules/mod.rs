//! The rules of the game, each written once and plainly, and the text that games are stored as.
//!
//! `line` holds the rule of sliding and merging, `spawn` the rule of new tiles, and `game` puts
//! them together. Every fast path in the crate is tested against this folder.

mod board;
mod direction;
mod fields;
mod game;
pub(crate) mod line;
pub(crate) mod notation;
mod odds;
mod preset;
mod replay;
#[cfg(feature = "serde")]
mod serde_text;
mod settings;
mod size;
mod spawn;
mod symmetry;
mod tile;
mod turn;

pub use board::{Board, Motion, PlaceError, Slide};
pub use direction::{Direction, Directions, ParseDirectionError};
pub use fields::FieldError;
pub use game::{Game, PlayError, SetupError};
pub use notation::ParseBoardError;
pub use odds::{Odds, OddsError};
pub use preset::{ParsePresetError, Preset};
pub use replay::{Replay, ReplayError};
pub use settings::{Rules, RulesError, Start};
pub use size::{Cell, Size, SizeError};
pub use spawn::Spawn;
pub use symmetry::Symmetry;
pub use tile::{ParseTileError, Tile};
pub use turn::Turn;
