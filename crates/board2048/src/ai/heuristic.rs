//! The judge of boards that no network knows.

use fearless_simd::Simd;

use super::space::Space;
use crate::network::horizon::Horizon;
use crate::rules::line::Line;
use crate::support::random::split_mix;
use crate::{Board, Direction, Directions, Size, Tile};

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

    /// A board of this many cells takes as long to judge as a 4×4 one does by the network.
    const CELLS_PER_EFFORT: usize = 8;

    /// How much a tile's place matters.
    fn weight(tile: Option<Tile>) -> i32 {
        i32::from(tile.map_or(0, Tile::exponent)).pow(3)
    }

    fn value(&self, board: &Board) -> f32 {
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

    fn disorder(line: Line, cells: &[Option<Tile>]) -> i32 {
        let mut rise = 0;
        let mut fall = 0;
        let mut previous = None;
        for weight in line.cells().map(|cell| Self::weight(cells[cell])) {
            let step = weight - previous.replace(weight).unwrap_or(weight);
            rise += step.max(0);
            fall -= step.min(0);
        }
        Self::REVERSAL * rise.min(fall) + Self::STEP * (rise + fall)
    }
}

impl Space for Heuristic {
    type State = Board;

    const PLY: i32 = 4;

    fn margin(&self, _: f32) -> f32 {
        f32::INFINITY
    }

    fn share_of_effort(&self, _: f32) -> f32 {
        1.0
    }

    fn cost(&self) -> u32 {
        self.0.area().div_ceil(Self::CELLS_PER_EFFORT) as u32
    }

    fn afterstates(board: &Board) -> ([Board; 4], Directions) {
        let mut afterstates = [*board; 4];
        let mut legal = Directions::NONE;
        for (slid, direction) in afterstates.iter_mut().zip(Direction::ALL) {
            slid.slide_lines(direction, |_, _| ());
            legal.insert_if(direction, slid != board);
        }
        (afterstates, legal)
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

    fn horizon(&self) -> Horizon {
        Horizon::LONG
    }

    fn values<S: Simd>(&self, _: S, afterstates: &[Board; 4], wanted: Directions) -> [f32; 4] {
        let mut values = [0.0; 4];
        for direction in wanted.iter() {
            values[direction as usize] = self.value(&afterstates[direction as usize]);
        }
        values
    }
}
