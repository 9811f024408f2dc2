//! Reading a file game by game.

use std::fmt;
use std::io::{self, Read};
use std::iter::FusedIterator;

use super::chunks::{Chunks, Split};
use super::codecs::xml::XmlGames;
use super::decoding::{Text, with_line_feeds};
use super::reader::Reader;
use super::source::Source;
use super::table::{FORMATS, Method, ReadGame, Sign};
use super::warning::SkippedGames;
use super::{Encoding, Format, ReadError, ReadOptions, ReadWarning};
use crate::record::tree::Record;
use crate::rules::rule::{Rule, Rules};

/// The bytes that a format is told by, and in a stream the encoding too.
const HEAD_BYTES: usize = 1 << 20;

/// The games of a file, read one at a time. [`Record::stream`] makes one.
///
/// A broken game gives a [`ReadError::BadGame`], and the games after it follow. Any other error is
/// the last item.
pub struct Records<'a> {
    reader: Reader,
    games: Games<'a>,
    encoding: Encoding,
    /// The games met so far, good and bad.
    count: usize,
    /// Whether the limits hold for each game, and not for all together.
    pub(super) renews_limits: bool,
}

enum Games<'a> {
    Read(std::vec::IntoIter<Record>),
    Chunks { chunks: Box<Chunks<'a>>, read: ReadGame, is_one_game: bool },
    Xml(Box<XmlGames<'a>>),
}

impl Record {
    /// Reads a file game by game, in memory that does not grow with their number. It takes all that
    /// [`Record::read`] does, from a slice of bytes, a file or any other source.
    ///
    /// The limits of `read` hold for each game, and the whole may unpack to 4 GiB.
    ///
    /// ```
    /// use gomoku_core::{ReadError, ReadOptions, Record};
    ///
    /// let file = b"(;B[hh];W[ig]) (;B[zz]) (;B[hh])";
    /// let mut good = 0;
    /// for game in Record::stream(&file[..], ReadOptions::default())? {
    ///     match game {
    ///         Ok(_record) => good += 1,
    ///         Err(bad @ ReadError::BadGame { .. }) => println!("skipping {bad}"),
    ///         Err(fatal) => return Err(fatal),
    ///     }
    /// }
    /// assert_eq!(good, 2);
    /// # Ok::<(), ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the start of the file cannot be read, or is in no known format.
    pub fn stream<'a>(
        source: impl Read + Send + 'a,
        options: ReadOptions,
    ) -> Result<Records<'a>, ReadError> {
        Records::open(Source::open(source).map_err(failed)?, options, HEAD_BYTES)
    }
}

pub(super) fn failed(error: io::Error) -> ReadError {
    ReadError::of_source(&error)
}

impl<'a> Records<'a> {
    /// The encoding is judged by the first `head_length` bytes.
    pub(super) fn open(
        mut source: Source<'a>,
        options: ReadOptions,
        head_length: usize,
    ) -> Result<Self, ReadError> {
        options.size.map(|size| Rules::new(Rule::Renju, size)).transpose()?;
        let head = source.head(head_length).map_err(failed)?;
        let is_named = |format| options.format.is_none_or(|named| named == format);
        let rows = || FORMATS.into_iter().filter(|&(format, ..)| is_named(format));

        for row in rows() {
            if let (format, Sign::Bytes(is_it), Method::Binary(read)) = row
                && (options.format.is_some() || is_it(&head))
            {
                let mut bytes = head;
                source.read_to_end(&mut bytes).map_err(failed)?;
                let mut reader = Reader::new(format, options);
                let games = Games::Read(read(&mut reader, &bytes)?.into_iter());
                return Ok(Records::new(reader, games, Encoding::UTF_8));
            }
        }

        let mut reader = Reader::new(Format::Moves, options);
        let sample = whole_characters(&head, head.len() == head_length);
        let encoding = reader.encoding_of(sample, Encoding::declared_in(sample));
        let start = with_line_feeds(encoding.0.decode(&head[..head.len().min(HEAD_BYTES)]).0);
        let start = if head.len() < HEAD_BYTES { &start } else { whole_lines(&start) };
        let has_sign =
            |sign| matches!(sign, Sign::Text(is_it) if options.format.is_some() || is_it(start));
        let (format, _, method) =
            rows().find(|&(_, sign, _)| has_sign(sign)).ok_or(ReadError::UnknownFormat)?;
        reader.format = format;

        let plan = match method {
            Method::Text(split, read) => Some((split(&mut reader, start), read)),
            _ => None,
        };
        let text = Text::new(source.starting_with(head), encoding);
        let games = match plan {
            Some((split, read)) => {
                let is_one_game = matches!(split, Split::Never);
                Games::Chunks { chunks: Box::new(Chunks::new(text, split)), read, is_one_game }
            }
            None => Games::Xml(Box::new(XmlGames::new(text))),
        };
        Ok(Records::new(reader, games, encoding))
    }

    fn new(reader: Reader, games: Games<'a>, encoding: Encoding) -> Self {
        Records { reader, games, encoding, count: 0, renews_limits: true }
    }

    /// The format that the file is in.
    pub fn format(&self) -> Format {
        self.reader.format
    }

    /// What had to be assumed or passed over so far, each kind once.
    pub fn warnings(&self) -> &[ReadWarning] {
        &self.reader.warnings
    }

    /// The next game, good or bad. The outer error is one that ends the file.
    fn next_game(&mut self) -> Result<Option<Result<Record, ReadError>>, ReadError> {
        let reader = &mut self.reader;
        let (game, text) = match &mut self.games {
            Games::Read(records) => return Ok(records.next().map(Ok)),
            Games::Xml(games) => (games.next(reader)?, games.text()),
            Games::Chunks { chunks, read, is_one_game } => loop {
                let Some((origin, chunk)) = chunks.next().map_err(failed)? else {
                    break (None, &mut chunks.text);
                };
                reader.origin = origin;
                match read(reader, &chunk).transpose() {
                    Some(Err(error)) if *is_one_game => return Err(error),
                    Some(game) => break (Some(game), &mut chunks.text),
                    None => {}
                }
            },
        };
        if text.is_damaged {
            reader.warn(ReadWarning::DamagedText(self.encoding));
        }
        if self.renews_limits {
            text.source.renew_limit();
            reader.renew_room();
        }
        Ok(game)
    }

    fn skip_game(&mut self, cause: ReadError) -> ReadError {
        let earlier = self.reader.warnings.iter_mut().find_map(|warning| match warning {
            ReadWarning::Skipped(games) => Some(games),
            _ => None,
        });
        match earlier {
            Some(games) => games.count += 1,
            None => self.reader.warn(ReadWarning::Skipped(SkippedGames::new(self.count, &cause))),
        }
        ReadError::BadGame { number: self.count, cause: Box::new(cause) }
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = self.next_game().transpose()?;
        self.count += 1;
        Some(match game {
            Ok(Ok(mut record)) => {
                record.finish_reading();
                Ok(record)
            }
            Ok(Err(cause @ ReadError::Broken { .. })) => Err(self.skip_game(cause)),
            Ok(Err(fatal)) | Err(fatal) => {
                self.games = Games::Read(Vec::new().into_iter());
                Err(fatal)
            }
        })
    }
}

impl FusedIterator for Records<'_> {}

impl fmt::Debug for Records<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Records");
        fields.field("format", &self.format()).field("count", &self.count).finish_non_exhaustive()
    }
}

/// A head without a character that its cut may have split. No byte below `0` is ever a character's
/// second.
fn whole_characters(head: &[u8], is_cut: bool) -> &[u8] {
    let end = head.iter().rposition(|&byte| byte < b'0').filter(|_| is_cut);
    &head[..end.unwrap_or(head.len())]
}

/// A text without the line that its cut has split, unless that is its only one.
fn whole_lines(text: &str) -> &str {
    text.trim_end().rsplit_once('\n').map_or(text, |(whole, _)| whole)
}
