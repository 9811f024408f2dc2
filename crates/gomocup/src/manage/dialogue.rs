//! The manager's thread: it keeps an engine running, started and told of its settings.

use std::io;
use std::process;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use gomoku_core::{Action, Game, Rules};

use super::connection::Connection;
use super::engine::Engine;
use super::event::{Event, Failure, FailureKind};
use super::request::Request;
use super::signals::{Errand, Serial};
use crate::wire::Command;

const MOVE_LIMIT_KEY: &str = "timeout_turn";

pub(super) enum Order {
    Set { key: String, value: String },
    Start(Serial, Rules),
    Ask(Serial, Box<Game>, Duration),
}

struct Setting {
    key: String,
    value: String,
    is_sent: bool,
}

pub(super) struct Dialogue {
    program: process::Command,
    patience: Duration,
    settings: Vec<Setting>,
    /// `None` after a failure, until it is needed again.
    engine: Option<Engine>,
    /// False once the program has shown that it does not.
    knows_restart: bool,
    /// The rules of the game that the process has started.
    rules: Option<Rules>,
    /// The game on the engine's board, once it has moved in it.
    known: Option<Game>,
    /// What the engine is to be told before the next request.
    owed: Option<Command>,
}

impl Dialogue {
    pub(super) fn launch(mut program: process::Command, patience: Duration) -> io::Result<Self> {
        let engine = Engine::new(Connection::open(&mut program)?, patience);
        Ok(Self {
            program,
            patience,
            settings: Vec::new(),
            engine: Some(engine),
            knows_restart: true,
            rules: None,
            known: None,
            owed: None,
        })
    }

    /// Carries out orders until the manager is dropped.
    pub(super) fn run(mut self, orders: &Receiver<Order>, mut errand: Errand) {
        for order in orders {
            let outcome = match order {
                Order::Set { key, value } => {
                    self.set(key, value);
                    continue;
                }
                Order::Start(serial, rules) => {
                    errand.serial = serial;
                    self.start(rules, &errand)
                }
                Order::Ask(serial, game, limit) => {
                    errand.serial = serial;
                    if !errand.is_wanted() {
                        continue;
                    }
                    self.ask(&game, limit, &errand)
                }
            };
            if errand.is_closing() {
                break;
            }
            errand.report(outcome.unwrap_or_else(|failure| {
                self.kill();
                Event::Failed(failure)
            }));
        }
        if let Some(engine) = self.engine {
            engine.quit();
        }
    }

    fn set(&mut self, key: String, value: String) {
        let setting = Setting { key, value, is_sent: false };
        match self.settings.iter_mut().find(|earlier| earlier.key == setting.key) {
            Some(earlier) => *earlier = setting,
            None => self.settings.push(setting),
        }
    }

    fn kill(&mut self) {
        self.engine = None;
        self.rules = None;
        self.owed = None;
    }

    /// The running process, or else a new one.
    fn engine(&mut self) -> Result<&mut Engine, Failure> {
        let engine = match self.engine.take() {
            Some(engine) => engine,
            None => {
                let connection = Connection::open(&mut self.program).map_err(|error| {
                    Failure::new(FailureKind::Crash, format!("cannot be run again: {error}"))
                })?;
                Engine::new(connection, self.patience)
            }
        };
        Ok(self.engine.insert(engine))
    }

    /// Gives the engine an empty board, and then its rule and settings.
    fn start(&mut self, rules: Rules, errand: &Errand) -> Result<Event, Failure> {
        let rule = Command::rule(rules.rule()).ok_or_else(|| {
            Failure::new(FailureKind::Unplayable, format!("the protocol has no {}", rules.rule()))
        })?;
        let has_restarted = match self.end_game(rules, errand) {
            Ok(has_restarted) => has_restarted,
            Err(failure) if errand.is_closing() => return Err(failure),
            // An engine that has failed after its last move starts the next game as a new process.
            Err(_) => {
                self.kill();
                false
            }
        };
        if !has_restarted {
            self.engine()?.start(rules.size(), errand)?;
        }
        self.rules = Some(rules);
        self.known = None;
        self.settings.iter_mut().for_each(|setting| setting.is_sent = false);
        let commands = [vec![rule], self.take_news()].concat();
        let engine = self.engine()?;
        engine.send(&commands);
        Ok(Event::Ready { name: engine.name() })
    }

    /// Ends the game in hand, and tells whether `RESTART` has begun one under `rules`.
    fn end_game(&mut self, rules: Rules, errand: &Errand) -> Result<bool, Failure> {
        let Some(earlier) = self.rules else { return Ok(false) };
        self.engine()?.settle(errand)?;
        if !self.knows_restart || earlier.size() != rules.size() {
            return Ok(false);
        }
        // If it crashes over the command, it is not sent that again either.
        self.knows_restart = false;
        self.knows_restart = self.engine()?.restart(errand)?;
        Ok(self.knows_restart)
    }

    /// The commands that the engine has not been sent yet.
    fn take_news(&mut self) -> Vec<Command> {
        let mut commands = Vec::from_iter(self.owed.take());
        for setting in self.settings.iter_mut().filter(|setting| !setting.is_sent) {
            setting.is_sent = true;
            commands.push(Command::info(&setting.key, &setting.value));
        }
        commands
    }

    fn ask(&mut self, game: &Game, limit: Duration, errand: &Errand) -> Result<Event, Failure> {
        if game.outcome().is_some() {
            return Err(Failure::new(FailureKind::Unplayable, "the game is over"));
        }
        let has_same_rules = self.rules == Some(game.rules());
        let request = Request::new(game, self.known.as_ref().filter(|_| has_same_rules));
        if let Some(action) = forced_opening_move(game).filter(|_| request.is_for_move()) {
            return Ok(Event::Answer { actions: vec![action], time: Duration::ZERO });
        }
        // Many engines add the stones of BOARD to those that they have.
        if !has_same_rules || (self.known.is_some() && !request.goes_on()) {
            let ready = self.start(game.rules(), errand)?;
            errand.report(ready);
        }

        let commands = [self.take_news(), request.commands()].concat();
        let move_now = self.move_now();
        let engine = self.engine()?;
        engine.settle(errand)?;
        engine.send(&commands);
        let answer = request.await_answer(engine, limit, &move_now, errand)?;

        if answer.was_stopped {
            let move_limit = self.settings.iter_mut().filter(|set| set.key == MOVE_LIMIT_KEY);
            move_limit.for_each(|setting| setting.is_sent = false);
        }
        self.owed = request.aftermath();
        let actions = answer.game.actions()[game.actions().len()..].to_vec();
        self.known = request.is_for_move().then_some(answer.game);
        Ok(Event::Answer { actions, time: answer.time })
    }

    /// Yixin's way to ask for the move at once, and Piskvork's too if its effect can be undone.
    fn move_now(&self) -> Vec<Command> {
        let has_move_limit = self.settings.iter().any(|setting| setting.key == MOVE_LIMIT_KEY);
        let no_time = has_move_limit.then(|| Command::info(MOVE_LIMIT_KEY, 0));
        no_time.into_iter().chain([Command::Stop]).collect()
    }
}

/// The first stone of the Pro rules, which is no engine's choice.
fn forced_opening_move(game: &Game) -> Option<Action> {
    game.opening_step()?;
    match game.legal_actions()[..] {
        [only] => Some(only),
        _ => None,
    }
}
