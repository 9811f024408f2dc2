//! What the search needs to know about boards, and the two kinds that it searches.

use crate::line::Line;
use crate::network::position::Position;
use crate::random::split_mix;
use crate::simd::Vector;
use crate::{Board, Direction, Network, Size, Tile, nibbles};

/// A kind of board, with a way to judge it.
pub(super) trait Space {
    type State: Copy;

    /// A move that looks this much worse than the best is searched no further.
    const MARGIN: f32;

    /// How much of the effort it takes to make and judge one board.
    fn cost(&self) -> u32;

    /// The board after a slide in each direction, and a mask of the directions that are legal.
    fn slides(state: &Self::State) -> ([Self::State; 4], u8);

    /// A bit for each empty cell.
    fn empty_cells(state: &Self::State) -> u64;

    /// The board with a tile on the cell that has the bit `cell`.
    fn with(state: &Self::State, cell: u64, tile: Tile) -> Self::State;

    /// A number that tells boards apart.
    fn key(state: &Self::State) -> u64;

    /// The chance of survival of a board that is about to get its tile.
    fn value<V: Vector>(&self, state: &Self::State) -> f32;
}

impl Space for Network {
    type State = Position;

    const MARGIN: f32 = 0.015;

    fn cost(&self) -> u32 {
        1
    }

    #[inline(always)]
    fn slides(state: &Position) -> ([Position; 4], u8) {
        state.slides()
    }

    #[inline(always)]
    fn empty_cells(state: &Position) -> u64 {
        nibbles::zeros(state.cells)
    }

    #[inline(always)]
    fn with(state: &Position, cell: u64, tile: Tile) -> Position {
        state.with(cell, tile.exponent())
    }

    #[inline(always)]
    fn key(state: &Position) -> u64 {
        state.cells
    }

    #[inline(always)]
    fn value<V: Vector>(&self, state: &Position) -> f32 {
        self.0.value::<V>(*state)
    }
}

/// Judges a board of any size by rules of thumb: few tiles, lines that run one way, and neighbours
/// of like value.
pub(super) struct Heuristic(pub(super) Size);

impl Heuristic {
    /// The penalties: for a line that turns back, and for any step along a line, by its height;
    /// for a tile by its weight, and for being there at all.
    const REVERSAL: i32 = 2;
    const STEP: i32 = 1;
    const BULK: i32 = 4;
    const TILE: i32 = 100;
    /// The penalty for each cell at which a board is worth a half.
    const SCALE: f32 = 2000.0;

    /// How much a tile's place matters.
    fn weight(tile: Option<Tile>) -> i32 {
        i32::from(tile.map_or(0, Tile::exponent)).pow(3)
    }

    fn disorder(line: Line, cells: &[Option<Tile>]) -> i32 {
        let (mut rise, mut fall, mut previous) = (0, 0, None);
        for weight in line.cells().map(|cell| Self::weight(cells[cell])) {
            let step = weight - previous.replace(weight).unwrap_or(weight);
            (rise, fall) = (rise + step.max(0), fall - step.min(0));
        }
        Self::REVERSAL * rise.min(fall) + Self::STEP * (rise + fall)
    }
}

impl Space for Heuristic {
    type State = Board;

    const MARGIN: f32 = f32::INFINITY;

    fn cost(&self) -> u32 {
        self.0.area().div_ceil(8) as u32
    }

    fn slides(board: &Board) -> ([Board; 4], u8) {
        let (mut slides, mut legal) = ([*board; 4], 0);
        for (slid, direction) in slides.iter_mut().zip(Direction::ALL) {
            slid.slide_lines(direction, |_, _| ());
            legal |= u8::from(slid != board) << direction as u8;
        }
        (slides, legal)
    }

    fn empty_cells(board: &Board) -> u64 {
        board.as_slice().iter().rev().fold(0, |cells, tile| cells << 1 | u64::from(tile.is_none()))
    }

    fn with(board: &Board, cell: u64, tile: Tile) -> Board {
        let mut board = *board;
        board.as_mut_slice()[cell.trailing_zeros() as usize] = Some(tile);
        board
    }

    fn key(board: &Board) -> u64 {
        let word = |cells: &[Option<Tile>]| {
            cells.iter().fold(0, |word, tile| word << 8 | u64::from(tile.map_or(0, Tile::exponent)))
        };
        board.as_slice().chunks(8).map(word).fold(0, |key, word| split_mix(key ^ word, 0))
    }

    fn value<V: Vector>(&self, board: &Board) -> f32 {
        let cells = board.as_slice();
        let lines = Line::all(self.0, Direction::Left).chain(Line::all(self.0, Direction::Up));
        let disorder: i32 = lines.map(|line| Self::disorder(line, cells)).sum();
        let clutter = |&tile: &Option<Tile>| {
            Self::BULK * Self::weight(tile) + Self::TILE * i32::from(tile.is_some())
        };
        let penalty = (disorder + cells.iter().map(clutter).sum::<i32>()) as f32;
        let scale = Self::SCALE * self.0.area() as f32;
        scale / (scale + penalty)
    }
}
