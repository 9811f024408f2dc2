//! What the player to act may do.

use super::state::Game;
use crate::rules::action::Action;
use crate::rules::foul;
use crate::rules::opening::OpeningStep;
use crate::rules::point::Point;
use crate::rules::point_set::PointSet;

impl Game {
    /// Whether the side to move can place a stone here, and it is no foul.
    pub fn is_legal(&self, point: Point) -> bool {
        self.check(point).is_ok() && self.foul_if_played(point).is_none()
    }

    /// Every point for which [`Game::is_legal`] holds, in order.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> + '_ {
        let legal = if self.is_in_ordinary_play() {
            self.ordinary_legal_points()
        } else {
            self.board().points().filter(|&point| self.is_legal(point)).collect()
        };
        legal.points()
    }

    /// Whether the game goes on, and no opening rule restricts the next move.
    #[inline]
    pub(super) fn is_in_ordinary_play(&self) -> bool {
        self.outcome().is_none() && self.opening_step().is_none()
    }

    /// The vacant points that are no foul for the side to move.
    pub(super) fn ordinary_legal_points(&self) -> PointSet {
        let mut legal = self.board().vacant_points();
        if self.rules().rule().has_fouls(self.to_move()) {
            foul::fouls(self.board()).for_each(|(point, _)| legal.remove(point));
        }
        legal
    }

    /// Every answer to the current step, or without one, every legal point.
    pub fn legal_actions(&self) -> Vec<Action> {
        match self.opening_step() {
            Some(OpeningStep::Choose(choices)) => {
                choices.iter().copied().map(Action::Choose).collect()
            }
            Some(OpeningStep::Declare { max }) => (1..=max).map(Action::Declare).collect(),
            Some(OpeningStep::Offer { .. }) => self
                .board()
                .points()
                .map(Action::Offer)
                .filter(|&offer| self.check(offer).is_ok())
                .collect(),
            Some(OpeningStep::Place(_) | OpeningStep::Pick) | None => {
                self.legal_points().map(Action::from).collect()
            }
        }
    }
}
