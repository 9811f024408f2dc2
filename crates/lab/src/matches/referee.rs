//! Plays one game at a time between two engines, which it keeps running from game to game.

use std::num::NonZeroU16;
use std::time::Duration;

use anyhow::Result;
use gomoku_core::{
    Choice, Colour, Game, NodeId, OpeningRule, Outcome, Player, Point, Record, Rules, format_moves,
};
use pbrain::protocol::{Coordinate, NO_TIME_LIMIT, rule_code};

use super::client::Client;
use super::contestant::Contestant;
use super::reply::Reply;
use super::result::{Ending, Fault, FaultKind, GameResult, Side, Usage};

/// What every game of a match has in common.
pub struct Conditions {
    pub rules: Rules,
    pub contestants: [Contestant; 2],
    pub start: Start,
    pub draw_after: Option<NonZeroU16>,
    pub tolerance_ms: u32,
    pub patience_ms: u32,
}

/// Where the first stones come from.
pub enum Start {
    /// One for each pair of games. Never empty.
    Openings(Vec<Vec<Point>>),
    /// The engines place them, and take turns to begin.
    Swap2,
}

/// A game that has just finished.
pub struct Played {
    pub result: GameResult,
    pub record: Record,
    /// The first error that each engine printed.
    pub errors: [Option<String>; 2],
}

pub struct Referee<'a> {
    conditions: &'a Conditions,
    clients: [Option<Client>; 2],
}

impl<'a> Referee<'a> {
    pub fn new(conditions: &'a Conditions) -> Self {
        Self { conditions, clients: [None, None] }
    }

    /// Fails only if an engine cannot be launched; whatever it does after that is a result.
    pub fn play(&mut self, number: usize) -> Result<Played> {
        let conditions = self.conditions;
        let mut seat = |side: Side| -> Result<Seat> {
            let contestant = &conditions.contestants[side.index()];
            let client =
                self.clients[side.index()].take().map_or_else(|| Client::spawn(contestant), Ok)?;
            Ok(Seat { conditions, contestant, client, usage: Usage::default(), knows_board: false })
        };
        let seats = [seat(Side::First)?, seat(Side::Second)?];
        let game = match &conditions.start {
            Start::Openings(openings) => Game::from_moves(
                conditions.rules,
                openings[number / 2 % openings.len()].iter().copied(),
            )?,
            Start::Swap2 => Game::with_opening(conditions.rules, OpeningRule::Swap2)?,
        };
        let mut table = Table { conditions, seats, opener: Side::BOTH[number % 2], game };

        let ending = table.play().unwrap_or_else(|(by, Fault { kind, detail })| Ending::Forfeit {
            by,
            kind,
            detail,
        });
        let result = GameResult {
            number,
            black: table.side(table.game.player_of(Colour::Black)),
            moves: format_moves(table.game.moves()),
            ending,
            usage: table.seats.each_ref().map(|seat| seat.usage),
        };
        let record = table.record(&result)?;
        let errors = table.seats.each_mut().map(|seat| seat.client.error.take());
        for (side, Seat { mut client, .. }) in Side::BOTH.into_iter().zip(table.seats) {
            // An engine that has failed, even after its last move, starts the next game as a new process.
            let forfeited = matches!(result.ending, Ending::Forfeit { by, .. } if by == side);
            if forfeited || client.settle(millis(conditions.patience_ms.into())).is_err() {
                client.kill();
            } else {
                self.clients[side.index()] = Some(client);
            }
        }
        Ok(Played { result, record, errors })
    }
}

/// A game in play.
struct Table<'a> {
    conditions: &'a Conditions,
    seats: [Seat<'a>; 2],
    /// The engine that starts as Black.
    opener: Side,
    game: Game,
}

impl Table<'_> {
    fn side(&self, player: Player) -> Side {
        if player == Player::First { self.opener } else { self.opener.other() }
    }

    fn play(&mut self) -> Result<Ending, (Side, Fault)> {
        for side in Side::BOTH {
            self.seats[side.index()].start().map_err(|fault| (side, fault))?;
        }
        while self
            .conditions
            .draw_after
            .is_none_or(|limit| self.game.moves().len() < limit.get().into())
        {
            let side = self.side(self.game.player());
            let played = if self.game.opening_step().is_some() {
                self.swap2_turn(side)
            } else {
                self.turn(side)
            };
            played.map_err(|fault| (side, fault))?;
            match self.game.outcome() {
                None => {}
                Some(Outcome::Five { .. }) => return Ok(Ending::Five { by: side }),
                Some(Outcome::Foul { .. }) => return Ok(Ending::Foul { by: side }),
                Some(_) => break,
            }
        }
        Ok(Ending::Draw)
    }

    fn record(&self, result: &GameResult) -> Result<Record> {
        let mut record = Record::from_game(&self.game);
        let name = |side: Side| self.conditions.contestants[side.index()].name.clone();
        let info = record.info_mut();
        (info.black, info.white) = (name(result.black), name(result.black.other()));
        match &result.ending {
            Ending::Five { .. } | Ending::Foul { .. } => {}
            Ending::Draw => {
                info.result = Some(gomoku_core::GameResult { winner: None, detail: String::new() })
            }
            Ending::Forfeit { by, kind, detail } => {
                let winner = Some(if *by == result.black { Colour::White } else { Colour::Black });
                let how = if *kind == FaultKind::Timeout { "T" } else { "F" };
                info.result = Some(gomoku_core::GameResult { winner, detail: how.into() });
                let comment = format!("{} forfeits ({kind}): {detail}", name(*by));
                record.set_comment(record.end_of_line(NodeId::ROOT), &comment)?;
            }
        }
        Ok(record)
    }

    fn stones(&self) -> Vec<Coordinate> {
        let points = self.game.moves().iter().filter_map(|played| played.point());
        points.map(|point| Coordinate::of(point, self.conditions.rules.size())).collect()
    }

    fn turn(&mut self, side: Side) -> Result<(), Fault> {
        let stones = self.stones();
        let seat = &mut self.seats[side.index()];
        let request = match stones.last() {
            None => "BEGIN\n".into(),
            Some(last) if seat.knows_board => format!("TURN {last}\n"),
            Some(_) => {
                // The last stone is the opponent's, which the protocol calls 2.
                let line = |(index, stone)| format!("{stone},{}\n", 1 + (stones.len() - index) % 2);
                format!("BOARD\n{}DONE\n", stones.iter().enumerate().map(line).collect::<String>())
            }
        };
        seat.knows_board = true;
        match seat.ask(&request)? {
            Reply::Points(points) if points.len() == 1 => self.place(points[0]),
            _ => Err(illegal("the answer is not one point".into())),
        }
    }

    fn swap2_turn(&mut self, side: Side) -> Result<(), Fault> {
        let stones: Vec<String> = self.stones().iter().map(|stone| format!("{stone}\n")).collect();
        let points = match self.seats[side.index()]
            .ask(&format!("SWAP2BOARD\n{}DONE\n", stones.concat()))?
        {
            Reply::Points(points) => points,
            _ => Vec::new(),
        };
        // No points is SWAP, which takes Black. After five stones the engine holds Black already.
        let choice = match (stones.len(), points.len()) {
            (0, 3) => None,
            (3, 0) | (5, 1) => Some(Choice::Swap),
            (3, 1) | (5, 0) => Some(Choice::Keep),
            (3, 2) => Some(Choice::PlaceTwo),
            (stones, points) => {
                return Err(illegal(format!(
                    "Swap2 has no answer of {points} points to {stones} stones"
                )));
            }
        };
        if let Some(choice) = choice {
            self.game.act(choice).map_err(|error| illegal(error.to_string()))?;
        }
        points.into_iter().try_for_each(|point| self.place(point))
    }

    fn place(&mut self, coordinate: Coordinate) -> Result<(), Fault> {
        let point = coordinate
            .point(self.conditions.rules.size())
            .map_err(|error| illegal(error.to_string()))?;
        self.game.play(point).map_err(|error| illegal(format!("{coordinate}: {error}")))
    }
}

fn illegal(detail: String) -> Fault {
    Fault { kind: FaultKind::IllegalMove, detail }
}

/// One engine and its clock, for one game.
struct Seat<'a> {
    conditions: &'a Conditions,
    contestant: &'a Contestant,
    client: Client,
    usage: Usage,
    knows_board: bool,
}

impl Seat<'_> {
    fn start(&mut self) -> Result<(), Fault> {
        let (Conditions { rules, patience_ms, .. }, contestant) =
            (self.conditions, self.contestant);
        // Engines differ on what a missing move limit means, so one is always sent.
        let turn_ms = contestant.ms.or(contestant.game_ms).map_or(*patience_ms, u32::from);
        let limits = [
            ("rule", rule_code(rules.rule()).map(u64::from)),
            ("timeout_match", Some(contestant.game_ms.map_or(0, u32::from).into())),
            ("timeout_turn", Some(turn_ms.into())),
            ("max_node", contestant.nodes.map(u64::from)),
            ("max_depth", contestant.depth.map(|depth| depth.get().into())),
        ];
        let limits =
            limits.into_iter().filter_map(|(key, value)| Some(format!("INFO {key} {}\n", value?)));
        let extras = contestant.info.iter().map(|(key, value)| format!("INFO {key} {value}\n"));
        self.client.start(
            rules.size(),
            &limits.chain(extras).collect::<String>(),
            millis((*patience_ms).into()),
        )
    }

    /// Asks for a move on this engine's clock.
    fn ask(&mut self, request: &str) -> Result<Reply, Fault> {
        let Conditions { tolerance_ms, patience_ms, .. } = *self.conditions;
        let left = self
            .contestant
            .game_ms
            .map(|ms| i64::from(ms.get()) - self.usage.micros.div_ceil(1000) as i64);
        let allowed =
            self.contestant.ms.map(|ms| i64::from(ms.get())).into_iter().chain(left).min();
        let limit = allowed.unwrap_or(patience_ms.into()) + i64::from(tolerance_ms);

        self.client.settle(millis(patience_ms.into()))?;
        let request = format!("INFO time_left {}\n{request}", left.unwrap_or(NO_TIME_LIMIT));
        let answer = self.client.ask(&request, millis(limit))?;

        let micros = answer.time.as_micros() as u64;
        let depth = answer.effort.and_then(|effort| effort.depth);
        self.usage += Usage {
            moves: 1,
            micros,
            longest_micros: micros,
            late_moves: allowed.is_some_and(|allowed| answer.time > millis(allowed)).into(),
            nodes: answer.effort.map_or(0, |effort| effort.nodes),
            node_micros: answer.effort.map_or(0, |_| micros),
            depths: depth.map_or(0, u64::from),
            depth_moves: depth.is_some().into(),
        };
        Ok(answer.reply)
    }
}

fn millis(ms: i64) -> Duration {
    Duration::from_millis(ms.max(0).unsigned_abs())
}
