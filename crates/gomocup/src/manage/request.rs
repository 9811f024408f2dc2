//! One request to an engine: the commands that make it, and the wait for its answer.

use std::time::Duration;

use gomoku_core::{Action, Game, Move, Point};

use super::engine::Engine;
use super::event::{Event, Failure, FailureKind};
use super::signals::Errand;
use super::stopwatch::Stopwatch;
use crate::exchange::{Exchange, opening_question};
use crate::wire::{Command, Frame, Reply, quotable};

/// How long an engine gets to give up a search whose answer nobody wants any more.
const CANCEL_GRACE: Duration = Duration::from_secs(1);

pub(super) struct Request<'a> {
    game: &'a Game,
    frame: Frame,
    question: Command,
    /// Whether an opening rule confines an ordinary move to a zone.
    is_confined: bool,
}

/// An engine's answer.
pub(super) struct Answer {
    /// The game after it.
    pub(super) game: Game,
    pub(super) time: Duration,
    /// Whether the engine was told to move at once.
    pub(super) was_stopped: bool,
}

impl<'a> Request<'a> {
    /// `known` is the game that the engine has on its board, if it has one.
    pub(super) fn new(game: &'a Game, known: Option<&Game>) -> Self {
        let frame = Frame::standard(game.rules().size());
        let question = opening_question(game, frame).unwrap_or_else(|| {
            match known.and_then(|known| one_move_on(known, game)).and_then(Move::point) {
                Some(point) => Command::Turn(frame.coordinate(point)),
                None if game.board().stone_count() == 0 => Command::Begin,
                None => Command::board(game),
            }
        });
        let is_confined = Exchange::of(&question) == Exchange::Move
            && game.opening_step().is_some()
            && refused_points(game).next().is_some();
        Self { game, frame, question, is_confined }
    }

    /// Whether it asks for an ordinary move, after which the engine has the game on its board.
    pub(super) fn is_for_move(&self) -> bool {
        Exchange::of(&self.question) == Exchange::Move
    }

    /// Whether it goes on from the engine's own board, which must otherwise be empty.
    pub(super) fn goes_on(&self) -> bool {
        matches!(self.question, Command::Turn(_))
    }

    pub(super) fn commands(&self) -> Vec<Command> {
        let refused = || refused_points(self.game).map(|point| self.frame.coordinate(point));
        let block = self.is_confined.then(|| Command::Block(refused().collect()));
        block.into_iter().chain([self.question.clone()]).collect()
    }

    /// What puts the engine back as it was, once it has answered.
    pub(super) fn aftermath(&self) -> Option<Command> {
        self.is_confined.then_some(Command::UnblockAll)
    }

    /// Waits for the answer, for at most `limit`. `move_now` is sent if the errand asks for that.
    pub(super) fn await_answer(
        &self,
        engine: &mut Engine,
        mut limit: Duration,
        move_now: &[Command],
        errand: &Errand,
    ) -> Result<Answer, Failure> {
        let mut watch = Stopwatch::start();
        let mut after = self.game.clone();
        let mut was_stopped = false;
        let mut has_suggested = false;
        while !self.is_answered(&after) {
            if !errand.is_wanted() {
                limit = limit.min(watch.elapsed() + CANCEL_GRACE);
            }
            if !was_stopped && (errand.is_hurried() || !errand.is_wanted()) {
                was_stopped = true;
                engine.send(move_now);
            }
            let next_look = limit.min(watch.elapsed() + Stopwatch::TICK);
            let reply = engine.receive(&mut watch, next_look, errand)?;
            if watch.elapsed() > limit {
                return Err(engine.failure(FailureKind::Timeout, format!("no move in {limit:.0?}")));
            }
            match reply {
                // Only once, since an engine that suggests without reading would fill the pipe.
                Some(Reply::Suggest(at)) if !has_suggested => {
                    has_suggested = true;
                    engine.send(&[Command::Play(at)]);
                }
                Some(reply) if !was_stopped && self.is_declined_by(&reply) => {
                    return Err(engine.failure(FailureKind::Unplayable, self.not_known()));
                }
                Some(reply) => self.take(&reply, &mut after, errand)?,
                None => {}
            }
        }
        Ok(Answer { game: after, time: watch.elapsed(), was_stopped })
    }

    fn is_answered(&self, after: &Game) -> bool {
        Exchange::of(&self.question).is_complete(self.game, after)
    }

    /// Whether the engine says that it does not know an opening rule's command. Rapfi says so with
    /// `ERROR`.
    fn is_declined_by(&self, reply: &Reply) -> bool {
        let is_unknown = match reply {
            Reply::Unknown(_) => true,
            Reply::Error(text) => text.to_ascii_lowercase().contains("unknown command"),
            _ => false,
        };
        is_unknown && (self.is_confined || !self.is_for_move())
    }

    fn not_known(&self) -> String {
        let first = self.commands().swap_remove(0).to_string();
        let word = first.split_whitespace().next().unwrap_or_default();
        let rule = self.game.opening_rule().map(|rule| rule.to_string()).unwrap_or_default();
        format!("it does not know {word}, which the opening rule {rule} needs")
    }

    /// Plays the actions in a reply, or passes it on if it is a remark.
    fn take(&self, reply: &Reply, after: &mut Game, errand: &Errand) -> Result<(), Failure> {
        let illegal = |detail: String| Failure::new(FailureKind::IllegalMove, detail);
        let exchange = Exchange::of(&self.question);
        let actions = exchange.read(self.game, reply, self.frame).map_err(illegal)?;
        match reply {
            Reply::Message(text) | Reply::Debug(text) if actions.is_empty() => {
                errand.remark(Event::Message(quotable(text)));
            }
            Reply::Error(_) | Reply::Unknown(_) => {
                errand.remark(Event::Complaint(quotable(&reply.to_string())));
            }
            _ => {}
        }
        for action in actions {
            // The protocol has no resignation and no draw, and nobody acts for the other player.
            if self.is_answered(after) || matches!(action, Action::Resign(_) | Action::AgreeDraw) {
                return Err(illegal(format!("{action} is not the engine's to decide")));
            }
            after.act(action).map_err(|error| match action.point() {
                Some(point) => illegal(format!("{}: {error}", self.frame.coordinate(point))),
                None => illegal(format!("{action}: {error}")),
            })?;
        }
        Ok(())
    }
}

/// The vacant points that the opening rule does not allow.
fn refused_points(game: &Game) -> impl Iterator<Item = Point> {
    let board = game.board();
    board.points().filter(|&point| board.is_vacant(point) && !game.is_legal(point))
}

/// The move that leads from `known` to `game`, if just one does.
fn one_move_on(known: &Game, game: &Game) -> Option<Move> {
    let (&last, earlier) = game.moves().split_last()?;
    let has_same_start =
        known.setup() == game.setup() && known.first_to_move() == game.first_to_move();
    (has_same_start && known.moves() == earlier).then_some(last)
}
