//! Plays one game at a time between two engines, which it keeps running from game to game.

use std::time::Duration;

use anyhow::{Result, bail};
use gomocup::{Failure, FailureKind};
use gomoku_core::{Colour, Contest, EndReason, NodeId, Player, Record, Seat, format_moves};

use super::conditions::Conditions;
use super::entrant::Entrant;
use super::result::{Ending, FaultKind, GameResult, Side};

/// A game that has just finished.
pub struct Played {
    pub result: GameResult,
    pub record: Record,
    /// The first error that each engine printed.
    pub errors: [Option<String>; 2],
}

pub struct Referee<'a> {
    conditions: &'a Conditions,
    /// They are launched for the first game.
    entrants: Option<[Entrant; 2]>,
}

impl<'a> Referee<'a> {
    pub fn new(conditions: &'a Conditions) -> Self {
        Self { conditions, entrants: None }
    }

    /// Fails only if an engine cannot be launched, or does not know the opening rule. Whatever
    /// else it does is a result.
    pub fn play(&mut self, number: usize) -> Result<Played> {
        let conditions = self.conditions;
        let launch =
            |side: Side| Entrant::launch(&conditions.contestants[side.index()], conditions);
        let entrants = match &mut self.entrants {
            Some(entrants) => entrants,
            empty => empty.insert([launch(Side::First)?, launch(Side::Second)?]),
        };
        let opener = Side::BOTH[number % 2];
        let seats = [opener, opener.other()].map(|side| {
            Seat::new(
                &conditions.contestants[side.index()].name,
                entrants[side.index()].time_control,
            )
        });
        let contest = Contest::new(conditions.opening(number)?, seats);
        let mut table = Table { conditions, entrants, opener, contest };

        let ending = match table.play()? {
            None => table.ending(),
            Some((side, failure)) => table.forfeit(side, &failure)?,
        };
        let game = table.contest.game();
        let result = GameResult {
            number,
            black: table.side(game.player_of(Colour::Black)),
            moves: format_moves(game.moves()),
            usage: table.entrants.each_mut().map(|entrant| std::mem::take(&mut entrant.usage)),
            ending,
        };
        let record = table.record(&result.ending)?;
        let errors = table.entrants.each_mut().map(|entrant| entrant.error.take());
        Ok(Played { result, record, errors })
    }
}

/// A game in play.
struct Table<'a> {
    conditions: &'a Conditions,
    entrants: &'a mut [Entrant; 2],
    /// The engine that starts as Black.
    opener: Side,
    contest: Contest,
}

impl Table<'_> {
    fn side(&self, player: Player) -> Side {
        if player == Player::First { self.opener } else { self.opener.other() }
    }

    fn name(&self, side: Side) -> &str {
        &self.conditions.contestants[side.index()].name
    }

    /// Plays until the contest is over, or an engine fails.
    fn play(&mut self) -> Result<Option<(Side, Failure)>> {
        for side in Side::BOTH {
            if let Err(failure) = self.entrants[side.index()].start(self.conditions.rules) {
                return Ok(Some((side, failure)));
            }
        }
        let most_stones = self.conditions.draw_after.map_or(usize::MAX, |limit| limit.get().into());
        while let Some(player) = self.contest.to_act() {
            if self.contest.game().moves().len() >= most_stones {
                self.contest.adjudicate_draw()?;
                break;
            }
            let side = self.side(player);
            let allowed = self.contest.time_for_turn().unwrap_or(self.conditions.patience);
            let time_left = self.contest.time_left(player);
            let answer =
                match self.entrants[side.index()].ask(self.contest.game(), time_left, allowed) {
                    Ok(answer) => answer,
                    Err(failure) => return Ok(Some((side, failure))),
                };
            self.contest.run_clock(answer.time);
            for action in answer.actions {
                if self.contest.ending().is_none() {
                    self.contest.act(player, action)?;
                }
            }
        }
        Ok(None)
    }

    /// How a contest that is over ended.
    fn ending(&self) -> Ending {
        let Some((Some(winner), reason)) =
            self.contest.ending().map(|end| (end.winner, end.reason))
        else {
            return Ending::Draw;
        };
        let loser = self.side(winner).other();
        match reason {
            EndReason::Foul => Ending::Foul { by: loser },
            EndReason::Time => {
                let detail = "its time for the game ran out".into();
                Ending::Forfeit { by: loser, kind: FaultKind::Timeout, detail }
            }
            _ => Ending::Five { by: loser.other() },
        }
    }

    /// Ends the contest as a loss for an engine that has failed.
    fn forfeit(&mut self, side: Side, failure: &Failure) -> Result<Ending> {
        let kind = match failure.kind() {
            FailureKind::Timeout => FaultKind::Timeout,
            FailureKind::IllegalMove => FaultKind::IllegalMove,
            FailureKind::Refusal => FaultKind::Refusal,
            FailureKind::Unplayable => bail!("{} cannot play: {failure}", self.name(side)),
            _ => FaultKind::Crash,
        };
        let player = if side == self.opener { Player::First } else { Player::Second };
        if kind == FaultKind::Timeout && self.contest.to_act() == Some(player) {
            let limit =
                self.contest.time_for_turn().unwrap_or_default() + self.conditions.tolerance;
            self.contest.run_clock(limit + Duration::from_nanos(1));
        } else {
            self.contest.forfeit(player)?;
        }
        Ok(Ending::Forfeit { by: side, kind, detail: failure.to_string() })
    }

    fn record(&self, ending: &Ending) -> Result<Record> {
        let mut record = self.contest.to_record();
        if let Ending::Forfeit { by, kind, detail } = ending {
            let comment = format!("{} forfeits ({kind}): {detail}", self.name(*by));
            record.set_comment(record.end_of_line(NodeId::ROOT), &comment)?;
        }
        Ok(record)
    }
}
