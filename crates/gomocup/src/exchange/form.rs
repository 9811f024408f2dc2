//! The forms that a request and its answer can take.

use gomoku_core::{Action, Game, OpeningRule, Point, Rules};

use super::replay::replay;
use super::{soosyrv, swap2};
use crate::wire::{Command, Frame, Reply};

/// A kind of request, which decides how far its answer goes and how that is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exchange {
    /// Any request for one ordinary move.
    Move,
    Swap2Board,
    Swap2Step,
    SoosyrvStep,
    /// `OPENING`, for the steps that no other command can express.
    Opening,
}

/// How a manager asks for a game's opening step, in the form that most engines know.
///
/// `None` if an ordinary request will do: there is no step, or it only confines the next move.
pub(crate) fn opening_question(game: &Game, frame: Frame) -> Option<Command> {
    let rule = game.opening_step().and(game.opening_rule())?;
    let usual = match rule {
        OpeningRule::Pro | OpeningRule::LongPro => return None,
        OpeningRule::Swap2 => swap2::question(game, frame),
        OpeningRule::Soosyrv8 => soosyrv::question(game, frame),
        _ => None,
    };
    usual.or_else(|| Some(Command::Opening(rule, game.actions().to_vec())))
}

impl Exchange {
    pub(crate) fn of(request: &Command) -> Self {
        match request {
            Command::Swap2Board(_) => Self::Swap2Board,
            Command::Swap2Step(_) => Self::Swap2Step,
            Command::SoosyrvStep { .. } => Self::SoosyrvStep,
            Command::Opening(..) => Self::Opening,
            _ => Self::Move,
        }
    }

    /// The game that a request about an opening describes. `set` holds the stones that the engine
    /// has been given before.
    pub(crate) fn opening(
        request: &Command,
        rules: Rules,
        set: &[Point],
        frame: Frame,
    ) -> Result<Game, String> {
        let game = match request {
            Command::Swap2Board(stones) => swap2::game(rules, &frame.points(stones)?)?,
            Command::Swap2Step(step) => swap2::game_of_step(rules, *step, set)?,
            Command::SoosyrvStep { step, declared, stones } => {
                soosyrv::game(rules, *step, *declared, &frame.points(stones)?)?
            }
            Command::Opening(rule, actions) => replay(rules, *rule, actions.iter().copied())?,
            _ => Game::new(rules),
        };
        if game.opening_step().is_none() {
            return Err("the opening is over".into());
        }
        Ok(game)
    }

    /// Whether the actions that lead from `before` to `now` are a whole answer.
    pub(crate) fn is_complete(self, before: &Game, now: &Game) -> bool {
        let Some(&last) = now.actions()[before.actions().len()..].last() else { return false };
        let turn_is_over = now.player() != before.player() || now.outcome().is_some();
        let opening_is_over = now.opening_step().is_none();
        match self {
            Self::Move => true,
            // An engine that takes White makes White's move in the same answer.
            Self::Swap2Board => turn_is_over,
            Self::Swap2Step | Self::Opening => turn_is_over || opening_is_over,
            Self::SoosyrvStep => {
                turn_is_over || opening_is_over || matches!(last, Action::Choose(_))
            }
        }
    }

    /// The lines of a whole answer.
    pub(crate) fn write(self, before: &Game, actions: &[Action], frame: Frame) -> Vec<Reply> {
        let messages = |texts: Vec<String>| texts.into_iter().map(Reply::Message).collect();
        match self {
            Self::Move | Self::Swap2Board => vec![swap2::reply(actions, frame)],
            Self::Swap2Step => messages(swap2::messages(before, actions, frame)),
            Self::SoosyrvStep => messages(soosyrv::messages(before, actions, frame)),
            Self::Opening => vec![Reply::Actions(actions.to_vec())],
        }
    }

    /// The actions in one line from an engine, or the reason why it is a wrong answer. A line that
    /// is no part of an answer has none.
    pub(crate) fn read(
        self,
        before: &Game,
        reply: &Reply,
        frame: Frame,
    ) -> Result<Vec<Action>, String> {
        match (self, reply) {
            (Self::Move, Reply::Points(points)) if points.len() == 1 => {
                Ok(vec![frame.point(points[0])?.into()])
            }
            (Self::Move, Reply::Points(_) | Reply::Swap) => {
                Err("the answer is not one point".into())
            }
            (Self::Swap2Board, Reply::Points(points)) => {
                swap2::actions(before, &frame.points(points)?)
            }
            (Self::Swap2Board, Reply::Swap) => swap2::actions(before, &[]),
            (Self::SoosyrvStep, Reply::Message(text)) => soosyrv::actions(text, frame),
            (Self::Opening, Reply::Actions(actions)) => Ok(actions.clone()),
            _ => Ok(Vec::new()),
        }
    }
}
