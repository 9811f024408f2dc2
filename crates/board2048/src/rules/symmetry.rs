//! The rotations and reflections of a board.

use crate::{Board, Cell, Direction, Size};

/// One of the eight rotations and reflections of a board. No rule can tell them apart.
///
/// ```
/// use board2048::{Board, Direction, Symmetry};
///
/// let board: Board = "2 4 8/0 0 16".parse()?;
/// assert_eq!(board.transformed(Symmetry::RotateRight).to_string(), "0 2/0 4/16 8");
/// assert_eq!(Direction::Up.transformed(Symmetry::RotateRight), Direction::Right);
/// # Ok::<(), board2048::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symmetry {
    /// Leaves every cell where it is.
    #[default]
    Identity,
    /// Exchanges left and right.
    FlipLeftRight,
    /// Exchanges top and bottom.
    FlipTopBottom,
    /// Half a turn.
    RotateHalf,
    /// Reflects in the diagonal that rises from the bottom left corner.
    FlipRising,
    /// A quarter turn anticlockwise.
    RotateLeft,
    /// A quarter turn clockwise.
    RotateRight,
    /// Reflects in the diagonal that falls from the top left corner.
    FlipFalling,
}

impl Symmetry {
    /// All eight, the identity first. The first four keep the shape of a board that is not square.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::RotateHalf,
        Self::FlipRising,
        Self::RotateLeft,
        Self::RotateRight,
        Self::FlipFalling,
    ];

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::RotateLeft => Self::RotateRight,
            Self::RotateRight => Self::RotateLeft,
            own_inverse => own_inverse,
        }
    }

    /// Every symmetry is up to three steps. The first exchanges the rows with the columns.
    pub(crate) const fn transposes(self) -> bool {
        matches!(self, Self::FlipRising | Self::RotateLeft | Self::RotateRight | Self::FlipFalling)
    }

    /// The second step exchanges left and right.
    pub(crate) const fn then_flips_left_right(self) -> bool {
        matches!(
            self,
            Self::FlipLeftRight | Self::RotateHalf | Self::FlipRising | Self::RotateRight
        )
    }

    /// The third step exchanges top and bottom.
    pub(crate) const fn then_flips_top_bottom(self) -> bool {
        matches!(self, Self::FlipTopBottom | Self::RotateHalf | Self::FlipRising | Self::RotateLeft)
    }

    fn of_size(self, size: Size) -> Size {
        if self.transposes() { size.transposed() } else { size }
    }

    /// The image of a cell that is on a board of `size`.
    pub(crate) fn of_cell(self, cell: Cell, size: Size) -> Cell {
        let size = self.of_size(size);
        let mut image = if self.transposes() { Cell::new(cell.column, cell.row) } else { cell };
        if self.then_flips_left_right() {
            image.column = size.columns() - 1 - image.column;
        }
        if self.then_flips_top_bottom() {
            image.row = size.rows() - 1 - image.row;
        }
        image
    }
}

impl Board {
    /// This board, turned or reflected. A quarter turn or a diagonal makes a 2×3 board 3×2.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let size = symmetry.of_size(self.size());
        Self::from_fn(size, |cell| self.get(symmetry.inverse().of_cell(cell, size)))
    }
}

impl Direction {
    /// The move that does on a [transformed](Board::transformed) board what this one does on the
    /// board itself.
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        let turned = match self {
            _ if !symmetry.transposes() => self,
            Self::Up => Self::Left,
            Self::Right => Self::Down,
            Self::Down => Self::Right,
            Self::Left => Self::Up,
        };
        match turned {
            Self::Left if symmetry.then_flips_left_right() => Self::Right,
            Self::Right if symmetry.then_flips_left_right() => Self::Left,
            Self::Up if symmetry.then_flips_top_bottom() => Self::Down,
            Self::Down if symmetry.then_flips_top_bottom() => Self::Up,
            unflipped => unflipped,
        }
    }
}
