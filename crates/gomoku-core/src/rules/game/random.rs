//! Random play, as in the playouts of a Monte Carlo search.

use rand::Rng;

use super::state::Game;
use crate::rules::action::Action;
use crate::rules::point::{Move, Point};

/// How many points are tried blindly before the legal ones are listed. On a board that is half
/// full, the first or second is legal.
const BLIND_TRIES: usize = 32;

impl Game {
    /// One of the [legal actions](Game::legal_actions), all equally likely, or `None` once the game
    /// is over. It is never a foul, and is a pass only if every vacant point is one.
    ///
    /// `rng` is a generator of `rand` 0.10.
    ///
    /// ```
    /// use gomoku_core::{Game, OpeningRule, Rules};
    /// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
    ///
    /// let mut game = Game::with_opening(Rules::renju(), OpeningRule::Soosyrv8)?;
    /// let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    /// while let Some(action) = game.random_action(&mut rng) {
    ///     game.act(action)?;
    /// }
    /// assert!(game.outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn random_action<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Action> {
        if self.outcome().is_some() {
            return None;
        }
        if self.opening_step().is_none() {
            for _ in 0..BLIND_TRIES {
                let point = pick_point(rng.next_u64(), self.rules().size());
                if self.board().is_vacant(point) && self.foul_if_played(point).is_none() {
                    return Some(point.into());
                }
            }
        }
        Some(self.pick_listed_action(rng.next_u64()))
    }

    #[cold]
    fn pick_listed_action(&self, random: u64) -> Action {
        let actions = self.legal_actions();
        let index = below(actions.len() as u32, random as u32);
        actions.get(index as usize).copied().unwrap_or(Action::Move(Move::Pass))
    }
}

#[inline]
fn pick_point(random: u64, size: u8) -> Point {
    let coordinate = |random: u32| below(size.into(), random) as u8;
    Point::at(coordinate(random as u32), coordinate((random >> 32) as u32))
}

/// Scales random bits to a number under `limit`. The bias is at most `limit` in 2³².
#[inline]
fn below(limit: u32, random: u32) -> u32 {
    ((u64::from(limit) * u64::from(random)) >> 32) as u32
}
