//! A game as a learner sees it: numbered actions, a mask of the legal ones, and planes of inputs.

use super::state::Game;
use crate::rules::action::{Action, Choice};
use crate::rules::point::{Colour, Point};
use crate::rules::point_set::PointSet;

/// The choices, in the order of their numbers.
const CHOICES: [Choice; 4] = [Choice::Keep, Choice::Swap, Choice::PlaceTwo, Choice::OfferTen];

const BOARD_PLANES: usize = 3;
const OPENING_PLANES: usize = 3;

/// A buffer has the wrong length. Nothing was written to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the buffer holds {given} values, and this game needs {needed}")]
#[non_exhaustive]
pub struct BufferError {
    /// The length of the buffer.
    pub given: usize,
    /// The length that it must have.
    pub needed: usize,
}

impl Game {
    /// How many actions have a number, which is the length of the [mask](Game::write_legal_mask).
    /// It depends only on the board's size and the opening rule.
    ///
    /// The points come first, as `row × size + column` from `a1`. Under an opening rule they are
    /// followed by `keep`, `swap`, `place-two` and `offer-ten`, and then by each count that the rule
    /// lets a player declare, from 1. Passing, resigning and agreeing to a draw have no number.
    pub fn action_count(&self) -> usize {
        if self.opening_rule().is_none() {
            return self.point_count();
        }
        let declarations = self.opening().max_declaration(self.rules().size());
        self.point_count() + CHOICES.len() + usize::from(declarations)
    }

    /// The action with this [number](Game::action_count), whether or not it is legal. A point means
    /// what [`Game::action_at`] says.
    pub fn action_from_index(&self, index: usize) -> Option<Action> {
        let size = usize::from(self.rules().size());
        let Some(decision) = index.checked_sub(self.point_count()) else {
            return Some(self.action_at(Point::at((index % size) as u8, (index / size) as u8)));
        };
        (index < self.action_count()).then(|| match CHOICES.get(decision) {
            Some(&choice) => Action::Choose(choice),
            None => Action::Declare((decision - CHOICES.len() + 1) as u8),
        })
    }

    /// The [number](Game::action_count) of an action, if it has one in this game.
    pub fn action_index(&self, action: impl Into<Action>) -> Option<usize> {
        let decision = match action.into() {
            Action::Choose(choice) => CHOICES.iter().position(|&listed| listed == choice)?,
            Action::Declare(count) => CHOICES.len() + usize::from(count.checked_sub(1)?),
            other => {
                let point = other.point().filter(|&point| self.board().contains(point))?;
                let size = usize::from(self.rules().size());
                return Some(usize::from(point.row()) * size + usize::from(point.column()));
            }
        };
        Some(self.point_count() + decision).filter(|&index| index < self.action_count())
    }

    /// Writes one for each of the [legal actions](Game::legal_actions) and zero for the rest, by
    /// their [numbers](Game::action_count). The buffer may hold `bool`, integers or floats.
    ///
    /// If the game goes on and the mask is all zeros, every vacant point is a foul, and Black passes.
    ///
    /// ```
    /// use gomoku_core::{Game, Rules, parse_moves};
    ///
    /// let game = Game::from_moves(Rules::renju(), parse_moves("h8 g6 f6 g5 f7 g4 h7 g3")?)?;
    /// let mut mask = vec![false; game.action_count()];
    /// game.write_legal_mask(&mut mask)?;
    /// assert!(mask[0] && !mask[6 * 15 + 6]); // a1 is legal, and g7 is a double three
    ///
    /// let mut planes = vec![0.0f32; game.plane_count() * 15 * 15];
    /// game.write_planes(&mut planes)?;
    /// assert_eq!(planes[..225].iter().sum::<f32>(), 4.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless the buffer's length is [`Game::action_count`].
    pub fn write_legal_mask<T: From<bool> + Copy>(
        &self,
        mask: &mut [T],
    ) -> Result<(), BufferError> {
        check_length(mask, self.action_count())?;
        if self.is_in_ordinary_play() {
            let (points, decisions) = mask.split_at_mut(self.point_count());
            self.ordinary_legal_points().write_plane(self.rules().size(), points);
            decisions.fill(false.into());
        } else {
            mask.fill(false.into());
            let legal = self.legal_actions().into_iter();
            for index in legal.filter_map(|action| self.action_index(action)) {
                mask[index] = true.into();
            }
        }
        Ok(())
    }

    /// How many planes [`Game::write_planes`] writes: three, or six under an opening rule.
    pub fn plane_count(&self) -> usize {
        BOARD_PLANES + self.opening_rule().map_or(0, |_| OPENING_PLANES)
    }

    /// Writes the position as planes of ones and zeros, each a value for every point, row by row
    /// from `a1`. The buffer may hold `bool`, integers or floats.
    ///
    /// | Plane | Has ones on |
    /// |---|---|
    /// | 0 | the stones of the colour to move |
    /// | 1 | the stones of the other colour |
    /// | 2 | every point, if Black is to move |
    /// | 3 | every point, if the [player to act](Game::player) holds the colour to move |
    /// | 4 | the fifth moves on offer |
    /// | 5 | as many points from `a1` as there are offers still to be made, once that is known |
    ///
    /// The last three are written only under an opening rule.
    ///
    /// # Errors
    ///
    /// Unless the buffer's length is [`Game::plane_count`] × size × size.
    pub fn write_planes<T: From<bool> + Copy>(&self, planes: &mut [T]) -> Result<(), BufferError> {
        check_length(planes, self.plane_count() * self.point_count())?;
        let size = self.rules().size();
        let mover = self.to_move();
        for (number, plane) in planes.chunks_exact_mut(self.point_count()).enumerate() {
            match number {
                0 => self.board().stones_of(mover).write_plane(size, plane),
                1 => self.board().stones_of(mover.opponent()).write_plane(size, plane),
                2 => plane.fill((mover == Colour::Black).into()),
                3 => plane.fill((self.player() == self.player_of(mover)).into()),
                4 => PointSet::from_iter(self.offers().iter().copied()).write_plane(size, plane),
                _ => {
                    plane.fill(false.into());
                    plane[..self.opening().offers_due().into()].fill(true.into());
                }
            }
        }
        Ok(())
    }

    fn point_count(&self) -> usize {
        usize::from(self.rules().size()).pow(2)
    }
}

fn check_length<T>(buffer: &[T], needed: usize) -> Result<(), BufferError> {
    let given = buffer.len();
    if given == needed { Ok(()) } else { Err(BufferError { given, needed }) }
}
