//! The games that a neural network learns from.
//!
//! After each move several spawns are tried, not only the one that came. A target then holds little luck,
//! only what one more move of search adds to the network's own opinion.

use fearless_simd::{Simd, dispatch};

use super::chooser::{Choice, Chooser};
use super::{Example, NeuralModel};
use crate::fast::nibbles;
use crate::network::neural::net::Net;
use crate::network::position::Position;
use crate::support::random::draw;
use crate::training::Recipe;
use crate::training::episode::Episode;
use crate::{Odds, Tile};

/// The moves of a game that are played at a time.
const STRETCH: usize = 64;
/// A player's games. They are at different stages, so that a round has some of each.
const GAMES: usize = 64;
/// Each game starts this many moves further on than the one before.
const HEAD_START: usize = 160;
/// One stretch in so many begins with a random move, since people ask about boards that have gone wrong.
const STRETCHES_PER_SLIP: u64 = 32;
/// With more empty cells than this, a 4 is tried on one of them only.
const FEW_CELLS: u32 = 2;
/// A 2 is tried on no more cells than this.
const MOST_CELLS: u32 = 4;

/// A move that was played, and what its spawns are worth on average.
struct Step {
    choice: Choice,
    expected: f32,
}

/// Some games, which take turns. The same seed and network give the same examples on every machine.
pub struct Player {
    recipe: Recipe,
    seed: u64,
    games: Vec<Episode>,
    stretches: usize,
    steps: Vec<Step>,
    chooser: Chooser,
}

impl Player {
    /// A player that has not yet played.
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        Self {
            recipe,
            seed,
            games: Vec::new(),
            stretches: 0,
            steps: Vec::new(),
            chooser: Chooser::default(),
        }
    }

    /// Plays `moves` moves or slightly more, and adds an example for each.
    pub fn play(&mut self, model: &NeuralModel, moves: usize, examples: &mut Vec<Example>) {
        let until = examples.len() + moves;
        dispatch!(model.backend.level(), simd => while examples.len() < until {
            let game = self.stretches % GAMES;
            self.stretches += 1;
            if game == self.games.len() {
                self.start_game(simd, &model.net);
            }
            self.play_stretch(simd, &model.net, game);
            self.add_examples(&model.net, examples);
        });
    }

    #[inline(always)]
    fn start_game<S: Simd>(&mut self, simd: S, net: &Net) {
        let mut game = Episode::new(self.recipe, draw(self.seed, self.games.len() as u64));
        for _ in 0..HEAD_START * self.games.len() {
            let Some(choice) = self.chooser.choose(simd, net, &[game.position])[0] else { break };
            game.play(choice.afterstate);
        }
        self.games.push(game);
    }

    #[inline(always)]
    fn play_stretch<S: Simd>(&mut self, simd: S, net: &Net, game: usize) {
        let game = &mut self.games[game];
        if game.below(STRETCHES_PER_SLIP) == 0 {
            let (afterstates, legal) = game.position.afterstates();
            if let Some(direction) = legal.iter().nth(game.below(legal.len() as u64) as usize) {
                game.play(afterstates[direction as usize]);
            }
        }
        self.steps.clear();
        let mut spawned = Vec::new();
        let mut next = self.chooser.choose(simd, net, &[game.position])[0];
        while let Some(choice) = next.filter(|_| self.steps.len() < STRETCH) {
            game.play(choice.afterstate);
            let twos = list_spawns(choice.afterstate, game.position, &mut spawned);
            let replies = self.chooser.choose(simd, net, &spawned);
            let four = Odds::STANDARD.probability() as f32;
            let expected =
                (1.0 - four) * mean_value(&replies[..twos]) + four * mean_value(&replies[twos..]);
            self.steps.push(Step { choice, expected });
            next = spawned
                .iter()
                .position(|&position| position == game.position)
                .and_then(|index| replies[index]);
        }
        game.go_on(next.is_none(), STRETCH);
    }

    /// Each target is the mean over the spawns, plus a fading share of the errors that followed: a λ-return.
    fn add_examples(&self, net: &Net, examples: &mut Vec<Example>) {
        let mut later_errors = 0.0;
        for step in self.steps.iter().rev() {
            let target = net.horizon.back_up(step.expected + later_errors);
            let error = target - step.choice.value;
            examples.push(Example { afterstate: step.choice.afterstate, target, error });
            later_errors = self.recipe.lambda * error;
        }
    }
}

/// Lists what can follow an afterstate, `actual` included. The 2s come first, and are counted.
#[inline(always)]
fn list_spawns(afterstate: Position, actual: Position, spawned: &mut Vec<Position>) -> usize {
    let empty = nibbles::zeros(afterstate.cells);
    let actual_cell = empty ^ nibbles::zeros(actual.cells);
    let for_fours = if empty.count_ones() <= FEW_CELLS { empty } else { actual_cell };
    spawned.clear();
    // The cells after the actual one, going round, are as fair a sample as any.
    let turn = actual_cell.trailing_zeros();
    for (cells, tile) in [(empty, Tile::TWO), (for_fours, Tile::FOUR)] {
        let mut cells = cells.rotate_right(turn);
        for _ in 0..cells.count_ones().min(MOST_CELLS) {
            let cell = cells & cells.wrapping_neg();
            spawned.push(afterstate.with(cell.rotate_left(turn), tile.exponent()));
            cells ^= cell;
        }
    }
    empty.count_ones().min(MOST_CELLS) as usize
}

/// A lost position counts as 0.
#[inline(always)]
fn mean_value(replies: &[Option<Choice>]) -> f32 {
    replies.iter().flatten().map(|reply| reply.value).sum::<f32>() / replies.len() as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_empty_cell_is_tried_equally_often_and_the_actual_spawn_always() {
        let afterstate = Position { cells: 0x0120_3004_5607_0890, sum: 0 };
        let empty = nibbles::zeros(afterstate.cells);
        let cells = || (0..64).map(|bit| 1 << bit).filter(|cell| empty & cell != 0);
        let (mut spawned, mut twos) = (Vec::new(), Vec::new());
        for (cell, tile) in cells().flat_map(|cell| [(cell, Tile::TWO), (cell, Tile::FOUR)]) {
            let actual = afterstate.with(cell, tile.exponent());
            let count = list_spawns(afterstate, actual, &mut spawned);
            assert!(spawned.contains(&actual));
            assert_eq!(spawned[count..], [afterstate.with(cell, 2)]);
            twos.extend_from_slice(&spawned[..count]);
        }
        for cell in cells() {
            assert_eq!(twos.iter().filter(|&&two| two == afterstate.with(cell, 1)).count(), 8);
        }
    }
}
