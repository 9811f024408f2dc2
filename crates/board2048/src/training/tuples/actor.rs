//! The games that an n-tuple network learns from.

use fearless_simd::{Simd, dispatch};

use super::TupleModel;
use crate::network::horizon::Horizon;
use crate::network::tuples::shape::Features;
use crate::network::tuples::tables::stage;
use crate::support::backend::Backend;
use crate::training::Recipe;
use crate::training::episode::Episode;

/// The moves played before they are learnt from, last first. Their weights are then still in cache.
const STRETCH: usize = 128;

/// One thread's games. Alone, it trains the same network from the same seed on every machine.
pub struct Actor {
    recipe: Recipe,
    backend: Backend,
    game: Episode,
    /// The afterstates not yet learnt from, each as its features and its stage.
    stretch: Vec<(Features, usize)>,
}

impl Actor {
    /// An actor that has not yet played.
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        Self {
            recipe,
            backend: Backend::best(),
            game: Episode::new(recipe, seed),
            stretch: Vec::new(),
        }
    }

    /// This actor, on the vector instructions of `backend`.
    #[cfg(feature = "unstable")]
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Plays and learns from `moves` moves or slightly more, and returns how many.
    pub fn train(&mut self, model: &TupleModel, moves: u64) -> u64 {
        let mut played = 0;
        dispatch!(self.backend.level(), simd => while played < moves {
            let next = self.play_stretch(simd, model);
            self.learn(model, next.unwrap_or(0.0));
            self.game.go_on(next.is_none(), STRETCH);
            played += self.stretch.len() as u64;
        });
        played
    }

    /// Plays the moves that look best, and returns the value of the afterstate that follows the
    /// last; `None` if the game ends.
    #[inline(always)]
    fn play_stretch<S: Simd>(&mut self, simd: S, model: &TupleModel) -> Option<f32> {
        self.stretch.clear();
        let mut features = [Features::default(); 4];
        loop {
            let position = self.game.position;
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
            self.game.play(afterstates[best]);
        }
    }

    /// Moves each afterstate of the stretch towards its λ-return.
    #[inline(always)]
    fn learn(&self, model: &TupleModel, mut next: f32) {
        for (features, stage) in self.stretch.iter().rev() {
            let target = Horizon::LONG.back_up(next);
            let value = model.update(features, *stage, target, &self.recipe);
            next = value + self.recipe.lambda * (target - value);
        }
    }
}
