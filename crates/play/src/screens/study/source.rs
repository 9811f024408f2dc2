//! Reading a file or pasted text, and what is remembered of it while its record is on the board.

use std::path::PathBuf;
use std::rc::Rc;

use gomoku_core::{Colour, Encoding, ReadOptions, ReadWarning, Record};

use super::sheet::Sheet;
use crate::common::Context;
use crate::platform::{FILE_LIMIT, check_size};

/// Where the record on the board came from.
#[derive(Clone, Default)]
pub struct Source {
    /// All the games of a file that has several, and the one that is open.
    pub games: Rc<[Record]>,
    pub index: usize,
    pub assumed_rule: bool,
    /// The file that it has been saved to, which may be written again without asking.
    pub saved_to: Option<PathBuf>,
    pub doubtful_text: Option<DoubtfulText>,
}

/// A file that names no encoding which fits, kept so that it can be read again in another.
#[derive(Clone)]
pub struct DoubtfulText {
    pub encoding: Encoding,
    bytes: Rc<[u8]>,
    options: ReadOptions,
}

/// A record that is about to take the board.
pub struct Arrival {
    pub sheet: Sheet,
    pub source: Source,
    /// Asks for a review, and names the user's own colours.
    pub review: Option<Vec<Colour>>,
}

impl Arrival {
    pub fn new(sheet: Sheet) -> Self {
        Self { sheet, source: Source::default(), review: None }
    }

    /// Reads a file, and tells the user whatever is doubtful about it.
    pub fn read(
        name: String,
        bytes: &[u8],
        options: ReadOptions,
        cx: &mut Context,
    ) -> anyhow::Result<Self> {
        check_size(bytes.len() as u64, FILE_LIMIT)?;
        let reading = Record::read(bytes, options)?;
        let mut source = Source::default();
        for &warning in reading.warnings() {
            match warning {
                ReadWarning::AssumedRule(_) | ReadWarning::AssumedSize(_) => {
                    source.assumed_rule = true;
                }
                ReadWarning::GuessedEncoding(encoding) | ReadWarning::DamagedText(encoding) => {
                    source.doubtful_text =
                        Some(DoubtfulText { encoding, bytes: bytes.into(), options });
                }
                _ => report(warning, cx),
            }
        }
        if let Some(violation) = reading.record().first_violation() {
            cx.toast(cx.say().violation(violation));
        }
        let sheet = Sheet::new(reading.record().clone(), name);
        if reading.records().len() > 1 {
            source.games = reading.into_records().into();
        }
        Ok(Self { sheet, source, review: None })
    }
}

/// What was left out must be acknowledged; what was assumed is only remarked on.
fn report(warning: ReadWarning, cx: &mut Context) {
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
        // The panel shows the rule and the size that the file gave.
        ReadWarning::OtherRule(_) | ReadWarning::OtherSize(_) => {}
        _ => cx.toast(warning.to_string()),
    }
}

impl Source {
    /// Another game of the same file, if there is one at `index`.
    pub fn game(&self, index: usize, name: &str) -> Option<Arrival> {
        let sheet = Sheet::new(self.games.get(index)?.clone(), name.to_owned());
        let source = Source { index, saved_to: None, ..self.clone() };
        Some(Arrival { sheet, source, review: None })
    }

    /// The same game of the same file, with its text read in `encoding`.
    pub fn reread(
        &self,
        text: &DoubtfulText,
        encoding: Encoding,
        name: &str,
        cx: &mut Context,
    ) -> anyhow::Result<Arrival> {
        let options = text.options.with_encoding(encoding);
        let mut arrival = Arrival::read(name.to_owned(), &text.bytes, options, cx)?;
        arrival.source.doubtful_text = Some(DoubtfulText { encoding, ..text.clone() });
        Ok(arrival.source.game(self.index, name).unwrap_or(arrival))
    }

    /// A record's `name`, numbered if it is one game of a file, whose others it must not replace.
    pub fn own_name(&self, name: &str) -> String {
        if name.is_empty() || self.games.is_empty() || self.saved_to.is_some() {
            return name.to_owned();
        }
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        format!("{stem}-{}.sgf", self.index + 1)
    }
}
