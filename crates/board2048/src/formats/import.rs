//! Tells the kinds of text apart.

use super::error::{ImportError, MAX_BYTES};
use super::{original, verse};
use crate::support::text::trimmed;
use crate::{Board, Game, Preset, Replay, ReplayError, Rules};

impl Game {
    /// Reads a game from any text that a player may bring: a [`Replay`], a [`Board`], the original
    /// game's saved state, or a replay from 2048verse.
    ///
    /// All but the first get the original rules, and `seed` fixes the new tiles of any further
    /// moves. Every move and new tile of a replay is checked.
    ///
    /// ```
    /// use board2048::Game;
    ///
    /// let game = Game::import("2 . . 4\n. 8 . .\n16 32 2 .\n256 64 4 2", 1)?;
    /// assert_eq!(game.board().to_string(), "2 0 0 4/0 8 0 0/16 32 2 0/256 64 4 2");
    /// # Ok::<(), board2048::ImportError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is none of those, is damaged, or does not replay. Another program's text may
    /// take up to 32 MiB.
    pub fn import(text: &str, seed: u64) -> Result<Self, ImportError> {
        if text.len() <= Replay::MAX_BYTES {
            match text.parse::<Replay>() {
                Err(ReplayError::Foreign) => {}
                replay => return Ok(replay?.into_game()),
            }
        }
        if text.len() > MAX_BYTES {
            return Err(ImportError::TooLong(text.len()));
        }
        if let Some(read) = original::read(trimmed(text)) {
            let (board, score) = read?;
            return Ok(from_board(board, seed)?.with_first_score(score));
        }
        if let Some(read) = verse::read(text, seed) {
            return read;
        }
        let is_cell = |character: char| character.is_ascii_digit() || character == '.';
        match text.parse() {
            Ok(board) => from_board(board, seed),
            Err(error) if trimmed(text).starts_with(is_cell) => Err(error.into()),
            Err(_) => Err(ImportError::Unknown),
        }
    }
}

fn from_board(board: Board, seed: u64) -> Result<Game, ImportError> {
    Ok(Game::from_board(Rules::new(Preset::Original, board.size()), board, seed)?)
}
