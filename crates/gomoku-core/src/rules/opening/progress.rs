//! The state machine of the opening rules: each rule is a script that a game works through.

use super::{OpeningRule, OpeningStep, Player, Zone};
use crate::rules::action::{Action, Choice};
use crate::rules::board::Board;
use crate::rules::point::Colour::{self, Black, White};
use crate::rules::point::{Move, Point};
use crate::rules::symmetry::equivalent;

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

/// An [`OpeningStep`] before the counts are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Place(Zone),
    Choose(&'static [Choice]),
    Declare(u8),
    Offer,
    Pick,
    /// An ordinary move, which ends the opening and may not be a pass.
    Finish,
}

/// Each task, after the colour that its player holds at that moment.
type Script = &'static [(Colour, Task)];

const ANYWHERE: Task = Task::Place(Zone::Anywhere);
const MAY_SWAP: Task = Task::Choose(&[Choice::Keep, Choice::Swap]);

const fn inside(side: u8) -> Task {
    Task::Place(Zone::Inside(side))
}

#[rustfmt::skip]
fn script(rule: OpeningRule) -> Script {
    use Task::{Choose, Declare, Finish, Offer, Pick, Place};
    match rule {
        OpeningRule::Pro => const { &[(Black, inside(1)), (White, ANYWHERE), (Black, Place(Zone::Outside(5)))] },
        OpeningRule::LongPro => const { &[(Black, inside(1)), (White, ANYWHERE), (Black, Place(Zone::Outside(7)))] },
        OpeningRule::Swap => &[
            (Black, ANYWHERE), (Black, ANYWHERE), (Black, ANYWHERE),
            (White, MAY_SWAP), (White, Finish),
        ],
        OpeningRule::Swap2 => &[
            (Black, ANYWHERE), (Black, ANYWHERE), (Black, ANYWHERE),
            (White, Choose(&[Choice::Keep, Choice::Swap, Choice::PlaceTwo])), (White, Finish),
        ],
        OpeningRule::Rif => const { &[
            (Black, inside(1)), (Black, inside(3)), (Black, inside(5)),
            (White, MAY_SWAP), (White, ANYWHERE),
            (Black, Offer), (White, Pick), (White, Finish),
        ] },
        OpeningRule::Yamaguchi => const { &[
            (Black, inside(1)), (Black, inside(3)), (Black, inside(5)), (Black, Declare(u8::MAX)),
            (White, MAY_SWAP), (White, ANYWHERE),
            (Black, Offer), (White, Pick), (White, Finish),
        ] },
        OpeningRule::Soosyrv8 => const { &[
            (Black, inside(1)), (Black, inside(3)), (Black, inside(5)),
            (White, MAY_SWAP), (White, ANYWHERE), (White, Declare(8)),
            (Black, MAY_SWAP), (Black, Offer), (White, Pick), (White, Finish),
        ] },
        OpeningRule::Taraguchi10 => const { &[
            (Black, inside(1)), (White, MAY_SWAP),
            (White, inside(3)), (Black, MAY_SWAP),
            (Black, inside(5)), (White, MAY_SWAP),
            (White, inside(7)), (Black, Choose(&[Choice::Keep, Choice::Swap, Choice::OfferTen])),
            (Black, inside(9)), (White, MAY_SWAP), (White, Finish),
        ] },
    }
}

const AFTER_PLACE_TWO: Script =
    &[(White, ANYWHERE), (White, ANYWHERE), (Black, MAY_SWAP), (White, Task::Finish)];
const AFTER_OFFER_TEN: Script = &[(Black, Task::Offer), (White, Task::Pick), (White, Task::Finish)];

/// How far a game has come through its opening rule, if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    rule: Option<OpeningRule>,
    rest: Script,
    black: Player,
    to_offer: u8,
    offers: Vec<Point>,
}

impl Progress {
    pub(crate) fn new(rule: Option<OpeningRule>) -> Progress {
        // RIF's two offers stand unless the script declares another number.
        Progress {
            rule,
            rest: rule.map_or(&[], script),
            black: Player::First,
            to_offer: 2,
            offers: Vec::new(),
        }
    }

    pub(crate) fn rule(&self) -> Option<OpeningRule> {
        self.rule
    }

    pub(crate) fn offers(&self) -> &[Point] {
        &self.offers
    }

    pub(crate) fn player_of(&self, colour: Colour) -> Player {
        if colour == Black { self.black } else { self.black.opponent() }
    }

    /// The colour held by the player who must act, while the opening lasts.
    pub(crate) fn actor(&self) -> Option<Colour> {
        self.rest.first().map(|&(colour, _)| colour)
    }

    pub(crate) fn step(&self, board: &Board) -> Option<OpeningStep> {
        Some(match self.rest.first()?.1 {
            Task::Place(zone) => OpeningStep::Place(zone),
            Task::Choose(choices) => OpeningStep::Choose(choices),
            Task::Declare(max) => {
                // Two stones of each colour have at most four symmetries, so this many distinct
                // offers always exist.
                let certain = (u16::from(board.size()).pow(2) - 4).div_ceil(4);
                OpeningStep::Declare { max: certain.min(max.into()) as u8 }
            }
            Task::Offer => OpeningStep::Offer { remaining: self.to_offer },
            Task::Pick => OpeningStep::Pick,
            Task::Finish => return None,
        })
    }

    /// Whether the opening rule allows an action whose point, if it has one, is vacant.
    pub(crate) fn check(&self, board: &Board, action: Action) -> Result<(), OpeningError> {
        let (step, allowed) = match (self.step(board), action) {
            (_, Action::Move(Move::Pass)) if !self.rest.is_empty() => {
                return Err(OpeningError::Pass);
            }
            (_, Action::Resign(_) | Action::AgreeDraw) | (None, Action::Move(_)) => return Ok(()),
            (None, _) => return Err(OpeningError::NothingToDecide),
            (Some(OpeningStep::Offer { .. }), Action::Offer(offer)) => {
                let same = self.offers.iter().find(|&&earlier| equivalent(board, earlier, offer));
                return same
                    .map_or(Ok(()), |&earlier| Err(OpeningError::SameOffer { offer, earlier }));
            }
            (Some(step @ OpeningStep::Place(zone)), Action::Move(Move::Place(point))) => {
                (step, zone.contains(board.centre(), point))
            }
            (Some(step @ OpeningStep::Pick), Action::Move(Move::Place(point))) => {
                (step, self.offers.contains(&point))
            }
            (Some(step @ OpeningStep::Choose(choices)), Action::Choose(choice)) => {
                (step, choices.contains(&choice))
            }
            (Some(step @ OpeningStep::Declare { max }), Action::Declare(count)) => {
                (step, (1..=max).contains(&count))
            }
            (Some(step), _) => (step, false),
        };
        if allowed { Ok(()) } else { Err(OpeningError::Expected(step)) }
    }

    /// Moves on past an action that `check` allowed.
    pub(crate) fn advance(&mut self, action: Action) {
        let Some((_, mut next)) = self.rest.split_first() else { return };
        match action {
            Action::Resign(_) | Action::AgreeDraw => return,
            Action::Move(_) => self.offers.clear(),
            Action::Choose(Choice::Keep) => {}
            Action::Choose(Choice::Swap) => self.black = self.black.opponent(),
            Action::Choose(Choice::PlaceTwo) => next = AFTER_PLACE_TWO,
            Action::Choose(Choice::OfferTen) => (next, self.to_offer) = (AFTER_OFFER_TEN, 10),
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
