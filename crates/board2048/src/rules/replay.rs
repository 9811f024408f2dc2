//! A game as one line of text, verified when it is read.

use std::fmt;
use std::str::{Chars, FromStr};

use super::fields::Fields;
use crate::support::text::{excerpt, trimmed};
use crate::{Board, Cell, Direction, FieldError, Game, PlayError, Rules, Spawn, Tile};

const TAG: &str = "2048-replay/";
/// Version 2 adds a first score and chosen spawns. A game that has neither is written as version 1.
const VERSIONS: [&str; 2] = ["1", "2"];
/// Stands for a spawn that the seed gives.
const SEEDED: char = '.';

/// The room for all the fields beside the moves and their spawns.
const MAX_OTHER_BYTES: usize = 4096;

/// A whole [`Game`] as one line of text, to save or to share. Undone moves are kept too.
///
/// Parsing plays every move again, and refuses the text unless they are all legal and lead to the
/// score and the board that it states.
///
/// ```
/// use board2048::{Direction, Game, Replay, Rules};
///
/// let mut game = Game::new(Rules::default(), 42);
/// game.play(Direction::Left)?;
/// let text = Replay::from(game.clone()).to_string();
/// assert_eq!(text.parse::<Replay>()?.into_game(), game);
/// assert!(text.replace("seed=42", "seed=43").parse::<Replay>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay(Game);

impl Replay {
    /// The length of the longest text that is read.
    pub const MAX_BYTES: usize = 3 * Game::MAX_MOVES + MAX_OTHER_BYTES;

    /// The game, to look at.
    pub const fn game(&self) -> &Game {
        &self.0
    }

    /// The game, to step through or to play on.
    pub fn into_game(self) -> Game {
        self.0
    }

    pub(crate) fn text(game: &Game) -> impl fmt::Display {
        let letters = |moves: &[Direction]| moves.iter().map(|d| d.letter()).collect::<String>();
        fmt::from_fn(move |f| {
            let needs_version_2 = game.first_score() > 0 || !game.chosen_spawns().is_empty();
            let version = VERSIONS[usize::from(needs_version_2)];
            write!(f, "{TAG}{version} {} seed={}", game.rules(), game.seed())?;
            if game.first_board() != Game::new(game.rules(), game.seed()).board() {
                write!(f, " from={}", game.first_board().one_line(","))?;
            }
            if game.first_score() > 0 {
                write!(f, " points={}", game.first_score())?;
            }
            write!(f, " moves={}", letters(game.moves()))?;
            if !game.undone().is_empty() {
                write!(f, " undone={}", letters(game.undone()))?;
            }
            if !game.chosen_spawns().is_empty() {
                f.write_str(" spawns=")?;
                game.chosen_spawns().iter().try_for_each(|&spawn| write_spawn(f, spawn))?;
            }
            write!(f, " score={} board={}", game.score(), game.board().one_line(","))
        })
    }
}

impl From<Game> for Replay {
    fn from(game: Game) -> Self {
        Self(game)
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Self::text(&self.0).fmt(f)
    }
}

/// Why text is not a true [`Replay`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The text is longer than [`Replay::MAX_BYTES`].
    #[error("a replay takes at most {max} bytes, and this text has {0}", max = Replay::MAX_BYTES)]
    TooLong(usize),
    /// The text is something else.
    #[error("not a 2048 replay: it does not begin with `{TAG}`")]
    Foreign,
    /// The replay is in a format from after this version of the library.
    #[error("the replay has format {0:?}, and this version reads formats 1 and 2")]
    Version(String),
    /// A field is missing or malformed.
    #[error(transparent)]
    Field(#[from] FieldError),
    /// A move cannot be played.
    #[error("move {number} of the replay: {cause}")]
    Illegal {
        /// The number of the move, from 1.
        number: usize,
        /// Why it was refused.
        cause: PlayError,
    },
    /// The moves lead to another score or board than the replay states.
    #[error("the replay states the {what} {stated}, but its moves give {found}")]
    Mismatch {
        /// `"score"` or `"board"`.
        what: &'static str,
        /// What the text says.
        stated: String,
        /// What playing it gives.
        found: String,
    },
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() > Self::MAX_BYTES {
            return Err(ReplayError::TooLong(text.len()));
        }
        let text = trimmed(text).strip_prefix(TAG).ok_or(ReplayError::Foreign)?;
        let (version, text) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if !VERSIONS.contains(&version) {
            return Err(ReplayError::Version(excerpt(version)));
        }
        let mut fields = Fields::new(text);
        let mut game = read_start(&mut fields)?;
        let is_version_2 = version != VERSIONS[0];
        if is_version_2 && let Some(points) = fields.optional("points") {
            let points = points.parse().map_err(|cause| FieldError::invalid("points", cause))?;
            game = game.with_first_score(points);
        }
        let moves = fields.required("moves")?;
        let undone = fields.optional("undone").unwrap_or_default();
        let spawns = if is_version_2 { fields.optional("spawns") } else { None };
        let mut spawns = spawns.unwrap_or_default().chars();
        let score: u64 = fields.parse("score")?;
        let board: Board = fields.parse("board")?;
        fields.end()?;

        play_all(&mut game, "moves", moves, &mut spawns)?;
        verify("board", &board, game.board())?;
        verify("score", score, game.score())?;
        let played = game.moves().len();
        play_all(&mut game, "undone", undone, &mut spawns)?;
        if spawns.next().is_some() {
            return Err(FieldError::invalid("spawns", "there are more than moves").into());
        }
        game.seek(played);
        Ok(Self(game))
    }
}

/// Reads the fields that fix the game before its first move.
fn read_start(fields: &mut Fields<'_>) -> Result<Game, FieldError> {
    let rules = Rules::read(fields)?;
    let seed = fields.parse("seed")?;
    let Some(board) = fields.optional("from") else { return Ok(Game::new(rules, seed)) };
    let board = board.parse().map_err(|cause| FieldError::invalid("from", cause))?;
    Game::from_board(rules, board, seed).map_err(|cause| FieldError::invalid("from", cause))
}

/// A column's letter, a capital for a 4, and a row's number from the top.
fn write_spawn(f: &mut fmt::Formatter<'_>, spawn: Option<Spawn>) -> fmt::Result {
    let Some(Spawn { cell, tile }) = spawn else { return write!(f, "{SEEDED}") };
    let first_letter = if tile == Tile::FOUR { b'A' } else { b'a' };
    write!(f, "{}{}", char::from(first_letter + cell.column), cell.row + 1)
}

/// The spawn that was chosen for the move with this `number`, if one was.
fn read_spawn(spawns: &mut Chars<'_>, number: usize) -> Result<Option<Spawn>, FieldError> {
    let Some(letter) = spawns.next().filter(|&letter| letter != SEEDED) else { return Ok(None) };
    let (column @ 'a'..='h', Some(row @ '1'..='8')) = (letter.to_ascii_lowercase(), spawns.next())
    else {
        return Err(FieldError::invalid("spawns", format!("move {number} has no cell such as b3")));
    };
    let tile = if letter.is_ascii_uppercase() { Tile::FOUR } else { Tile::TWO };
    Ok(Some(Spawn { cell: Cell::new(row as u8 - b'1', column as u8 - b'a'), tile }))
}

fn play_all(
    game: &mut Game,
    field: &str,
    letters: &str,
    spawns: &mut Chars<'_>,
) -> Result<(), ReplayError> {
    for letter in letters.chars() {
        let number = game.moves().len() + 1;
        let direction = Direction::from_letter(letter).ok_or_else(|| {
            FieldError::invalid(field, format!("move {number} is {letter:?}, not U, R, D or L"))
        })?;
        let played = match read_spawn(spawns, number)? {
            Some(spawn) => game.play_with(direction, spawn),
            None => game.play(direction),
        };
        played.map_err(|cause| ReplayError::Illegal { number, cause })?;
    }
    Ok(())
}

fn verify<T: PartialEq + ToString>(
    what: &'static str,
    stated: T,
    found: T,
) -> Result<(), ReplayError> {
    if stated == found {
        return Ok(());
    }
    Err(ReplayError::Mismatch { what, stated: stated.to_string(), found: found.to_string() })
}
