//! What a server tells its clients of a contest.

use std::time::Duration;

use super::ending::Ending;
use super::state::Contest;
use crate::rules::game::Game;
use crate::rules::opening::Player;

/// A [`Contest`] at one moment, to show or to send. Its times are rounded down to milliseconds.
///
/// With the `serde` feature it is written with the stones, the colours and the opening's step
/// spelled out, so that a client in another language needs no rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub(super) game: Game,
    pub(super) names: [String; 2],
    pub(super) ms_left: [Option<u64>; 2],
    pub(super) ms_for_turn: Option<u64>,
    pub(super) draw_offer: Option<Player>,
    pub(super) ending: Option<Ending>,
}

impl Contest {
    /// The contest as it stands, for a client.
    pub fn snapshot(&self) -> Snapshot {
        let millis = |time: Duration| u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        Snapshot {
            game: self.game().clone(),
            names: Player::ALL.map(|player| self.seat(player).name().to_owned()),
            ms_left: Player::ALL.map(|player| self.time_left(player).map(millis)),
            ms_for_turn: self.time_for_turn().map(millis),
            draw_offer: self.draw_offer(),
            ending: self.ending(),
        }
    }
}

impl Snapshot {
    /// As [`Contest::game`].
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who sits in a player's seat.
    pub fn name(&self, player: Player) -> &str {
        &self.names[player as usize]
    }

    /// As [`Contest::to_act`].
    pub fn to_act(&self) -> Option<Player> {
        self.ending.is_none().then(|| self.game.player())
    }

    /// As [`Contest::ending`].
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// As [`Contest::draw_offer`].
    pub fn draw_offer(&self) -> Option<Player> {
        self.draw_offer
    }

    /// As [`Contest::time_left`].
    pub fn time_left(&self, player: Player) -> Option<Duration> {
        self.ms_left[player as usize].map(Duration::from_millis)
    }

    /// As [`Contest::time_for_turn`].
    pub fn time_for_turn(&self) -> Option<Duration> {
        self.ms_for_turn.map(Duration::from_millis)
    }
}
