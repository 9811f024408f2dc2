//! Tells the kinds of text apart.

use super::error::{ImportError, MAX_BYTES};
use super::sheet::LINE_ENDS;
use super::{original, sheet, verse};
use crate::support::text::trimmed;
use crate::{Board, Game, Preset, Replay, ReplayError, Rules, Size, Tile};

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
        let text = inside_fence(text).unwrap_or(text);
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
        // A spreadsheet may put each cell in quotes.
        let text = text.replace('"', "");
        let (title, text) = split_title(&text);
        let filled = sheet::fill_blanks(text)?;
        let text = filled.as_deref().unwrap_or(text);
        let is_in_row = |character: char| character.is_ascii_digit() || ".,;".contains(character);
        match text.parse::<Board>() {
            Ok(board) if may_be_a_row(title, board.size()) => Err(ImportError::Malformed {
                format: "the board",
                cause: "a line above it has both words and tiles, so it may be a title or a row"
                    .into(),
            }),
            Ok(board) => from_board(board, seed),
            Err(error) if trimmed(text).starts_with(is_in_row) => Err(error.into()),
            Err(_) => Err(ImportError::Unknown),
        }
    }
}

/// What a chat message holds between two lines of three backticks.
fn inside_fence(text: &str) -> Option<&str> {
    let (_, rest) = trimmed(text).strip_prefix("```")?.split_once('\n')?;
    rest.strip_suffix("```")
}

/// The first lines of words, and the text after them. One stray letter is a slip in a row, and no title.
fn split_title(text: &str) -> (&str, &str) {
    let has_word = |line: &str| {
        let mut words = line.split(|character: char| !character.is_alphabetic());
        words.any(|word| word.chars().nth(1).is_some())
    };
    let is_blank = |line: &str| {
        !line.contains(|character: char| character.is_alphanumeric() || character == '.')
    };
    let (mut start, mut end) = (0, 0);
    for line in text.split_inclusive(LINE_ENDS).take_while(|line| has_word(line) || is_blank(line))
    {
        end += line.len();
        if has_word(line) {
            start = end;
        }
    }
    text.split_at(start)
}

/// Whether a line of `title` has tiles enough to be a row of a board of this `size`. Above a board
/// that is not square, and so seems to lack a row, one of them may be misspelt.
fn may_be_a_row(title: &str, size: Size) -> bool {
    let columns = usize::from(size.columns());
    let enough = if size.rows() == size.columns() { columns } else { (columns - 1).max(2) };
    let is_tile = |word: &&str| matches!(*word, "0" | ".") || word.parse::<Tile>().is_ok();
    let is_separator = |character: char| character.is_whitespace() || ",;:|".contains(character);
    title.split(LINE_ENDS).any(|line| line.split(is_separator).filter(is_tile).count() >= enough)
}

fn from_board(board: Board, seed: u64) -> Result<Game, ImportError> {
    Ok(Game::from_board(Rules::new(Preset::Original, board.size()), board, seed)?)
}
