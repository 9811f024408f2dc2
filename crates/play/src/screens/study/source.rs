//! Reading a file or pasted text, and what is remembered of it while its games are on the board.

use std::path::PathBuf;
use std::sync::Arc;

use gomoku_core::{Colour, Encoding, ReadError, ReadOptions, ReadWarning, Record};

use super::folio::{Folio, MAX_GAMES};
use super::sheet::Sheet;
use crate::common::Context;
use crate::platform::{FILE_LIMIT, check_size};

/// Where the games on the board came from.
#[derive(Clone, Default)]
pub struct Source {
    pub assumed_rule: bool,
    /// The file that they have been saved to, which may be written again without asking.
    pub saved_to: Option<PathBuf>,
    pub doubtful_text: Option<DoubtfulText>,
}

/// A file that names no encoding which fits, kept so that it can be read again in another.
#[derive(Clone)]
pub struct DoubtfulText {
    pub encoding: Encoding,
    bytes: Arc<[u8]>,
    options: ReadOptions,
}

/// Games that are about to take the board.
pub struct Arrival {
    pub folio: Folio,
    pub source: Source,
    /// Asks for a review, and names the user's own colours.
    pub review: Option<Vec<Colour>>,
    /// Whether Undo is to bring back what they replace.
    pub can_be_undone: bool,
}

/// The games of a file, unless it has too many to edit.
pub struct Contents {
    pub records: Vec<Record>,
    pub warnings: Vec<ReadWarning>,
}

impl Contents {
    /// `None` if there are more than [`MAX_GAMES`], of which only that many are read.
    pub fn read(bytes: &[u8], options: ReadOptions) -> anyhow::Result<Option<Self>> {
        check_size(bytes.len() as u64, FILE_LIMIT)?;
        let mut stream = Record::stream(bytes, options)?;
        let mut records = Vec::new();
        let mut first_fault = None;
        for (count, game) in stream.by_ref().enumerate() {
            match game {
                _ if count == MAX_GAMES => return Ok(None),
                Ok(record) => records.push(record),
                Err(ReadError::BadGame { cause, .. }) => _ = first_fault.get_or_insert(*cause),
                Err(fatal) => return Err(fatal.into()),
            }
        }
        if records.is_empty() {
            return Err(first_fault.unwrap_or(ReadError::Empty).into());
        }
        Ok(Some(Self { records, warnings: stream.warnings().to_vec() }))
    }

    pub fn assumes_rules(&self) -> bool {
        let is_assumed = |warning| {
            matches!(warning, &ReadWarning::AssumedRule(_) | &ReadWarning::AssumedSize(_))
        };
        self.warnings.iter().any(is_assumed)
    }
}

impl Arrival {
    pub fn new(folio: Folio) -> Self {
        Self { folio, source: Source::default(), review: None, can_be_undone: false }
    }

    /// Reads a file, and tells the user whatever is doubtful about it. `None` if it has too many games.
    pub fn read(
        name: &str,
        bytes: &Arc<[u8]>,
        options: ReadOptions,
        cx: &mut Context,
    ) -> anyhow::Result<Option<Self>> {
        let Some(contents) = Contents::read(bytes, options)? else { return Ok(None) };
        let mut source = Source { assumed_rule: contents.assumes_rules(), ..Source::default() };
        for warning in contents.warnings {
            if let ReadWarning::GuessedEncoding(encoding) | ReadWarning::DamagedText(encoding) =
                warning
            {
                source.doubtful_text =
                    Some(DoubtfulText { encoding, bytes: bytes.clone(), options });
            } else {
                report(warning, cx);
            }
        }
        if let Some(violation) = contents.records.first().and_then(Record::first_violation) {
            cx.toast(cx.say().violation(violation));
        }
        let sheets = contents.records.into_iter().map(Sheet::new).collect();
        Ok(Folio::new(name.to_owned(), sheets, 0).map(|folio| Self { source, ..Self::new(folio) }))
    }
}

impl DoubtfulText {
    /// The file of `folio` again, at the same place, with its text read in `encoding`.
    pub fn reread(
        &self,
        encoding: Encoding,
        folio: &Folio,
        cx: &mut Context,
    ) -> anyhow::Result<Option<Arrival>> {
        let arrival =
            Arrival::read(&folio.name, &self.bytes, self.options.with_encoding(encoding), cx)?;
        Ok(arrival.map(|mut arrival| {
            arrival.source.doubtful_text = Some(Self { encoding, ..self.clone() });
            arrival.folio.turn_to(folio.index());
            arrival.folio.sheet_mut().cursor.go(folio.sheet().node());
            arrival
        }))
    }
}

/// What was left out must be acknowledged; what was assumed is only remarked on.
pub fn report(warning: ReadWarning, cx: &mut Context) {
    let say = cx.say();
    match warning {
        ReadWarning::CutShort => cx.notify(say.partly_read(), say.cut_short()),
        ReadWarning::Trailing(place) => cx.notify(say.partly_read(), say.trailing(place)),
        ReadWarning::Skipped(games) => cx.notify(
            say.partly_read(),
            say.games_skipped(games.count(), games.first(), games.cause()),
        ),
        ReadWarning::Unreached(count) => cx.notify(say.partly_read(), say.unreached(count)),
        ReadWarning::JoinedLines(count) => cx.toast(say.joined_lines(count)),
        ReadWarning::AssumedTurn(colour) => cx.toast(say.assumed_turn(say.colour(colour))),
        ReadWarning::Transpositions(count) => cx.toast(say.transpositions(count)),
        ReadWarning::GuessedEncoding(encoding) | ReadWarning::DamagedText(encoding) => {
            cx.toast(say.guessed_encoding(encoding))
        }
        // The panel shows the rule and the size, and whether they were assumed.
        ReadWarning::AssumedRule(_)
        | ReadWarning::AssumedSize(_)
        | ReadWarning::OtherRule(_)
        | ReadWarning::OtherSize(_) => {}
        _ => cx.toast(warning.to_string()),
    }
}
