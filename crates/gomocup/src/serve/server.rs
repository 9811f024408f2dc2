//! Obeys a manager's commands, with no input, output, clock or thread of its own.

use std::collections::BTreeSet;
use std::error::Error;
use std::time::Duration;

use gomoku_core::{Point, Rules};

use super::answer::{choose_point, take_steps};
use super::brain::Brain;
use super::link::{Link, Recorder};
use super::position::Position;
use super::settings::Settings;
use super::turn::Turn;
use crate::exchange::Exchange;
use crate::wire::{
    Command, Coordinate, Frame, Lines, Owner, ParseError, Parsed, Parser, Reply, YIXIN_RENJU,
};

const RULE_2_WARNING: &str = "INFO rule 2 is played as renju, which is what Yixin-Board means by \
    it. The continuous game is not supported.";

/// Why a command is refused. The game stands.
type Refusal = Box<dyn Error>;

/// One conversation between a manager and a [`Brain`]. [`serve`](crate::serve) holds one over
/// standard input and output, and [`Server::answer`] holds one in memory.
///
/// ```
/// use gomocup::{Reply, Server, Turn};
/// use gomoku_core::Game;
/// use std::time::Instant;
///
/// let mut server = Server::new(|game: &Game, _: &Turn| game.board().centre());
/// let clock = Instant::now();
/// let replies = server.answer("START 15\nBEGIN", || clock.elapsed());
/// assert_eq!(replies, [Reply::Ok, "7,7".parse()?]);
/// # Ok::<(), gomocup::ParseError>(())
/// ```
#[derive(Debug)]
pub struct Server<B> {
    brain: B,
    parser: Parser,
    settings: Settings,
    /// The side of the board, once `START` has given it.
    size: Option<u8>,
    position: Position,
    blocked: BTreeSet<Coordinate>,
    /// Whether the manager has greeted us as Yixin-Board does.
    speaks_yixin: bool,
}

impl<B: Brain> Server<B> {
    /// A server that has not been told anything yet.
    pub fn new(brain: B) -> Self {
        Self {
            brain,
            parser: Parser::default(),
            settings: Settings::new(),
            size: None,
            position: Position::default(),
            blocked: BTreeSet::new(),
            speaks_yixin: false,
        }
    }

    /// Obeys these whole lines, and returns every reply. A list of points may go on in the next
    /// call. `clock` gives the time since any fixed moment.
    ///
    /// Each request is answered before the next line is read, so nothing can stop a search early.
    pub fn answer(&mut self, lines: impl AsRef<[u8]>, clock: impl Fn() -> Duration) -> Vec<Reply> {
        let mut replies = Vec::new();
        for line in Lines::new(lines.as_ref()) {
            for parsed in self.parser.feed(line) {
                let recorder = Recorder::new(&clock);
                self.handle(parsed, &recorder);
                replies.extend(recorder.into_replies());
            }
        }
        replies
    }

    pub(super) fn has_node_limit(&self) -> bool {
        self.settings.has_node_limit
    }

    pub(super) fn handle(&mut self, parsed: Parsed, link: &dyn Link) {
        let command = match parsed {
            Ok(command) => command,
            Err(ParseError::Unknown(word)) => {
                return link.say(Reply::Unknown(format!("command {word}")));
            }
            Err(ParseError::Malformed(reason)) => return link.say(Reply::Error(reason)),
        };
        self.brain.hear(&command).into_iter().for_each(|text| link.say(Reply::Message(text)));
        let outcome =
            if command.is_request() { self.think(&command, link) } else { self.obey(command) };
        let replies = outcome.unwrap_or_else(|refusal| vec![Reply::Error(refusal.to_string())]);
        replies.into_iter().for_each(|reply| link.say(reply));
    }

    /// Obeys a command that needs no thought.
    fn obey(&mut self, command: Command) -> Result<Vec<Reply>, Refusal> {
        let mut replies = Vec::new();
        match command {
            Command::Start { width, height } if width != height => {
                return Err("the board must be square".into());
            }
            Command::Start { width, .. } => {
                replies.push(self.start(Rules::new(self.settings.rule, width)?));
            }
            Command::Restart => replies.push(self.start(self.rules()?)),
            Command::Info { key, value } => replies.extend(self.set(&key, &value)),
            Command::SetBoard(stones) => {
                let position = Position::to_show(&self.stones(&stones)?);
                position.game(self.rules()?)?;
                self.position = position;
            }
            Command::TakeBack(at) => {
                if !self.position.take_back(self.frame()?.point(at)?) {
                    return Err(format!("{at} has no stone").into());
                }
                replies.push(Reply::Ok);
            }
            Command::Play(at) => {
                self.position.play(self.frame()?.point(at)?)?;
                replies.push(Reply::Points(vec![at]));
            }
            Command::ShowForbidden => replies.push(self.forbidden()?),
            Command::Block(points) => {
                self.frame()?.points(&points)?;
                self.blocked.extend(points);
            }
            Command::Unblock(points) => self.blocked.retain(|at| !points.contains(at)),
            Command::UnblockAll => self.blocked.clear(),
            Command::About => replies.push(Reply::About(self.brain.about())),
            Command::ShowInfo => self.switch_to_yixin(),
            _ => {}
        }
        Ok(replies)
    }

    fn rules(&self) -> Result<Rules, Refusal> {
        let size = self.size.ok_or("there is no board: send START first")?;
        Ok(Rules::new(self.settings.rule, size)?)
    }

    fn frame(&self) -> Result<Frame, Refusal> {
        Ok(Frame { size: self.rules()?.size(), is_row_first: self.speaks_yixin })
    }

    fn stones(&self, stones: &[(Coordinate, Owner)]) -> Result<Vec<(Point, Owner)>, Refusal> {
        let frame = self.frame()?;
        stones.iter().map(|&(at, owner)| Ok((frame.point(at)?, owner))).collect()
    }

    fn start(&mut self, rules: Rules) -> Reply {
        self.size = Some(rules.size());
        self.position = Position::default();
        self.settings.clock.new_game();
        self.brain.start(rules);
        Reply::Ok
    }

    /// Takes a setting, and returns any warning about it.
    fn set(&mut self, key: &str, value: &str) -> Option<Reply> {
        let earlier_rule = self.settings.rule;
        let outcome = self.settings.set(key, value).and_then(|()| self.brain.set(key, value));
        self.settings.note(key, value, outcome);
        if self.settings.rule != earlier_rule
            && let Ok(rules) = self.rules()
        {
            self.brain.start(rules);
        }
        let is_ambiguous = key == "rule" && value.parse() == Ok(YIXIN_RENJU) && !self.speaks_yixin;
        is_ambiguous.then(|| Reply::Message(RULE_2_WARNING.into()))
    }

    /// Reads points with their row first from now on. Stones already given keep their coordinates.
    fn switch_to_yixin(&mut self) {
        let before = self.frame();
        self.speaks_yixin = true;
        if let (Ok(before), Ok(after)) = (before, self.frame()) {
            self.position
                .map_points(|point| after.point(before.coordinate(point)).unwrap_or(point));
        }
    }

    fn forbidden(&self) -> Result<Reply, Refusal> {
        let frame = self.frame()?;
        let game = self.position.game(self.rules()?)?;
        let has_fouls = game.rules().rule().has_fouls(game.to_move());
        let fouls = if has_fouls { game.fouls() } else { Vec::new() };
        let mut points: Vec<_> = fouls.iter().map(|&(point, _)| frame.coordinate(point)).collect();
        points.sort();
        Ok(Reply::Forbidden(points))
    }

    /// Answers a request for a move or for a step of an opening.
    fn think(&mut self, request: &Command, link: &dyn Link) -> Result<Vec<Reply>, Refusal> {
        let rules = self.rules()?;
        let frame = self.frame()?;
        let exchange = Exchange::of(request);
        let mut position = self.position_for(request)?;
        let game = match exchange {
            Exchange::Move => position.game(rules)?,
            _ => Exchange::opening(request, rules, &position.points(), frame)?,
        };
        if let Some(complaints) = self.settings.take_complaints() {
            return Err(complaints.into());
        }

        let blocked: Vec<_> = self.blocked.iter().filter_map(|&at| frame.point(at).ok()).collect();
        let turn = Turn::new(link, request, frame, &blocked, self.settings.clock.allowance());
        let actions = if exchange == Exchange::Move {
            let point = choose_point(&mut self.brain, &game, &turn).ok_or("the board is full")?;
            position.play(point)?;
            vec![point.into()]
        } else {
            let after = take_steps(&mut self.brain, exchange, &game, &turn)?;
            position = Position::of_moves(after.moves().iter().filter_map(|made| made.point()));
            after.actions()[game.actions().len()..].to_vec()
        };
        self.position = position;
        self.settings.clock.spend(turn.elapsed());
        Ok(exchange.write(&game, &actions, frame))
    }

    /// The position with whatever a request adds to it. Ours changes only once it is answered.
    fn position_for(&self, request: &Command) -> Result<Position, Refusal> {
        Ok(match request {
            Command::Begin if !self.position.points().is_empty() => {
                return Err("BEGIN needs an empty board".into());
            }
            Command::Turn(at) => self.position.after_turn(self.frame()?.point(*at)?)?,
            Command::Board(stones) => Position::to_answer(&self.stones(stones)?),
            _ => self.position.clone(),
        })
    }
}
