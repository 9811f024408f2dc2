//! The fouls and shapes of a game's position, whoever is to move.

use super::state::Game;
use crate::rules::foul::{self, Explanation, Foul};
use crate::rules::outcome::Outcome;
use crate::rules::point::{Colour, Point};

impl Game {
    /// The foul that a black stone on this point would be, whoever is to move. `None` if it would
    /// be legal, the point is not vacant, or the rule has no fouls.
    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        let applies = self.rules().rule().has_fouls(Colour::Black) && self.board().is_vacant(point);
        if applies { foul::foul_at(self.board(), point) } else { None }
    }

    /// Every point forbidden to Black, in order, whoever is to move.
    pub fn fouls(&self) -> Vec<(Point, Foul)> {
        if self.rules().rule().has_fouls(Colour::Black) {
            foul::fouls(self.board()).collect()
        } else {
            Vec::new()
        }
    }

    /// The shapes that a stone of `colour` makes on this point, and why it is or is not a foul.
    ///
    /// If that stone is already there, it is explained as if it had been played last. `None` if the
    /// point is off the board or has a stone of the other colour.
    pub fn explain(&self, point: Point, colour: Colour) -> Option<Explanation> {
        let mut board = self.board().clone();
        if board.has(point, colour) {
            board.remove(point);
        }
        board.is_vacant(point).then(|| foul::explain(board, self.rules().rule(), point, colour))
    }

    /// Why this point is forbidden to the side that has fouls, whoever is to move. `None` if it is
    /// not.
    ///
    /// It also explains a foul that has just been played and lost the game.
    pub fn explain_foul(&self, point: Point) -> Option<Explanation> {
        let lost_here =
            matches!(self.outcome(), Some(Outcome::Foul { point: played, .. }) if played == point);
        let is_foul = lost_here || self.foul_at(point).is_some();
        if is_foul { self.explain(point, Colour::Black) } else { None }
    }
}
