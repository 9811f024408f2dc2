//! The large tiles of a board, and the layers of the boards that share them.

use crate::Symmetry;
use crate::fast::nibbles;
use crate::network::position::Position;

/// The tiles from 256 up are the walls, or those from 128 up if that leaves too many cells free.
const GOAL_EXPONENTS: [u8; 2] = [8, 7];
/// A table with this many free cells has millions of boards, and one cell more multiplies that by ten.
const MOST_FREE_CELLS: usize = 9;
/// A free tile is at most 128.
const KEY_BITS_PER_CELL: u32 = 3;
/// The free tiles may add up to this much more than the goal, which leaves some moves to merge them.
#[cfg(feature = "unstable")]
const SLACK: usize = 48;

/// A board with only its walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Walls {
    pub(crate) cells: u64,
    /// All the bits of the other cells.
    free: u64,
    sum: u32,
    /// The exponent of the least tile that would be a wall.
    goal: u8,
}

impl Walls {
    /// The walls of `position`, and the symmetry that turns them in the one way which stands for all
    /// eight. `None` if the board is not crowded enough.
    pub(crate) fn upright(position: Position) -> Option<(Self, Symmetry)> {
        let exponents = nibbles::unpack(position.cells);
        let free_cells = |goal| exponents.iter().filter(|&&exponent| exponent < goal).count();
        let goal = GOAL_EXPONENTS.into_iter().find(|&goal| free_cells(goal) <= MOST_FREE_CELLS)?;
        let walls = exponents.map(|exponent| if exponent < goal { 0 } else { exponent });
        let sum = walls.into_iter().filter(|&wall| wall != 0).map(|wall| 1 << wall).sum();
        let images = |&symmetry: &Symmetry| {
            [nibbles::pack(walls), position.cells]
                .map(|cells| nibbles::transformed(cells, symmetry))
        };
        let symmetry = Symmetry::ALL.into_iter().min_by_key(images)?;
        let [cells, _] = images(&symmetry);
        let free = nibbles::zeros(cells) * u64::from(nibbles::MAX_EXPONENT);
        Some((Self { cells, free, sum, goal }, symmetry))
    }

    /// The free cells of a board with these walls as one number, the first cell its highest digit.
    pub(super) fn key(self, cells: u64) -> u32 {
        let both = nibbles::unpack(cells).into_iter().zip(nibbles::unpack(self.cells));
        let free = both.filter(|&(_, wall)| wall == 0);
        free.fold(0, |key, (exponent, _)| key << KEY_BITS_PER_CELL | u32::from(exponent))
    }
}

#[cfg(feature = "unstable")]
impl Walls {
    /// A layer holds the boards with one sum of free tiles, and those sums are even.
    pub(crate) const fn layers(self) -> usize {
        ((1 << self.goal) + SLACK) / 2
    }

    /// `None` for a board outside the formation: a wall has moved or been made, or the sum is too large.
    #[inline(always)]
    pub(crate) fn layer_of(self, position: Position) -> Option<usize> {
        let layer = position.sum.wrapping_sub(self.sum) as usize / 2;
        let has_goal = nibbles::holding(position.cells & self.free, self.goal) != 0;
        (position.cells & !self.free == self.cells && !has_goal && layer < self.layers())
            .then_some(layer)
    }

    /// The position of some `cells` in a layer.
    pub(crate) const fn position(self, cells: u64, layer: usize) -> Position {
        Position { cells, sum: self.sum + 2 * layer as u32 }
    }
}
