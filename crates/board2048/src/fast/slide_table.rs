//! Slides a board of four-bit cells by looking up each of its lines.

use std::sync::LazyLock;

use super::nibbles::MAX_EXPONENT;
use crate::rules::line::Line;
use crate::{Direction, Size, Tile};

const TOP_ROW: u64 = 0xffff;
const LEFT_COLUMN: u64 = 0x000f_000f_000f_000f;

/// The number of different lines of four cells.
const LINES: usize = 1 << 16;

/// An entry keeps a quarter of its line's points in the gaps that its images leave: the low byte
/// at one place and the rest at another. Each gap has room for the sum of four entries.
const LOW_POINTS_SHIFT: u32 = 20;
const HIGH_POINTS_SHIFT: u32 = 52;

/// For each line, its image both as the top row and as the left column, which share only their
/// first cell. The first table slides towards the low cell, and the second towards the high one.
static TABLES: LazyLock<Box<[u64; 2 * LINES]>> = LazyLock::new(|| {
    // It is built flat, because an unoptimised build would make a whole table on the stack.
    let entries = [Direction::Left, Direction::Right].into_iter().flat_map(|direction| {
        let top_row = Line::all(Size::STANDARD, direction).next().expect("a board has lines");
        (0..=u16::MAX).map(move |cells| entry(top_row, cells))
    });
    entries.collect::<Box<[u64]>>().try_into().expect("there are two tables")
});

fn entry(top_row: Line, cells: u16) -> u64 {
    let mut tiles =
        [0, 4, 8, 12].map(|shift| Tile::from_exponent((cells >> shift) as u8 & MAX_EXPONENT));
    let quarters = top_row.slide(&mut tiles, |_, _| ()) / 4;
    let nibbles = tiles.map(|tile| u64::from(tile.map_or(0, Tile::exponent) & MAX_EXPONENT));
    let as_row = nibbles.iter().rev().fold(0, |image, nibble| image << 4 | nibble);
    let as_column = (as_row | as_row << 12 | as_row << 24 | as_row << 36) & LEFT_COLUMN;
    as_row | as_column | (quarters & 0xff) << LOW_POINTS_SHIFT | quarters >> 8 << HIGH_POINTS_SHIFT
}

/// The points in a sum of four entries without their images.
#[inline(always)]
const fn points_in(entries: u64) -> u64 {
    4 * ((entries >> LOW_POINTS_SHIFT & 0xfff) + (entries >> HIGH_POINTS_SHIFT << 8))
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
    let towards_high = matches!(direction, Direction::Right | Direction::Down);
    let table = &TABLES.as_chunks::<LINES>().0[usize::from(towards_high)];
    let mut image = 0;
    let mut points = 0;
    for line in 0..4 {
        let gathered = (cells & axis.masks[line]).wrapping_mul(axis.multipliers[line]);
        let entry = table[(gathered >> 48) as usize];
        image |= (entry & axis.masks[0]) << axis.shifts[line];
        points += entry & !(TOP_ROW | LEFT_COLUMN);
    }
    (image, points_in(points))
}
