//! A 4×4 board in one `u64`: four bits a cell, row by row from the low end.
//!
//! Four bits end at 32768, so this is never used without a guard against larger tiles.

use crate::Direction;

/// The low bit of every cell.
const ONES: u64 = 0x1111_1111_1111_1111;

/// For each row: its image in the low 16 bits, and a quarter of its points in the rest.
/// The first table slides towards the low cell, and the second towards the high one.
static ROWS: [[u32; 1 << 16]; 2] = row_tables();

#[allow(long_running_const_eval)]
const fn row_tables() -> [[u32; 1 << 16]; 2] {
    const fn mirror(row: u32) -> u32 {
        (row >> 12 & 0xf) | (row >> 4 & 0xf0) | (row << 4 & 0xf00) | (row << 12 & 0xf000)
    }
    let mut tables = [[0; 1 << 16]; 2];
    let mut row = 1;
    // Each entry is one step on top of the entry for the rest of its row, which is a smaller number.
    while row < 1 << 16 {
        let (first, second) = (row & 15, row >> 4 & 15);
        let (head, quarter, rest) = if first == 0 {
            (0, 0, row >> 4)
        } else if second == 0 && row > 15 {
            (0, 0, first | row >> 8 << 4)
        } else if first == second {
            (first + 1, 1 << (first - 1), row >> 8)
        } else {
            (first, 0, row >> 4)
        };
        let rest = tables[0][rest as usize];
        let image = if head == 0 { rest } else { rest << 4 | head & 15 } & 0xffff;
        let points = (quarter + (rest >> 16)) << 16;
        tables[0][row as usize] = points | image;
        tables[1][mirror(row) as usize] = points | mirror(image);
        row += 1;
    }
    tables
}

#[inline]
const fn transpose(cells: u64) -> u64 {
    let swap = (cells ^ cells >> 12) & 0x0000_f0f0_0000_f0f0;
    let cells = cells ^ swap ^ swap << 12;
    let swap = (cells ^ cells >> 24) & 0x0000_0000_ff00_ff00;
    cells ^ swap ^ swap << 24
}

/// The board after a slide, and the points gained. The points are always right. The board is
/// right if they are below 65536, since no tile that large can then have been made.
#[inline]
pub(crate) fn slide(cells: u64, direction: Direction) -> (u64, u64) {
    let vertical = matches!(direction, Direction::Up | Direction::Down);
    let table = &ROWS[usize::from(matches!(direction, Direction::Right | Direction::Down))];
    let rows = std::hint::select_unpredictable(vertical, transpose(cells), cells);
    let (mut image, mut quarters) = (0, 0);
    for shift in [0, 16, 32, 48] {
        let entry = u64::from(table[usize::from((rows >> shift) as u16)]);
        image |= (entry & 0xffff) << shift;
        quarters += entry >> 16;
    }
    (std::hint::select_unpredictable(vertical, transpose(image), image), 4 * quarters)
}

/// The low bit of each cell that is zero.
#[inline]
pub(crate) const fn zeros(cells: u64) -> u64 {
    let pairs = cells | cells >> 2;
    !(pairs | pairs >> 1) & ONES
}

/// The moves that change the board, as a mask in the order of [`Direction::ALL`].
#[inline]
pub(crate) const fn legal_moves(cells: u64) -> u8 {
    const NOT_LAST_COLUMN: u64 = 0x0111_0111_0111_0111;
    const NOT_LAST_ROW: u64 = ONES >> 16;
    let empty = zeros(cells);
    let full = empty ^ ONES;
    let (across, down) = (zeros(cells ^ cells >> 4), zeros(cells ^ cells >> 16));
    let up = full >> 16 & (empty | down);
    let right = full & (empty >> 4 | across) & NOT_LAST_COLUMN;
    let down = full & (empty >> 16 | down) & NOT_LAST_ROW;
    let left = full >> 4 & (empty | across) & NOT_LAST_COLUMN;
    (up != 0) as u8
        | ((right != 0) as u8) << 1
        | ((down != 0) as u8) << 2
        | ((left != 0) as u8) << 3
}

/// A set of cells, ready to count and to pick from. It multiplies, because the instructions made
/// for this are not in a default x86-64 build.
#[derive(Clone, Copy)]
pub(crate) struct CellSet {
    members: u64,
    /// For each cell, the number of members before it.
    ranks: u64,
}

impl CellSet {
    /// The cells whose low bit is set in `members`.
    #[inline]
    pub(crate) const fn new(members: u64) -> Self {
        Self { members, ranks: members.wrapping_mul(ONES << 4) }
    }

    #[inline]
    pub(crate) const fn len(self) -> u64 {
        (self.ranks >> 60) + (self.members >> 60)
    }

    /// The low bit of member number `rank`, from 0.
    #[inline]
    pub(crate) const fn nth(self, rank: u64) -> u64 {
        zeros(self.ranks ^ (rank * ONES)) & self.members
    }
}
