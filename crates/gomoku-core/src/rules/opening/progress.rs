//! A game's way through the script of its opening rule.

use super::offers::{certain_offers, is_same_offer};
use super::player::Player;
use super::rule::OpeningRule;
use super::script::{
    AFTER_OFFER_TEN, AFTER_PLACE_TWO, RIF_OFFERS, Script, TARAGUCHI_OFFERS, Task, script,
};
use super::step::OpeningStep;
use crate::rules::action::{Action, Choice};
use crate::rules::board::Board;
use crate::rules::point::{Colour, Move, Point};

/// Why the opening rule refuses an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpeningError {
    /// The action does not answer the current step, or lies outside its zone or range.
    #[error("the opening rule now says: {0}")]
    Expected(OpeningStep),
    /// There is no step to answer, and only a move will do.
    #[error("there is nothing to decide: play a move")]
    NothingToDecide,
    /// Nobody may pass before the opening's last stone is played.
    #[error("passing is not allowed in the opening")]
    Pass,
    /// An offer repeats an earlier one, or mirrors it.
    #[error("{offer} is the same offer as {earlier}")]
    SameOffer {
        /// The offer refused.
        offer: Point,
        /// The one that it equals.
        earlier: Point,
    },
}

/// How far a game has come through its opening rule, if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    rule: Option<OpeningRule>,
    /// The tasks still to do, the current one first.
    rest: Script,
    /// Who holds Black.
    black: Player,
    /// The offers still to be made; zero until their number is known.
    to_offer: u8,
    offers: Vec<Point>,
}

impl Progress {
    pub(crate) fn new(rule: Option<OpeningRule>) -> Progress {
        Progress {
            rule,
            rest: rule.map_or(&[], script),
            black: Player::First,
            to_offer: if rule == Some(OpeningRule::Rif) { RIF_OFFERS } else { 0 },
            offers: Vec::new(),
        }
    }

    pub(crate) fn rule(&self) -> Option<OpeningRule> {
        self.rule
    }

    /// The largest count that the rule lets a player declare on this board; zero if it has none.
    pub(crate) fn max_declaration(&self, size: u8) -> u8 {
        let mut tasks = self.rule.map_or(&[][..], script).iter();
        let declared = tasks.find_map(|&(_, task)| match task {
            Task::Declare(max) => Some(max.min(certain_offers(size))),
            _ => None,
        });
        declared.unwrap_or(0)
    }

    pub(crate) fn offers(&self) -> &[Point] {
        &self.offers
    }

    pub(crate) fn offers_due(&self) -> u8 {
        self.to_offer
    }

    pub(crate) fn player_of(&self, colour: Colour) -> Player {
        if colour == Colour::Black { self.black } else { self.black.opponent() }
    }

    /// The colour held by the player who must act, while the opening lasts.
    pub(crate) fn actor(&self) -> Option<Colour> {
        self.rest.first().map(|&(colour, _)| colour)
    }

    #[inline]
    pub(crate) fn step(&self, board: &Board) -> Option<OpeningStep> {
        Some(match self.rest.first()?.1 {
            Task::Place(zone) => OpeningStep::Place(zone),
            Task::Choose(choices) => OpeningStep::Choose(choices),
            Task::Declare(max) => {
                OpeningStep::Declare { max: max.min(certain_offers(board.size())) }
            }
            Task::Offer => OpeningStep::Offer { remaining: self.to_offer },
            Task::Pick => OpeningStep::Pick,
            Task::Finish => return None,
        })
    }

    /// Whether the opening rule allows an action whose point, if it has one, is vacant.
    #[inline]
    pub(crate) fn check(&self, board: &Board, action: Action) -> Result<(), OpeningError> {
        let is_ordinary_move = self.rest.is_empty() && action.as_move().is_some();
        if is_ordinary_move { Ok(()) } else { self.check_step(board, action) }
    }

    fn check_step(&self, board: &Board, action: Action) -> Result<(), OpeningError> {
        match (self.step(board), action) {
            (_, Action::Resign(_) | Action::AgreeDraw) => Ok(()),
            (_, Action::Move(Move::Pass)) => Err(OpeningError::Pass),
            (None, Action::Move(_)) => Ok(()),
            (None, _) => Err(OpeningError::NothingToDecide),
            (Some(OpeningStep::Offer { .. }), Action::Offer(offer)) => {
                self.check_offer(board, offer)
            }
            (Some(step), _) if self.answers(board, step, action) => Ok(()),
            (Some(step), _) => Err(OpeningError::Expected(step)),
        }
    }

    fn check_offer(&self, board: &Board, offer: Point) -> Result<(), OpeningError> {
        match self.offers.iter().find(|&&earlier| is_same_offer(board, earlier, offer)) {
            Some(&earlier) => Err(OpeningError::SameOffer { offer, earlier }),
            None => Ok(()),
        }
    }

    /// Whether an action other than an offer is of the kind that the step asks for, and in range.
    fn answers(&self, board: &Board, step: OpeningStep, action: Action) -> bool {
        match (step, action) {
            (OpeningStep::Place(zone), Action::Move(Move::Place(point))) => {
                zone.contains(board.centre(), point)
            }
            (OpeningStep::Pick, Action::Move(Move::Place(point))) => self.offers.contains(&point),
            (OpeningStep::Choose(choices), Action::Choose(choice)) => choices.contains(&choice),
            (OpeningStep::Declare { max }, Action::Declare(count)) => (1..=max).contains(&count),
            _ => false,
        }
    }

    /// Moves on past an action that `check` allowed.
    #[inline]
    pub(crate) fn advance(&mut self, action: Action) {
        if let Some((_, next)) = self.rest.split_first() {
            self.do_task(action, next);
        }
    }

    /// Notes an answer to the current task, and goes on to `next` unless the answer leads elsewhere.
    fn do_task(&mut self, action: Action, mut next: Script) {
        match action {
            Action::Resign(_) | Action::AgreeDraw => return,
            Action::Move(_) => self.offers.clear(),
            Action::Choose(Choice::Keep) => {}
            Action::Choose(Choice::Swap) => self.black = self.black.opponent(),
            Action::Choose(Choice::PlaceTwo) => next = AFTER_PLACE_TWO,
            Action::Choose(Choice::OfferTen) => {
                next = AFTER_OFFER_TEN;
                self.to_offer = TARAGUCHI_OFFERS;
            }
            Action::Declare(count) => self.to_offer = count,
            Action::Offer(point) => {
                self.offers.push(point);
                self.to_offer -= 1;
                if self.to_offer > 0 {
                    return;
                }
            }
        }
        self.rest = next;
    }
}
