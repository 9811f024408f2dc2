//! Telling the formats apart, and what their readers share.

use std::fmt;

use super::{Format, USUAL_SIZE, line, piskvork, renlib, rif, sgf, text};
use crate::record::tree::{EditError, NodeId, Record};
use crate::rules::move_list::line_and_column;
use crate::rules::point::{Colour, Move};
use crate::rules::rule::{Rule, Rules, SizeError};

/// What the caller knows that a file may not say. Where the file does say, the file counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    size: Option<u8>,
    rule: Option<Rule>,
    format: Option<Format>,
}

impl ReadOptions {
    /// The board's size, for a file that does not state it.
    #[must_use]
    pub fn with_size(self, size: impl Into<Option<u8>>) -> ReadOptions {
        ReadOptions { size: size.into(), ..self }
    }

    /// The rule, for a file that does not state it.
    #[must_use]
    pub fn with_rule(self, rule: impl Into<Option<Rule>>) -> ReadOptions {
        ReadOptions { rule: rule.into(), ..self }
    }

    /// Reads this format, and does not go by the content.
    #[must_use]
    pub fn with_format(self, format: impl Into<Option<Format>>) -> ReadOptions {
        ReadOptions { format: format.into(), ..self }
    }
}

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

    /// All its games; SGF and RIF XML can hold many.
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

/// Something that the user should know about a file that did load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadWarning {
    /// Neither the file nor the caller gave a size, so this one is assumed.
    AssumedSize(u8),
    /// Neither the file nor the caller gave a rule, so this one is assumed.
    AssumedRule(Rule),
    /// The file has this size, not the caller's.
    OtherSize(u8),
    /// The file states this rule, not the caller's.
    OtherRule(Rule),
    /// The file stops before all that it promised.
    CutShort,
    /// The record ended here, and what follows was passed over.
    Trailing(Location),
}

impl fmt::Display for ReadWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ReadWarning::AssumedSize(size) => {
                write!(f, "no board size is stated; assuming {size}×{size}")
            }
            ReadWarning::AssumedRule(rule) => write!(f, "no rule is stated; assuming {rule}"),
            ReadWarning::OtherSize(size) => {
                write!(f, "the file's own board size, {size}×{size}, is used")
            }
            ReadWarning::OtherRule(rule) => write!(f, "the file's own rule, {rule}, is used"),
            ReadWarning::CutShort => f.write_str("the file ends early; what it holds was read"),
            ReadWarning::Trailing(location) => {
                write!(f, "everything from {location} on was passed over")
            }
        }
    }
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// In a text, counted from one.
    Text {
        /// The line.
        line: usize,
        /// The character on that line.
        column: usize,
    },
    /// In a binary file, counted from zero.
    Byte(usize),
}

impl Location {
    /// Where `part`, which is a slice of `text`, begins.
    pub(super) fn of(part: &str, text: &str) -> Location {
        let (line, column) = line_and_column(text, part);
        Location::Text { line, column }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Text { line, column } => write!(f, "line {line}, column {column}"),
            Location::Byte(offset) => write!(f, "byte {offset}"),
        }
    }
}

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is longer than [`Record::MAX_FILE_BYTES`].
    #[error("the file is larger than the limit of {} MiB", Record::MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// Its games together need more room than [`Record::MAX_NODES`] nodes.
    #[error(
        "the file holds more than the limit of {} nodes, or their worth of notes",
        Record::MAX_NODES
    )]
    TooManyNodes,
    /// It holds no game.
    #[error("the file holds no game")]
    Empty,
    /// It is binary, and none of the binary formats.
    #[error("the file is not text, a RenLib library or a complete .pos file")]
    UnknownFormat,
    /// The size given in the [`ReadOptions`] is impossible.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// It breaks its format.
    #[error("{location}: {reason} (reading it as {format})")]
    Broken {
        /// What it was being read as.
        format: Format,
        /// Where it goes wrong.
        location: Location,
        /// How, in English.
        reason: String,
    },
}

impl Record {
    /// The longest file that [`Record::read`] takes.
    pub const MAX_FILE_BYTES: usize = 128 << 20;

    /// Reads a file in any [`Format`], which it tells by the content, and in any text encoding.
    ///
    /// A game that breaks the rules loads; ask [`Record::first_violation`].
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
        options.size.map(|size| Rules::new(Rule::Renju, size)).transpose()?;
        let binary = |format| Reader::new(format, options).read(bytes, "");
        match options.format.or_else(|| renlib::is_lib(bytes).then_some(Format::Lib)) {
            Some(format @ (Format::Lib | Format::Pos)) => binary(format),
            Some(format) => Reader::new(format, options).read(bytes, &text::decode(bytes)),
            None => {
                let text = text::decode(bytes);
                let format = text_format(&text);
                // A .pos file has no signature and may be all printable, so it is the last resort.
                Reader::new(format, options).read(bytes, &text).or_else(|error| {
                    let is_binary = format == Format::Moves && text.contains(is_never_in_text);
                    if line::is_pos(bytes, is_binary) {
                        binary(Format::Pos)
                    } else {
                        Err(if is_binary { ReadError::UnknownFormat } else { error })
                    }
                })
            }
        }
    }
}

fn is_never_in_text(c: char) -> bool {
    c.is_ascii_control() && !c.is_whitespace()
}

fn text_format(text: &str) -> Format {
    if text.trim_start().starts_with('<')
        && ["</", "/>", "<?"].iter().any(|mark| text.contains(mark))
    {
        Format::Rif
    } else if piskvork::is_psq(text) {
        Format::Psq
    } else if piskvork::is_rec(text) {
        Format::Rec
    } else if sgf::is_sgf(text) {
        Format::Sgf
    } else if line::is_sav(text) {
        Format::Sav
    } else {
        Format::Moves
    }
}

/// The state of reading one file.
pub(super) struct Reader {
    format: Format,
    options: ReadOptions,
    warnings: Vec<ReadWarning>,
    /// How many more nodes' worth of memory the file may ask for.
    room: usize,
}

impl Reader {
    /// What a game, and a comment, label or property, count for against the limit on nodes.
    const GAME: usize = 16;
    pub(super) const NOTE: usize = 4;

    fn new(format: Format, options: ReadOptions) -> Reader {
        Reader { format, options, warnings: Vec::new(), room: Record::MAX_NODES }
    }

    fn read(mut self, bytes: &[u8], text: &str) -> Result<Reading, ReadError> {
        let mut records = match self.format {
            Format::Moves => vec![line::read_moves(&mut self, text)?],
            Format::Sgf => sgf::read(&mut self, text)?,
            Format::Psq => vec![piskvork::read_psq(&mut self, text)?],
            Format::Rec => vec![piskvork::read_rec(&mut self, text)?],
            Format::Lib => vec![renlib::read(&mut self, bytes)?],
            Format::Pos => vec![line::read_pos(&mut self, bytes)?],
            Format::Sav => vec![line::read_sav(&mut self, text)?],
            Format::Rif => rif::read(&mut self, text)?,
        };
        if records.is_empty() {
            return Err(ReadError::Empty);
        }
        records.iter_mut().for_each(Record::finish_reading);
        Ok(Reading { format: self.format, records, warnings: self.warnings })
    }

    pub(super) fn broken(&self, location: Location, reason: impl fmt::Display) -> ReadError {
        ReadError::Broken { format: self.format, location, reason: reason.to_string() }
    }

    pub(super) fn warn(&mut self, warning: ReadWarning) {
        if self
            .warnings
            .iter()
            .all(|given| std::mem::discriminant(given) != std::mem::discriminant(&warning))
        {
            self.warnings.push(warning);
        }
    }

    pub(super) fn spend(&mut self, nodes: usize) -> Result<(), ReadError> {
        self.room = self.room.checked_sub(nodes).ok_or(ReadError::TooManyNodes)?;
        Ok(())
    }

    /// The size that the file states, checked.
    pub(super) fn stated_size(&mut self, width: i64, height: i64) -> Result<u8, String> {
        let size = u8::try_from(width)
            .ok()
            .filter(|size| (Rules::MIN_SIZE..=Rules::MAX_SIZE).contains(size));
        let size = size.filter(|_| width == height).ok_or_else(|| {
            format!("the board is {width}×{height}, and must be square with a side from 5 to 26")
        })?;
        if self.options.size.is_some_and(|given| given != size) {
            self.warn(ReadWarning::OtherSize(size));
        }
        Ok(size)
    }

    /// The size of a format that knows only one.
    pub(super) fn fixed_size(&mut self) -> u8 {
        self.stated_size(USUAL_SIZE.into(), USUAL_SIZE.into()).unwrap_or(USUAL_SIZE)
    }

    /// The size for a file that states none.
    pub(super) fn unstated_size(&mut self, assumed: u8) -> u8 {
        self.options.size.unwrap_or_else(|| {
            self.warn(ReadWarning::AssumedSize(assumed));
            assumed
        })
    }

    pub(super) fn given_rule(&self) -> Option<Rule> {
        self.options.rule
    }

    /// An empty record, under the rule that the file states, or else the caller's or the usual one.
    pub(super) fn start(&mut self, size: u8, stated: Option<Rule>) -> Result<Record, ReadError> {
        self.spend(Reader::GAME)?;
        let rule = stated.or(self.options.rule).unwrap_or(self.format.usual_rule());
        match self.options.rule {
            None if stated.is_none() => self.warn(ReadWarning::AssumedRule(rule)),
            Some(given) if given != rule => self.warn(ReadWarning::OtherRule(rule)),
            _ => {}
        }
        Ok(Record::new(Rules::new(rule, size)?))
    }

    /// Adds a move of a format in which the colours alternate.
    pub(super) fn append(
        &mut self,
        record: &mut Record,
        parent: NodeId,
        mv: Move,
    ) -> Result<NodeId, ReadError> {
        self.spend(1)?;
        let colour = record.colour(parent).map_or(Colour::Black, Colour::opponent);
        record.push(parent, Some(mv.into()), Some(colour)).map_err(full)
    }
}

/// Readers check their points and use only their own nodes, so an edit fails only for want of room.
pub(super) fn full(_: EditError) -> ReadError {
    ReadError::TooManyNodes
}
