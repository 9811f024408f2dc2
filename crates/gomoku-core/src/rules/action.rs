//! Everything that a player can do in a game.

use std::fmt;
use std::str::FromStr;

use crate::rules::point::{Colour, Move, Point};
use crate::support::excerpt::excerpt;

/// One entry in a game's history: what [`Game::undo`](crate::Game::undo) takes back.
///
/// Each prints and parses as one word: `h8`, `pass`, `swap`, `keep`, `place-two`, `offer-ten`,
/// `declare:3`, `offer:g7`, `resign:black` or `draw`.
///
/// ```
/// use gomoku_core::{Action, Colour, Game, Outcome, Rules};
///
/// let mut game = Game::new(Rules::renju());
/// for word in ["h8", "pass", "resign:white"] {
///     game.act(word.parse::<Action>()?)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Resignation { winner: Colour::Black }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Places a stone or passes. Placing an offered fifth move is how White picks it.
    Move(Move),
    /// Answers [`OpeningStep::Choose`](crate::OpeningStep::Choose).
    Choose(Choice),
    /// Says how many fifth moves are to be offered.
    Declare(u8),
    /// Offers one fifth move.
    Offer(Point),
    /// This colour gives up, on either side's turn.
    Resign(Colour),
    /// Both players agree to a draw.
    AgreeDraw,
}

/// A decision about colours in an opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choice {
    /// Keep one's colour.
    Keep,
    /// Exchange colours with the other player. The stones stay as they are.
    Swap,
    /// In Swap2, place two more stones and let the other player choose.
    PlaceTwo,
    /// In Taraguchi-10, stay Black and offer ten fifth moves.
    OfferTen,
}

impl Action {
    /// The move that it is, if it is one.
    pub const fn as_move(self) -> Option<Move> {
        if let Action::Move(mv) = self { Some(mv) } else { None }
    }

    /// The point that is played or offered.
    pub const fn point(self) -> Option<Point> {
        match self {
            Action::Move(Move::Place(point)) | Action::Offer(point) => Some(point),
            _ => None,
        }
    }
}

impl From<Move> for Action {
    fn from(mv: Move) -> Action {
        Action::Move(mv)
    }
}

impl From<Point> for Action {
    fn from(point: Point) -> Action {
        Action::Move(Move::Place(point))
    }
}

impl From<Choice> for Action {
    fn from(choice: Choice) -> Action {
        Action::Choose(choice)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Move(mv) => mv.fmt(f),
            Action::Choose(Choice::Keep) => f.write_str("keep"),
            Action::Choose(Choice::Swap) => f.write_str("swap"),
            Action::Choose(Choice::PlaceTwo) => f.write_str("place-two"),
            Action::Choose(Choice::OfferTen) => f.write_str("offer-ten"),
            Action::Declare(count) => write!(f, "declare:{count}"),
            Action::Offer(point) => write!(f, "offer:{point}"),
            Action::Resign(Colour::Black) => f.write_str("resign:black"),
            Action::Resign(Colour::White) => f.write_str("resign:white"),
            Action::AgreeDraw => f.write_str("draw"),
        }
    }
}

/// The text is not an [`Action`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a move such as h8 or pass, nor a decision such as swap, declare:3 or offer:g7"
)]
pub struct ParseActionError(String);

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Action, ParseActionError> {
        let word = text.to_ascii_lowercase();
        let action = match word.split_once(':') {
            Some(("declare", count)) => count.parse().ok().map(Action::Declare),
            Some(("offer", point)) => point.parse().ok().map(Action::Offer),
            Some(("resign", colour)) => colour.parse().ok().map(Action::Resign),
            Some(_) => None,
            None => match word.as_str() {
                "keep" => Some(Choice::Keep.into()),
                "swap" => Some(Choice::Swap.into()),
                "place-two" => Some(Choice::PlaceTwo.into()),
                "offer-ten" => Some(Choice::OfferTen.into()),
                "draw" => Some(Action::AgreeDraw),
                point_or_pass => point_or_pass.parse().ok().map(Action::Move),
            },
        };
        action.ok_or_else(|| ParseActionError(excerpt(text)))
    }
}
