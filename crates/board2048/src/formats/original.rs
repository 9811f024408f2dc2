//! The state that the original game keeps in the browser's storage, under `gameState`.

use std::fmt::Display;

use serde::Deserialize;

use super::error::ImportError;
use crate::{Board, Size, Tile};

/// An 8×8 board that a browser's tools have spread over many lines takes about a sixth of this.
const MAX_BYTES: usize = 64 << 10;

#[derive(Deserialize)]
struct State {
    grid: Grid,
    score: u64,
}

#[derive(Deserialize)]
struct Grid {
    size: u8,
    /// Column by column.
    cells: Vec<Vec<Option<StoredTile>>>,
}

#[derive(Deserialize)]
struct StoredTile {
    value: u64,
}

fn malformed(cause: impl Display) -> ImportError {
    /// A message may quote the text, so it is cut at this many characters.
    const LONGEST: usize = 200;
    let cause = cause.to_string().chars().take(LONGEST).collect();
    ImportError::Malformed { format: "the original game's saved state", cause }
}

/// The board and the score, unless `text` is no JSON object. A browser's console prints the state
/// between quotes, with those inside escaped or not.
pub(super) fn read(text: &str) -> Option<Result<(Board, u64), ImportError>> {
    let bare = text.trim_matches(['\'', '"', '`']);
    bare.starts_with('{').then(|| {
        if text.len() > MAX_BYTES {
            return Err(malformed(format!("it takes at most {MAX_BYTES} bytes")));
        }
        let unescaped = serde_json::from_str::<String>(text);
        let state = serde_json::from_str(unescaped.as_deref().unwrap_or(bare));
        let State { grid, score } = state.map_err(malformed)?;
        Ok((grid.board()?, score))
    })
}

impl Grid {
    fn board(&self) -> Result<Board, ImportError> {
        let size = Size::new(self.size, self.size).map_err(malformed)?;
        let side = usize::from(self.size);
        if self.cells.len() != side || self.cells.iter().any(|column| column.len() != side) {
            return Err(malformed(format!("its cells do not make a {size} board")));
        }
        let mut board = Board::empty(size);
        for cell in size.cells() {
            if let Some(stored) = &self.cells[usize::from(cell.column)][usize::from(cell.row)] {
                let tile: Tile = stored.value.to_string().parse().map_err(malformed)?;
                board.place(cell, tile).map_err(malformed)?;
            }
        }
        Ok(board)
    }
}
