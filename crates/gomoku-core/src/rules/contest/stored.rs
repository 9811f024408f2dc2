//! Contests and snapshots under serde. A contest is replayed, and so checked, on loading.

use std::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::ending::{EndReason, Ending};
use super::seat::Seat;
use super::snapshot::Snapshot;
use super::state::Contest;
use crate::rules::game::Game;
use crate::rules::opening::Player;
use crate::rules::point::{Colour, Point};
use crate::rules::serde::Version;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Contest")]
struct StoredContest {
    version: Version<1>,
    seats: [Seat; 2],
    game: Game,
    /// The time before each of the game's last actions. Earlier ones came before the contest.
    times: Vec<Duration>,
    since_last_action: Duration,
    draw_offer: Option<Player>,
    ruling: Option<Ending>,
}

impl StoredContest {
    fn replay(self) -> Result<Contest, &'static str> {
        let mut start = self.game;
        if !self.times.iter().all(|_| start.undo()) {
            return Err("the contest has more times than actions");
        }
        let mut contest = Contest::new(start, self.seats);
        for time in self.times {
            contest.run_clock(time);
            if !contest.redo() {
                return Err("the contest has an action after a loss on time");
            }
        }
        contest.run_clock(self.since_last_action);
        if let Some(player) = self.draw_offer {
            contest
                .offer_draw(player)
                .map_err(|_| "the contest is over, but has a draw on offer")?;
        }
        let ruled = match self.ruling.map(|ending| (ending.winner, ending.reason)) {
            None => Ok(()),
            Some((Some(winner), EndReason::Forfeit)) => contest.forfeit(winner.opponent()),
            Some((None, EndReason::Adjudication)) => contest.adjudicate_draw(),
            Some(_) => return Err("a ruling is a forfeit or an adjudicated draw"),
        };
        ruled.map_err(|_| "the contest has a ruling after its end")?;
        Ok(contest)
    }
}

impl Serialize for Contest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (times, since_last_action) = self.time_sheet.times();
        let stored = StoredContest {
            version: Version,
            seats: Player::ALL.map(|player| self.seat(player).clone()),
            game: self.game().clone(),
            times,
            since_last_action,
            draw_offer: self.draw_offer(),
            ruling: self.ruling,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Contest {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Contest, D::Error> {
        StoredContest::deserialize(deserializer)?.replay().map_err(D::Error::custom)
    }
}

/// The colours, `to_act`, `to_move`, `step` and `stones` follow from `game`. They are written for
/// clients that lack the rules, and worked out again by those that have them.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Snapshot")]
struct StoredSnapshot {
    version: Version<1>,
    first: SeatState,
    second: SeatState,
    to_act: Option<Player>,
    ms_for_turn: Option<u64>,
    draw_offer: Option<Player>,
    ending: Option<Ending>,
    to_move: Colour,
    step: Option<String>,
    stones: Vec<(Point, Colour)>,
    game: Game,
}

#[derive(Serialize, Deserialize)]
struct SeatState {
    name: String,
    colour: Colour,
    ms_left: Option<u64>,
}

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let seat = |player: Player| SeatState {
            name: self.name(player).to_owned(),
            colour: self.game.colour_of(player),
            ms_left: self.ms_left[player as usize],
        };
        let step = self.game.opening_step().filter(|_| self.ending.is_none());
        let stored = StoredSnapshot {
            version: Version,
            first: seat(Player::First),
            second: seat(Player::Second),
            to_act: self.to_act(),
            ms_for_turn: self.ms_for_turn,
            draw_offer: self.draw_offer,
            ending: self.ending,
            to_move: self.game.to_move(),
            step: step.map(|step| step.to_string()),
            stones: self.game.board().stones().collect(),
            game: self.game.clone(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Snapshot, D::Error> {
        let stored = StoredSnapshot::deserialize(deserializer)?;
        Ok(Snapshot {
            game: stored.game,
            names: [stored.first.name, stored.second.name],
            ms_left: [stored.first.ms_left, stored.second.ms_left],
            ms_for_turn: stored.ms_for_turn,
            draw_offer: stored.draw_offer,
            ending: stored.ending,
        })
    }
}
