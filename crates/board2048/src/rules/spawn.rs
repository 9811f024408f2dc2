//! The tile that appears after a move.

use rand::Rng;

use crate::support::random::choose;
use crate::{Board, Cell, Odds, Tile};

/// A new tile, and where it appeared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spawn {
    /// The cell, which was empty.
    pub cell: Cell,
    /// A 2 or a 4.
    pub tile: Tile,
}

impl Spawn {
    /// Every spawn on the `count` cells of `empty`, with its probability.
    #[inline]
    pub(crate) fn all<Cells: Iterator<Item = Cell> + Clone>(
        empty: Cells,
        count: usize,
        fours: Odds,
    ) -> impl Iterator<Item = (Self, f64)> + Clone {
        let tiles = fours.tiles().map(move |(tile, chance)| (tile, chance / count as f64));
        empty.flat_map(move |cell| {
            tiles.clone().map(move |(tile, chance)| (Self { cell, tile }, chance))
        })
    }
}

impl Board {
    /// Adds a 2 or a 4 on an empty cell, each cell equally likely. `None` if the board is full.
    ///
    /// It takes one `u64` from `rng`, a generator of `rand` 0.10, and what that gives is the same in
    /// every version.
    pub fn spawn<R: Rng + ?Sized>(&mut self, fours: Odds, rng: &mut R) -> Option<Spawn> {
        self.spawn_from(fours, rng.next_u64())
    }

    pub(crate) fn spawn_from(&mut self, fours: Odds, bits: u64) -> Option<Spawn> {
        let size = self.size();
        let (rank, rest) = choose(bits, self.empty_count() as u64);
        let tile = fours.tile(rest);
        let slots = self.as_mut_slice().iter_mut().enumerate();
        let (index, slot) = slots.filter(|(_, slot)| slot.is_none()).nth(rank as usize)?;
        *slot = Some(tile);
        Some(Spawn { cell: size.cell(index), tile })
    }

    /// Every tile that can spawn here, with its probability.
    ///
    /// ```
    /// use board2048::{Board, Odds};
    ///
    /// let board: Board = "2 0/0 4".parse()?;
    /// let chances: Vec<f64> = board.spawns(Odds::new(1, 4)?).map(|(_, chance)| chance).collect();
    /// assert_eq!(chances, [0.375, 0.125, 0.375, 0.125]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn spawns(&self, fours: Odds) -> impl Iterator<Item = (Spawn, f64)> + Clone + use<> {
        Spawn::all(self.empty_cells(), self.empty_count(), fours)
    }
}
