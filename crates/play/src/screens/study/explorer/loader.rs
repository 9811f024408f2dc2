//! Reading and indexing a large file, a few games in each frame.

use std::io::{self, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::ensure;
use gomoku_core::{Database, ReadError, ReadOptions, ReadWarning, Record, Records};

use crate::platform::{FILE_LIMIT, check_size};

/// The most games that are indexed. They take about 1.4 kB each.
const MAX_GAMES: usize = 1_000_000;

/// What a file has turned out to be.
pub enum Collection {
    Games(Box<Database>),
    /// One tree of variations, as a library or an engine's book is.
    Book(Box<Record>),
}

pub struct Loader {
    stream: Records<'static>,
    length: usize,
    consumed: Arc<AtomicUsize>,
    /// The first record, while it may still be the only one.
    first: Option<Record>,
    database: Database,
    first_fault: Option<ReadError>,
}

/// The bytes of a file, telling how many have been read.
struct Counted(Cursor<Arc<[u8]>>, Arc<AtomicUsize>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| _ = self.1.fetch_add(count, Relaxed))
    }
}

impl Loader {
    pub fn new(bytes: Arc<[u8]>) -> anyhow::Result<Self> {
        check_size(bytes.len() as u64, FILE_LIMIT)?;
        let (length, consumed) = (bytes.len(), Arc::default());
        let stream = Record::stream(
            Counted(Cursor::new(bytes), Arc::clone(&consumed)),
            ReadOptions::default(),
        )?;
        Ok(Self {
            stream,
            length,
            consumed,
            first: None,
            database: Database::new(),
            first_fault: None,
        })
    }

    /// The share of the file that has been read, and the games so far.
    pub fn progress(&self) -> (f32, usize) {
        (self.consumed.load(Relaxed) as f32 / self.length.max(1) as f32, self.database.len())
    }

    pub fn warnings(&self) -> &[ReadWarning] {
        self.stream.warnings()
    }

    /// Reads one game. Gives the collection at the end of the file.
    pub fn step(&mut self) -> anyhow::Result<Option<Collection>> {
        match self.stream.next() {
            Some(Ok(record)) if self.first.is_none() && self.database.is_empty() => {
                self.first = Some(record)
            }
            Some(Ok(record)) => {
                ensure!(self.database.len() < MAX_GAMES, "it has more than {MAX_GAMES} games");
                for record in self.first.take().iter().chain([&record]) {
                    self.database.add(record)?;
                }
            }
            Some(Err(bad @ ReadError::BadGame { .. })) => _ = self.first_fault.get_or_insert(bad),
            Some(Err(fatal)) => return Err(fatal.into()),
            None => return self.finish().map(Some),
        }
        Ok(None)
    }

    fn finish(&mut self) -> anyhow::Result<Collection> {
        match self.first.take() {
            Some(record) => Ok(Collection::Book(Box::new(record))),
            None if self.database.is_empty() => {
                Err(self.first_fault.take().unwrap_or(ReadError::Empty).into())
            }
            None => Ok(Collection::Games(Box::new(std::mem::take(&mut self.database)))),
        }
    }
}
