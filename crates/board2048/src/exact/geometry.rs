//! Slides, spawns and symmetries of keys, by tables for one size of board.

use super::key::{CELL_BITS, CELL_MASK, Key, MAX_CELLS};
use crate::rules::line::Line;
use crate::{Direction, Size, Symmetry, Tile};

const CELLS_PER_BYTE: usize = 2;
const KEY_BYTES: usize = MAX_CELLS.div_ceil(CELLS_PER_BYTE);
const SYMMETRIES: usize = Symmetry::ALL.len();

/// `N` ways to rearrange a key's cells, all applied at once.
struct Permutations<const N: usize>(Vec<[[u64; N]; 256]>);

impl<const N: usize> Permutations<N> {
    /// `target` is given a permutation's number and a cell, and says where that cell goes.
    fn new(area: usize, target: impl Fn(usize, usize) -> usize) -> Self {
        let mut tables = vec![[[0; N]; 256]; KEY_BYTES];
        for cell in 0..area {
            let targets: [usize; N] = std::array::from_fn(|number| target(number, cell));
            for (byte, images) in (0..).zip(&mut tables[cell / CELLS_PER_BYTE]) {
                let exponent = Key(byte).exponent(cell % CELLS_PER_BYTE);
                for (image, target) in images.iter_mut().zip(targets) {
                    *image |= u64::from(exponent) << (CELL_BITS * target);
                }
            }
        }
        Self(tables)
    }

    fn apply(&self, key: Key) -> [u64; N] {
        let mut images = [0; N];
        for (table, byte) in self.0[..KEY_BYTES].iter().zip(key.0.to_le_bytes()) {
            for (image, part) in images.iter_mut().zip(table[usize::from(byte)]) {
                *image |= part;
            }
        }
        images
    }

    /// The least image, which stands for them all.
    fn least(&self, key: Key) -> Key {
        Key(self.apply(key).into_iter().fold(u64::MAX, u64::min))
    }
}

/// One direction's slide of a key whose lines lie end to end, each from its wall outwards.
struct Slider {
    line_bits: usize,
    line_count: usize,
    /// By a line: what it becomes, and the points for that.
    lines: Vec<(u16, u16)>,
    /// From such a key back to the board's symmetric images.
    images: Permutations<SYMMETRIES>,
}

pub(super) struct Geometry {
    pub(super) size: Size,
    images: Permutations<SYMMETRIES>,
    /// From a board to the keys that the sliders take.
    into_lines: Permutations<4>,
    sliders: [Slider; 4],
}

impl Geometry {
    pub(super) fn new(size: Size) -> Self {
        let area = size.area();
        // An oblong has only four symmetries, so the others leave it as it is.
        let image_of = |number: usize, cell: usize| {
            let symmetry = Symmetry::ALL[number];
            let fits = !symmetry.transposes() || size == size.transposed();
            size.index(symmetry.of_cell(size.cell(cell), size)).filter(|_| fits).unwrap_or(cell)
        };
        let orders: [Vec<usize>; 4] = Direction::ALL
            .map(|direction| Line::all(size, direction).flat_map(Line::cells).collect());
        let sliders = std::array::from_fn(|number| {
            let line_count = Line::all(size, Direction::ALL[number]).count();
            Slider {
                line_bits: CELL_BITS * area / line_count,
                line_count,
                lines: slid_lines(size, Direction::ALL[number], area / line_count),
                images: Permutations::new(area, |image, place| {
                    image_of(image, orders[number][place])
                }),
            }
        });
        let place_of =
            |number: usize, cell| orders[number].iter().take_while(|&&other| other != cell).count();
        Self {
            size,
            images: Permutations::new(area, image_of),
            into_lines: Permutations::new(area, place_of),
            sliders,
        }
    }

    /// The one key that stands for `board` and its symmetric images.
    pub(super) fn canonical(&self, board: Key) -> Key {
        self.images.least(board)
    }

    pub(super) fn empty_cells(&self, board: Key) -> impl Iterator<Item = usize> + Clone + use<> {
        (0..self.size.area()).filter(move |&cell| board.exponent(cell) == 0)
    }

    /// Each legal move, with its canonical afterstate and its points.
    pub(super) fn slides(&self, board: Key) -> impl Iterator<Item = (Direction, Key, u32)> {
        let moves = Direction::ALL.into_iter().zip(&self.sliders).zip(self.into_lines.apply(board));
        moves.filter_map(|((direction, slider), before)| {
            let (mut after, mut points) = (0, 0);
            for shift in (0..slider.line_count).map(|line| line * slider.line_bits) {
                let (line, gained) =
                    slider.lines[(before >> shift) as usize & (slider.lines.len() - 1)];
                after |= u64::from(line) << shift;
                points += u32::from(gained);
            }
            (after != before).then(|| (direction, slider.images.least(Key(after)), points))
        })
    }
}

/// The slide of every line of this `length`. Those with tiles too large for the board are never read.
fn slid_lines(size: Size, direction: Direction, length: usize) -> Vec<(u16, u16)> {
    let slide = |line: Line, key: Key| {
        let mut board = [None; MAX_CELLS];
        for (place, cell) in line.cells().enumerate() {
            board[cell] = Tile::from_exponent(key.exponent(place));
        }
        let points = line.slide(&mut board, |_, _| {});
        let tiles =
            line.cells().enumerate().filter_map(|(place, cell)| Some((place, board[cell]?)));
        let after = tiles.fold(Key::EMPTY, |after, (place, tile)| after.with(place, tile));
        (after.0 as u16, points as u16)
    };
    let keys = |line| (0..(CELL_MASK + 1).pow(length as u32)).map(move |key| slide(line, Key(key)));
    Line::all(size, direction).take(1).flat_map(keys).collect()
}
