//! Reading a whole file at once.

use super::error::MAX_FILE_BYTES;
use super::source::Source;
use super::stream::{Records, failed};
use super::{Format, ReadError, ReadOptions, ReadWarning};
use crate::record::tree::Record;

/// What a file held: one game or more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    format: Format,
    /// Never empty.
    records: Vec<Record>,
    warnings: Vec<ReadWarning>,
}

impl Reading {
    /// The format that it was in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Its first game.
    pub fn record(&self) -> &Record {
        &self.records[0]
    }

    /// All its games.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Its first game, to keep.
    pub fn into_record(mut self) -> Record {
        self.records.swap_remove(0)
    }

    /// All its games, to keep.
    pub fn into_records(self) -> Vec<Record> {
        self.records
    }

    /// What had to be assumed or passed over, each kind once.
    pub fn warnings(&self) -> &[ReadWarning] {
        &self.warnings
    }
}

impl Record {
    /// The longest file that [`Record::read`] takes, once it is unpacked.
    pub const MAX_FILE_BYTES: usize = MAX_FILE_BYTES;

    /// Reads a file in any [`Format`], which it tells by the content, and in any text encoding. It
    /// may be packed with gzip or LZ4. For a large database, [`Record::stream`] needs less memory.
    ///
    /// A broken game among good ones is left out, with a [warning](ReadWarning::Skipped). A game that breaks the rules loads; ask [`Record::first_violation`].
    ///
    /// ```
    /// use gomoku_core::{Format, Omission, ReadOptions, Record};
    ///
    /// let file = b"(;GM[4]SZ[15];B[hh]C[The centre.](;W[ig])(;W[hg]))";
    /// let reading = Record::read(file, ReadOptions::default())?;
    /// assert_eq!(reading.format(), Format::Sgf);
    ///
    /// let list = reading.record().write(Format::Moves)?;
    /// assert_eq!(list.bytes(), b"h8i9\n");
    /// assert_eq!(list.omissions(), [Omission::Variations, Omission::Comments]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the file is empty, too large, or broken; the error then says where.
    pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Reading, ReadError> {
        if bytes.len() > Record::MAX_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        let mut games = Records::open(Source::open(bytes).map_err(failed)?, options, usize::MAX)?;
        games.renews_limits = false;
        let mut records = Vec::new();
        let mut first_fault = None;
        for game in &mut games {
            match game {
                Ok(record) => records.push(record),
                Err(ReadError::BadGame { cause, .. }) => _ = first_fault.get_or_insert(*cause),
                Err(fatal) => return Err(fatal),
            }
        }
        if records.is_empty() {
            return Err(first_fault.unwrap_or(ReadError::Empty));
        }
        Ok(Reading { format: games.format(), records, warnings: games.warnings().to_vec() })
    }
}
