//! What the player to act may do.

use super::state::Game;
use crate::rules::action::Action;
use crate::rules::opening::OpeningStep;
use crate::rules::point::Point;

impl Game {
    /// Whether the side to move can place a stone here, and it is no foul.
    pub fn is_legal(&self, point: Point) -> bool {
        self.check(point).is_ok() && self.foul_if_played(point).is_none()
    }

    /// Every point for which [`Game::is_legal`] holds, in order.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.board().points().filter(|&point| self.is_legal(point))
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
