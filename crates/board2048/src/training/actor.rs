//! The games that a model learns from.

use std::ops::RangeInclusive;

use fearless_simd::{Simd, dispatch};

use super::{Model, Recipe};
use crate::Odds;
use crate::fast::cell_set::CellSet;
use crate::fast::nibbles::{self, MAX_EXPONENT};
use crate::network::position::Position;
use crate::network::shape::Features;
use crate::network::tables::{back_up, stage};
use crate::support::backend::Backend;
use crate::support::random::{choose, draw};

/// The moves played before they are learnt from, last first. Their weights are then still in cache.
const STRETCH: usize = 128;

/// A game stops at this sum. It has made 32768, and the search lowers such boards to earlier ones.
const LAST_SUM: u32 = 32768 + 2048;

/// A promotion makes a tile from 2048 to 16384, out of one from 256 up.
const PROMOTED_EXPONENTS: RangeInclusive<u8> = 11..=14;
const LEAST_PROMOTABLE_EXPONENT: u8 = 8;

/// One thread's games. Alone, it trains the same network from the same seed on every machine.
pub struct Actor {
    recipe: Recipe,
    backend: Backend,
    seed: u64,
    draws: u64,
    /// The positions of the game so far, each with a move to make; the last is the current one.
    game: Vec<Position>,
    lives: u32,
    /// The afterstates not yet learnt from, each as its features and its stage.
    stretch: Vec<(Features, usize)>,
}

impl Actor {
    /// An actor that has not yet played.
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        let mut actor = Self {
            recipe,
            backend: Backend::best(),
            seed,
            draws: 0,
            game: Vec::new(),
            lives: 0,
            stretch: Vec::new(),
        };
        actor.start_game();
        actor
    }

    /// This actor, on the vector instructions of `backend`.
    #[cfg(feature = "unstable")]
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Plays and learns from `moves` moves or slightly more, and returns how many.
    pub fn train(&mut self, model: &Model, moves: u64) -> u64 {
        let mut played = 0;
        dispatch!(self.backend.level(), simd => while played < moves {
            let next = self.play_stretch(simd, model);
            self.learn(model, next.unwrap_or(0.0));
            self.go_on(next.is_none());
            played += self.stretch.len() as u64;
        });
        played
    }

    #[inline(always)]
    fn draw(&mut self) -> u64 {
        self.draws += 1;
        draw(self.seed, self.draws)
    }

    #[inline(always)]
    fn spawn(&mut self, position: Position) -> Position {
        let empty = CellSet::new(nibbles::zeros(position.cells));
        let (rank, rest) = choose(self.draw(), empty.len());
        position.with(empty.nth(rank), Odds::STANDARD.tile(rest).exponent())
    }

    fn start_game(&mut self) {
        let first = self.spawn(Position::default());
        let second = self.spawn(first);
        self.game.clear();
        self.game.push(second);
        self.lives = self.recipe.lives;
    }

    /// Plays the moves that look best, and returns the value of the afterstate that follows the
    /// last; `None` if the game ends.
    #[inline(always)]
    fn play_stretch<S: Simd>(&mut self, simd: S, model: &Model) -> Option<f32> {
        self.stretch.clear();
        let mut features = [Features::default(); 4];
        loop {
            let position = *self.game.last()?;
            let (afterstates, mut legal) = position.afterstates();
            let mut best = { legal }.pop_first()? as usize;
            for (&afterstate, features) in afterstates.iter().zip(&mut features) {
                model.shape().find_features(simd, afterstate, features);
                model.prefetch_weights(features);
            }
            let mut best_value = f32::MIN;
            while let Some(direction) = legal.pop_first() {
                let value = model.value(&features[direction as usize], stage(position));
                best =
                    std::hint::select_unpredictable(value > best_value, direction as usize, best);
                best_value = best_value.max(value);
            }
            if self.stretch.len() == STRETCH {
                return Some(best_value);
            }
            if self.recipe.coherence {
                model.prefetch_coherence(&features[best]);
            }
            self.stretch.push((features[best], stage(position)));
            let next = self.spawn(afterstates[best]);
            self.game.push(next);
        }
    }

    /// Moves each afterstate of the stretch towards its λ-return.
    #[inline(always)]
    fn learn(&self, model: &Model, mut next: f32) {
        for (features, stage) in self.stretch.iter().rev() {
            let target = back_up(next);
            let value = model.update(features, *stage, target, &self.recipe);
            next = value + self.recipe.lambda * (target - value);
        }
    }

    /// Chooses where the next stretch starts.
    fn go_on(&mut self, is_lost: bool) {
        let last = self.game.len() - 1;
        if is_lost && self.lives > 0 {
            self.lives -= 1;
            let back = 1 + choose(self.draw(), self.recipe.rewind.into()).0 as usize;
            self.game.truncate(last.saturating_sub(back) + 1);
        } else if is_lost || self.game[last].sum > LAST_SUM {
            self.start_game();
        } else if self.recipe.promotion != 0
            && choose(self.draw(), self.recipe.promotion.into()).0 < STRETCH as u64
        {
            self.game[last] = promoted(self.game[last]).unwrap_or(self.game[last]);
        }
    }
}

/// The position with its largest tile below the series 16384, 8192… turned into the next of it.
fn promoted(position: Position) -> Option<Position> {
    let exponents = position.exponents();
    let is_present = |exponent: &u8| exponents >> exponent & 1 != 0;
    let to = PROMOTED_EXPONENTS.rev().find(|exponent| !is_present(exponent))?;
    let from = (LEAST_PROMOTABLE_EXPONENT..to).rev().find(is_present)?;
    let cell = nibbles::holding(position.cells, from);
    (cell.is_power_of_two() && !is_present(&MAX_EXPONENT)).then(|| {
        let rest = position.cells & !(cell * u64::from(MAX_EXPONENT));
        Position { cells: rest, sum: position.sum - (1 << from) }.with(cell, to)
    })
}
