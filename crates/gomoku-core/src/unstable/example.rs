//! Positions as the trainer reads them.

use crate::eval::pattern::Role;
use crate::eval::position::{Cell, Position};
use crate::{Game, Point};

/// Each role has room for this many rows in the trainer's table.
pub(super) const ROWS_PER_ROLE: usize = 2048;

/// A position, its worth, and perhaps its best move.
pub struct Example {
    pub(super) role: Role,
    /// The lines that are not blank, point after point. Each is twice the number of its row, plus
    /// one if it is the opponent's, whose halves are swapped.
    pub(super) rows: Vec<u16>,
    /// How many rows each point has. The moves that a search would consider come first.
    pub(super) counts: Vec<u8>,
    pub(super) candidates: usize,
    pub(super) best: Option<usize>,
    pub(super) chance: f32,
}

impl Example {
    /// The examples along the `moves` of a game that starts at `start`. `label` gives, for the
    /// position before a move, the winning chance of the side to move and perhaps its best move.
    ///
    /// Positions that a search never evaluates are left out, and an occupied point ends the game.
    pub fn along(
        start: &Game,
        moves: &[Point],
        mut label: impl FnMut(usize) -> Option<(f32, Option<Point>)>,
    ) -> Vec<Self> {
        let mut position = Position::new(start);
        let mut examples = Vec::new();
        for (index, &point) in moves.iter().enumerate() {
            if let Some((chance, best)) = label(index)
                && position.quick_win().is_none()
                && !position.faces_five()
            {
                examples.push(Self::new(&mut position, chance, best.map(Cell::from)));
            }
            if !start.board().contains(point) || !position.is_empty(point.into()) {
                break;
            }
            position.play(point.into());
        }
        examples
    }

    pub(super) fn new(position: &mut Position, chance: f32, best: Option<Cell>) -> Self {
        let us = position.to_move();
        let (candidates, _) = position.candidates();
        let mut example = Self {
            role: position.role(us),
            rows: Vec::with_capacity(1024),
            counts: Vec::with_capacity(256),
            candidates: candidates.clone().count(),
            best: candidates.clone().position(|cell| Some(cell) == best),
            chance,
        };
        let others = position.empty_cells().filter(|&cell| !candidates.contains(cell));
        let sides = [us, us.opponent()].map(|c| (c, position.role(c) as usize * ROWS_PER_ROLE));
        for cell in candidates.clone().chain(others) {
            let (mut rows, mut count) = ([0; 8], 0);
            for (swapped, (colour, first)) in sides.into_iter().enumerate() {
                let view = position.view(colour, cell);
                for line in 0..4 {
                    let feature = view.code(line).feature();
                    rows[count % 8] = (2 * (first + feature) + swapped) as u16;
                    count += usize::from(feature != 0);
                }
            }
            example.rows.extend(rows);
            example.rows.truncate(example.rows.len() - 8 + count);
            example.counts.push(count as u8);
        }
        example
    }
}
