//! A game that is played to be learnt from. It is steered to the boards that teach the most.

use std::ops::RangeInclusive;

use super::Recipe;
use crate::Odds;
use crate::fast::cell_set::CellSet;
use crate::fast::nibbles::{self, MAX_EXPONENT};
use crate::network::position::Position;
use crate::support::random::{choose, draw};

/// A game stops at this sum. It has made 32768, and the search lowers such boards to earlier ones.
const LAST_SUM: u32 = 32768 + 2048;

/// A promotion makes a tile from 2048 to 16384, out of one from 256 up.
const PROMOTED_EXPONENTS: RangeInclusive<u8> = 11..=14;
const LEAST_PROMOTABLE_EXPONENT: u8 = 8;

pub(super) struct Episode {
    recipe: Recipe,
    seed: u64,
    draws: u64,
    /// The positions before the current one, each with a move to make.
    past: Vec<Position>,
    pub(super) position: Position,
    lives: u32,
}

impl Episode {
    pub(super) fn new(recipe: Recipe, seed: u64) -> Self {
        let mut episode = Self {
            recipe,
            seed,
            draws: 0,
            past: Vec::new(),
            position: Position::default(),
            lives: 0,
        };
        episode.start_game();
        episode
    }

    /// A random number below `count`.
    #[inline(always)]
    pub(super) fn below(&mut self, count: u64) -> u64 {
        choose(self.draw(), count).0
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
        self.position = self.spawn(first);
        self.past.clear();
        self.lives = self.recipe.lives;
    }

    /// Makes the move that leaves `afterstate`, and spawns a tile.
    #[inline(always)]
    pub(super) fn play(&mut self, afterstate: Position) {
        self.past.push(self.position);
        self.position = self.spawn(afterstate);
    }

    /// Chooses where to go on from, after a stretch of up to `stretch` moves.
    pub(super) fn go_on(&mut self, is_lost: bool, stretch: usize) {
        if is_lost && self.lives > 0 {
            self.lives -= 1;
            let back = 1 + self.below(self.recipe.rewind.into()) as usize;
            self.past.truncate(self.past.len().saturating_sub(back) + 1);
            self.position = self.past.pop().unwrap_or(self.position);
        } else if is_lost || self.position.sum > LAST_SUM {
            self.start_game();
        } else if self.recipe.promotion != 0
            && self.below(self.recipe.promotion.into()) < stretch as u64
        {
            self.position = promoted(self.position).unwrap_or(self.position);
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
