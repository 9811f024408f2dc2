//! The two people at the board, as distinct from their colours.

/// One of the two people at the board. A swap changes their colours; this stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Player {
    /// Starts as Black.
    First,
    /// Starts as White.
    Second,
}

impl Player {
    /// The first, then the second.
    pub const ALL: [Player; 2] = [Player::First, Player::Second];

    /// The other player.
    pub const fn opponent(self) -> Player {
        match self {
            Player::First => Player::Second,
            Player::Second => Player::First,
        }
    }
}
