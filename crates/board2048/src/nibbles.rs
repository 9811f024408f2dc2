//! A 4×4 board in one `u64`: four bits a cell, row by row from the low end.
//!
//! Four bits end at 32768, so this is never used without a guard against larger tiles.

use std::sync::LazyLock;

use crate::line::Line;
use crate::{Direction, Size, Tile};

/// The low bit of every cell.
const ONES: u64 = 0x1111_1111_1111_1111;

const TOP_ROW: u64 = 0xffff;
const LEFT_COLUMN: u64 = 0x000f_000f_000f_000f;

const TABLE: usize = 1 << 16;

/// For each line of four cells, its image both as the top row and as the left column, which share
/// only their first cell. A quarter of its points has its low byte at bit 20 and the rest at bit 52.
/// The first table slides towards the low cell, and the second towards the high one.
static LINES: LazyLock<Box<[u64; 2 * TABLE]>> = LazyLock::new(|| {
    // Flat, because an unoptimised build would make a whole table on the stack and copy it.
    let mut tables = vec![0; 2 * TABLE];
    for (table, direction) in tables.chunks_mut(TABLE).zip([Direction::Left, Direction::Right]) {
        let top_row = Line::all(Size::STANDARD, direction).next().expect("a board has lines");
        for (line, entry) in table.iter_mut().enumerate() {
            let mut cells =
                [0, 4, 8, 12].map(|shift| Tile::from_exponent((line >> shift) as u8 & 15));
            let quarters = top_row.slide(&mut cells, |_, _| ()) / 4;
            let nibbles = cells.map(|tile| u64::from(tile.map_or(0, Tile::exponent) & 15));
            let image = nibbles.iter().rev().fold(0, |image, nibble| image << 4 | nibble);
            *entry = image | as_column(image) | (quarters & 0xff) << 20 | quarters >> 8 << 52;
        }
    }
    tables.into_boxed_slice().try_into().expect("there are two tables")
});

const fn as_column(line: u64) -> u64 {
    (line | line << 12 | line << 24 | line << 36) & LEFT_COLUMN
}

/// A quarter of the points in an entry of `LINES`, or in a sum of four without their images.
#[inline(always)]
const fn quarters_in(entries: u64) -> u64 {
    (entries >> 20 & 0xfff) + (entries >> 52 << 8)
}

/// Where the four lines of a move lie, and what gathers each one's cells into the top 16 bits.
struct Axis {
    masks: [u64; 4],
    multipliers: [u64; 4],
    shifts: [u32; 4],
}

impl Axis {
    const fn new(mask: u64, multiplier: u64, step: u32) -> Self {
        let shifts @ [_, b, c, d] = [0, step, 2 * step, 3 * step];
        Self {
            masks: [mask, mask << b, mask << c, mask << d],
            multipliers: [multiplier, multiplier >> b, multiplier >> c, multiplier >> d],
            shifts,
        }
    }
}

/// The columns, then the rows.
const AXES: &[Axis; 2] =
    &[Axis::new(LEFT_COLUMN, 0x0001_0010_0100_1000, 4), Axis::new(TOP_ROW, 1 << 48, 16)];

/// The board after a slide, and the points gained. The points are always right. The board is
/// right if they are below 65536, since no tile that large can then have been made.
#[inline(always)]
pub(crate) fn slide(cells: u64, direction: Direction) -> (u64, u64) {
    let axis = &AXES[usize::from(matches!(direction, Direction::Right | Direction::Left))];
    let table = &LINES.as_chunks::<TABLE>().0
        [usize::from(matches!(direction, Direction::Right | Direction::Down))];
    let (mut image, mut points) = (0, 0);
    for line in 0..4 {
        let gathered = (cells & axis.masks[line]).wrapping_mul(axis.multipliers[line]);
        let entry = table[(gathered >> 48) as usize];
        image |= (entry & axis.masks[0]) << axis.shifts[line];
        points += entry & !(TOP_ROW | LEFT_COLUMN);
    }
    (image, 4 * quarters_in(points))
}

/// The low bit of each cell that is zero.
#[inline(always)]
pub(crate) const fn zeros(cells: u64) -> u64 {
    let pairs = cells | cells >> 2;
    !(pairs | pairs >> 1) & ONES
}

/// The moves that change the board, as a mask in the order of [`Direction::ALL`].
#[inline(always)]
pub(crate) const fn legal_moves(cells: u64) -> u8 {
    const NOT_LAST_COLUMN: u64 = 0x0111_0111_0111_0111;
    let empty = zeros(cells);
    let full = empty ^ ONES;
    let (across, down) = (zeros(cells ^ cells >> 4), zeros(cells ^ cells >> 16));
    let up = full >> 16 & (empty | down);
    let right = full & (empty >> 4 | across) & NOT_LAST_COLUMN;
    let down = full & (empty >> 16 | down);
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
    #[inline(always)]
    pub(crate) const fn new(members: u64) -> Self {
        Self { members, ranks: members.wrapping_mul(ONES << 4) }
    }

    #[inline(always)]
    pub(crate) const fn len(self) -> u64 {
        (self.ranks >> 60) + (self.members >> 60)
    }

    /// The low bit of member number `rank`, from 0.
    #[inline(always)]
    pub(crate) const fn nth(self, rank: u64) -> u64 {
        zeros(self.ranks ^ (rank * ONES)) & self.members
    }
}
