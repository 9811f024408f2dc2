//! The rules of 2048.

mod board;
mod direction;
mod fields;
mod game;
mod line;
mod nibbles;
mod notation;
mod packed;
mod random;
mod replay;
mod rules;
#[cfg(feature = "serde")]
mod serde_text;
mod size;
mod spawn;
mod text;
mod tile;

pub use board::{Board, Motion, PlaceError, Slide};
pub use direction::{Direction, Directions, ParseDirectionError};
pub use fields::FieldError;
pub use game::{Game, PlayError, SetupError, Turn};
pub use notation::ParseBoardError;
pub use packed::{PackError, PackedBoard};
pub use replay::{Replay, ReplayError};
pub use rules::{ParsePresetError, Preset, Rules, RulesError, Start};
pub use size::{Cell, Size, SizeError};
pub use spawn::{Odds, OddsError, Spawn};
pub use tile::{ParseTileError, Tile};
