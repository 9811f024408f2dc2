//! The position editor.

use std::collections::VecDeque;

use board2048::{Board, Cell, Direction, Symmetry, Tile, Turn};

use super::save::Position;

/// The most changes that can be undone.
const UNDO_LIMIT: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub enum Edit {
    /// Chooses what a tap puts on a cell.
    Brush(Option<Tile>),
    Tap(Cell),
    Transform(Symmetry),
    Clear,
    Undo,
    /// Turns the placing of new tiles by hand on or off.
    ToggleByHand,
}

pub struct Editor {
    pub brush: Option<Tile>,
    pub spawns_by_hand: bool,
    /// Whether the tiles have slid, and the new one has yet to be placed.
    pub awaits_spawn: bool,
    /// The position before each change, and whether it awaited its new tile.
    earlier: VecDeque<(Position, bool)>,
}

impl Default for Editor {
    fn default() -> Self {
        let earlier = VecDeque::new();
        Self { brush: Some(Tile::TWO), spawns_by_hand: false, awaits_spawn: false, earlier }
    }
}

fn with_cell(board: &Board, changed: Cell, tile: Option<Tile>) -> Board {
    Board::from_fn(board.size(), |cell| if cell == changed { tile } else { board.get(cell) })
}

impl Editor {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Changes `position` in a way that can be undone.
    pub fn replace(&mut self, position: &mut Position, new: Position) {
        if self.earlier.len() == UNDO_LIMIT {
            self.earlier.pop_front();
        }
        let awaited_spawn = std::mem::take(&mut self.awaits_spawn);
        self.earlier.push_back((std::mem::replace(position, new), awaited_spawn));
    }

    fn set_board(&mut self, position: &mut Position, board: Board) {
        self.replace(position, Position { board, ..*position });
    }

    pub fn apply(&mut self, edit: Edit, position: &mut Position) {
        let board = position.board;
        match edit {
            Edit::Brush(brush) => self.brush = brush,
            Edit::Tap(cell) if self.awaits_spawn && board.get(cell).is_some() => {}
            Edit::Tap(cell) => {
                // A second tap takes the tile off again.
                let tile = self.brush.filter(|&tile| board.get(cell) != Some(tile));
                self.set_board(position, with_cell(&board, cell, tile));
            }
            Edit::Transform(symmetry) => {
                let awaits_spawn = self.awaits_spawn;
                self.set_board(position, board.transformed(symmetry));
                self.awaits_spawn = awaits_spawn;
            }
            Edit::Clear => self.set_board(position, Board::empty(board.size())),
            Edit::Undo => {
                if let Some(earlier) = self.earlier.pop_back() {
                    (*position, self.awaits_spawn) = earlier;
                }
            }
            Edit::ToggleByHand => {
                self.spawns_by_hand = !self.spawns_by_hand;
                self.awaits_spawn = false;
            }
        }
        self.fit_brush();
    }

    /// A new tile is a 2 or a 4.
    fn fit_brush(&mut self) {
        if self.awaits_spawn && self.brush != Some(Tile::FOUR) {
            self.brush = Some(Tile::TWO);
        }
    }

    /// Makes a move, and gives it if it came with a random new tile.
    pub fn slide(
        &mut self,
        direction: Direction,
        position: &mut Position,
        seed: u64,
    ) -> Option<Turn> {
        let turn = position.game(seed).filter(|_| !self.awaits_spawn)?.play(direction).ok()?;
        let board = if self.spawns_by_hand { turn.slide().board() } else { *turn.board() };
        self.set_board(position, board);
        self.awaits_spawn = self.spawns_by_hand;
        self.fit_brush();
        (!self.spawns_by_hand).then_some(turn)
    }
}
