//! The games that a learner learns from.

use super::{Learner, Recipe};
use crate::Odds;
use crate::network::position::Position;
use crate::network::shape::Features;
use crate::network::{back_up, stage};
use crate::nibbles::{self, CellSet};
use crate::random::{choose, draw};
use crate::simd::{Kernel, Vector, dispatch};

/// The moves played before they are learnt from, last first. Their weights are then still in cache.
const STRETCH: usize = 128;

/// A game stops at this sum. It has made 32768, and the search lowers such boards to earlier ones.
const LAST_SUM: u32 = 32768 + 2048;

/// One thread's games. Alone, it trains the same network from the same seed on every machine.
pub struct Student {
    recipe: Recipe,
    seed: u64,
    draws: u64,
    /// The positions of the game so far, each with a move to make; the last is the current one.
    game: Vec<Position>,
    lives: u32,
    /// The boards that the moves not yet learnt from led to, before their tiles spawned.
    stretch: Vec<(Features, usize)>,
}

impl Student {
    /// A student that has not yet played.
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        let mut student =
            Self { recipe, seed, draws: 0, game: Vec::new(), lives: 0, stretch: Vec::new() };
        student.start_game();
        student
    }

    /// Plays and learns from `moves` moves or slightly more, and returns how many.
    pub fn train(&mut self, learner: &Learner, moves: u64) -> u64 {
        dispatch(Train { student: self, learner, moves })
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
        position.with(empty.nth(rank), 1 + u8::from(Odds::STANDARD.gives_four(rest)))
    }

    fn start_game(&mut self) {
        let first = self.spawn(Position::default());
        let second = self.spawn(first);
        self.game.clear();
        self.game.push(second);
        self.lives = self.recipe.lives;
    }

    /// Plays the moves that look best, and returns the value of the board that follows the last;
    /// `None` if the game ends.
    #[inline(always)]
    fn play_stretch<V: Vector>(&mut self, learner: &Learner) -> Option<f32> {
        self.stretch.clear();
        let mut features = [Features::default(); 4];
        loop {
            let position = *self.game.last()?;
            let (after, mut legal) = position.slides();
            if legal == 0 {
                return None;
            }
            for (&slid, features) in after.iter().zip(&mut features) {
                learner.shape.find_features::<V>(slid, features);
                learner.prefetch::<V, _>(&learner.weights, features);
            }
            let (mut best, mut best_value) = (legal.trailing_zeros() as usize % 4, f32::MIN);
            while legal != 0 {
                let index = legal.trailing_zeros() as usize % 4;
                legal &= legal - 1;
                let value = learner.value(&features[index], stage(position));
                best = std::hint::select_unpredictable(value > best_value, index, best);
                best_value = best_value.max(value);
            }
            if self.stretch.len() == STRETCH {
                return Some(best_value);
            }
            if self.recipe.coherence {
                learner.prefetch::<V, _>(&learner.coherence, &features[best]);
            }
            self.stretch.push((features[best], stage(position)));
            let next = self.spawn(after[best]);
            self.game.push(next);
        }
    }

    /// Moves each board of the stretch towards its λ-return.
    #[inline(always)]
    fn learn(&self, learner: &Learner, mut next: f32) {
        for (features, stage) in self.stretch.iter().rev() {
            let target = back_up(next);
            let value = learner.update(features, *stage, target, &self.recipe);
            next = value + self.recipe.lambda * (target - value);
        }
    }

    /// Chooses where the next stretch starts.
    fn go_on(&mut self, lost: bool) {
        let last = self.game.len() - 1;
        if lost && self.lives > 0 {
            self.lives -= 1;
            let back = 1 + choose(self.draw(), self.recipe.rewind.into()).0 as usize;
            self.game.truncate(last.saturating_sub(back) + 1);
        } else if lost || self.game[last].sum > LAST_SUM {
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
    let to = (11..=14).rev().find(|exponent| exponents >> exponent & 1 == 0)?;
    let from = (8..to).rev().find(|exponent| exponents >> exponent & 1 != 0)?;
    let cells = CellSet::new(nibbles::zeros(position.cells ^ (u64::MAX / 15 * u64::from(from))));
    (cells.len() == 1 && exponents >> 15 == 0).then(|| {
        let rest = position.cells & !(cells.nth(0) * 15);
        Position { cells: rest, sum: position.sum - (1 << from) }.with(cells.nth(0), to)
    })
}

struct Train<'a> {
    student: &'a mut Student,
    learner: &'a Learner,
    moves: u64,
}

impl Kernel for Train<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Vector>(self) -> u64 {
        let Self { student, learner, moves } = self;
        let mut played = 0;
        while played < moves {
            let next = student.play_stretch::<V>(learner);
            student.learn(learner, next.unwrap_or(0.0));
            student.go_on(next.is_none());
            played += student.stretch.len() as u64;
        }
        played
    }
}
