//! The database as its users see it.

use std::fmt;

use super::Filter;
use super::catalogue::Catalogue;
use super::index::{Finish, Index, Next, Visit};
use crate::record::format::{Format, ReadOptions};
use crate::record::tree::Record;
use crate::rules::game::Game;
use crate::rules::point::{Colour, Move};

/// A collection of games: filter them, and see what was played in any position and how it scored.
///
/// Positions are those of each game's main line, and count as the same if they differ only by a
/// symmetry or by the order of their moves. It takes about 1.4 kB for a game of 50 moves.
///
/// ```
/// use gomoku_core::{Database, Filter, Game, ReadOptions, Record, Rules, parse_moves};
///
/// let file = b"h8 i9 j8 1-0\nh8 g7 f8 0-1\nh8 h9 j10 1-0\n";
/// let mut database = Database::new();
/// for record in Record::stream(&file[..], ReadOptions::default())? {
///     database.add(&record?)?;
/// }
///
/// let position = Game::from_moves(Rules::renju(), parse_moves("h8 i9")?)?;
/// let moves = database.continuations(&position, &Filter::default());
/// assert_eq!((moves[0].games, moves[0].black_wins, moves[0].white_wins), (2, 1, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Database {
    catalogue: Catalogue,
    index: Index,
    /// Each game as SGF, which holds all of a record in a fraction of its memory.
    games: Vec<Box<[u8]>>,
}

/// Names a game of one [`Database`]. Ids are in the order in which the games were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u32);

impl GameId {
    /// How many games were added before this one.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A move that was played in some position, and how those games ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// The move, as it lies on the board that was asked about. In a symmetric position it stands
    /// for all that are like it.
    pub played: Move,
    /// The games in which it was played, those with no known result included.
    pub games: usize,
    /// Those of them that Black won.
    pub black_wins: usize,
    /// Those that White won.
    pub white_wins: usize,
    /// Those that were drawn.
    pub draws: usize,
}

impl Continuation {
    /// The share of the points that `colour` scored, from 0 to 1. `None` if no result is known.
    pub fn score(&self, colour: Colour) -> Option<f32> {
        let wins = if colour == Colour::Black { self.black_wins } else { self.white_wins };
        let known = self.black_wins + self.white_wins + self.draws;
        (known > 0).then(|| (wins as f32 + self.draws as f32 / 2.0) / known as f32)
    }
}

/// A [`Database`] cannot take a game. It is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a database holds at most {} games, each of at most {} MiB", Database::MAX_GAMES, Record::MAX_FILE_BYTES >> 20)]
#[non_exhaustive]
pub struct DatabaseFull;

impl Database {
    /// The most games that a database holds.
    pub const MAX_GAMES: usize = 1 << 24;

    /// A database with no games.
    pub fn new() -> Database {
        Database::default()
    }

    /// The number of games.
    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// Whether there is no game.
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// Adds a game. Its result is the one that it states, or else the one on its board.
    ///
    /// # Errors
    ///
    /// If the database is full, or the record is too large for a file.
    pub fn add(&mut self, record: &Record) -> Result<GameId, DatabaseFull> {
        let sgf = record.write(Format::Sgf).map_err(|_| DatabaseFull)?.into_bytes();
        if self.len() == Database::MAX_GAMES || sgf.len() > Record::MAX_FILE_BYTES {
            return Err(DatabaseFull);
        }
        let id = GameId(self.len() as u32);
        self.catalogue.add(record);
        let finish = match self.catalogue.cards[id.index()].winner {
            Some(Some(Colour::Black)) => Finish::BlackWon,
            Some(Some(Colour::White)) => Finish::WhiteWon,
            Some(None) => Finish::Drawn,
            None => Finish::Unknown,
        };
        self.index.add(id.0, finish, record);
        self.games.push(sgf[..].into());
        Ok(id)
    }

    /// The whole record of a game.
    pub fn record(&self, id: GameId) -> Option<Record> {
        let options = ReadOptions::default().with_format(Format::Sgf);
        Some(Record::read(self.games.get(id.index())?, options).ok()?.into_record())
    }

    /// The games that pass `filter`, in the order in which they were added.
    pub fn games(&self, filter: &Filter) -> Vec<GameId> {
        let passes = self.catalogue.test(filter);
        let numbered = (0..).map(GameId).zip(&self.catalogue.cards);
        numbered.filter(|(_, card)| passes(card)).map(|(id, _)| id).collect()
    }

    /// The games that pass `filter` and reach the position of `game`.
    pub fn games_at(&self, game: &Game, filter: &Filter) -> Vec<GameId> {
        self.visits(game, filter).map(|visit| GameId(visit.game)).collect()
    }

    /// The moves played in the position of `game` by the games that pass `filter`, the most played
    /// first. Games under every rule count, unless the filter names one.
    pub fn continuations(&self, game: &Game, filter: &Filter) -> Vec<Continuation> {
        let size = game.rules().size();
        let mut tallies = [[0_u32; 4]; Next::COUNT as usize];
        for visit in self.visits(game, filter) {
            tallies[usize::from(visit.next.0)][visit.finish as usize] += 1;
        }
        let to_board = game.canonical_symmetry().inverse();
        let continuation = |(next, tally): (u16, [u32; 4])| {
            let count = |finish: Finish| tally[finish as usize] as usize;
            Some(Continuation {
                played: Next(next).played()?.transformed(to_board, size)?,
                games: tally.iter().sum::<u32>() as usize,
                black_wins: count(Finish::BlackWon),
                white_wins: count(Finish::WhiteWon),
                draws: count(Finish::Drawn),
            })
        };
        let played = (0..).zip(tallies).filter(|(_, tally)| *tally != [0; 4]);
        let mut moves: Vec<_> = played.filter_map(continuation).collect();
        moves.sort_by_key(|tally| std::cmp::Reverse(tally.games));
        moves
    }

    fn visits<'a>(
        &'a self,
        game: &Game,
        filter: &'a Filter,
    ) -> impl Iterator<Item = &'a Visit> + use<'a> {
        let passes = self.catalogue.test(filter);
        let visits = self.index.visits(game.canonical_key());
        let passes_all = *filter == Filter::default();
        visits.filter(move |visit| passes_all || passes(&self.catalogue.cards[visit.game as usize]))
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Database").field("games", &self.len()).finish_non_exhaustive()
    }
}
