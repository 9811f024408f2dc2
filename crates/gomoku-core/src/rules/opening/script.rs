//! Each opening rule as a script: who does what, in order.

use super::rule::OpeningRule;
use super::step::Zone;
use crate::rules::action::Choice;
use crate::rules::point::Colour::{self, Black, White};

/// The fifth moves that RIF's rule has Black offer.
pub(super) const RIF_OFFERS: u8 = 2;
/// The fifth moves that Taraguchi-10 lets Black offer.
pub(super) const TARAGUCHI_OFFERS: u8 = 10;

/// An [`OpeningStep`](crate::OpeningStep) before the counts are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Place(Zone),
    Choose(&'static [Choice]),
    /// Declare at most so many offers.
    Declare(u8),
    Offer,
    Pick,
    /// An ordinary move, which ends the opening and may not be a pass.
    Finish,
}

/// Each task, after the colour that its player holds at that moment.
pub(super) type Script = &'static [(Colour, Task)];

const ANYWHERE: Task = Task::Place(Zone::Anywhere);
const MAY_SWAP: Task = Task::Choose(&[Choice::Keep, Choice::Swap]);

const fn inside(side: u8) -> Task {
    Task::Place(Zone::Inside(side))
}

/// The tasks of a rule, unless a choice leads to one of the other scripts below.
#[rustfmt::skip]
pub(super) fn script(rule: OpeningRule) -> Script {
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

/// The rest of Swap2 after [`Choice::PlaceTwo`].
pub(super) const AFTER_PLACE_TWO: Script =
    &[(White, ANYWHERE), (White, ANYWHERE), (Black, MAY_SWAP), (White, Task::Finish)];

/// The rest of Taraguchi-10 after [`Choice::OfferTen`].
pub(super) const AFTER_OFFER_TEN: Script =
    &[(Black, Task::Offer), (White, Task::Pick), (White, Task::Finish)];
