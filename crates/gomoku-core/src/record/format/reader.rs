//! What the readers of all formats share.

use std::borrow::Cow;
use std::fmt;

use super::error::ROOM;
use super::grid::USUAL_SIZE;
use super::text::escape_for_sgf;
use super::{Encoding, Format, Location, ReadError, ReadOptions, ReadWarning};
use crate::record::tree::{EditError, NodeId, Record};
use crate::rules::point::{Colour, Move};
use crate::rules::rule::{Rule, Rules};
use crate::support::excerpt::excerpt;

/// The state of reading one file.
pub(super) struct Reader {
    pub(super) format: Format,
    options: ReadOptions,
    pub(super) warnings: Vec<ReadWarning>,
    /// Where the text in hand begins in the file.
    pub(super) origin: Location,
    /// The size that suits all the games of a file that states none.
    pub(super) likely_size: u8,
    /// Whether some line of a text begins with a move, so that its other lines may be headings.
    pub(super) has_move_lists: bool,
    /// How many more nodes' worth of memory the file may ask for.
    room: usize,
}

impl Reader {
    /// What a game, and a comment, label or property, count for against the limit on nodes.
    const GAME: usize = 16;
    pub(super) const NOTE: usize = 4;

    pub(super) fn new(format: Format, options: ReadOptions) -> Reader {
        let origin = Location::START;
        Reader {
            format,
            options,
            warnings: Vec::new(),
            origin,
            likely_size: USUAL_SIZE,
            has_move_lists: false,
            room: ROOM,
        }
    }

    /// Lets the next game of a stream ask for as much memory as a whole file.
    pub(super) fn renew_room(&mut self) {
        self.room = ROOM;
    }

    /// The error for a fault at a place in the text in hand.
    pub(super) fn broken(&self, location: Location, reason: impl fmt::Display) -> ReadError {
        let location = location.counted_from(self.origin);
        ReadError::Broken { format: self.format, location, reason: reason.to_string() }
    }

    /// The encoding of `bytes`. The user is warned if it is a guess.
    pub(super) fn encoding_of(&mut self, bytes: &[u8], declared: Option<Encoding>) -> Encoding {
        let marked = encoding_rs::Encoding::for_bom(bytes).map(|(marked, _)| Encoding(marked));
        let named =
            marked.or(self.options.encoding).or_else(|| Encoding::named_by(bytes, declared));
        named.unwrap_or_else(|| {
            let guess = Encoding::guess(bytes);
            self.warn(ReadWarning::GuessedEncoding(guess));
            guess
        })
    }

    /// One of the texts inside a binary file.
    pub(super) fn decode<'a>(&mut self, bytes: &'a [u8], encoding: Encoding) -> Cow<'a, str> {
        let (text, is_damaged) = encoding.0.decode_without_bom_handling(bytes);
        if is_damaged {
            self.warn(ReadWarning::DamagedText(encoding));
        }
        text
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

    pub(super) fn given_size(&self) -> Option<u8> {
        self.options.size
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

    /// Keeps a text as a property of a node, unless it is empty.
    pub(super) fn keep(
        &mut self,
        record: &mut Record,
        id: NodeId,
        name: &str,
        value: &str,
    ) -> Result<(), ReadError> {
        if value.is_empty() {
            return Ok(());
        }
        self.spend(Reader::NOTE)?;
        record.keep_property(id, name, &escape_for_sgf(value)).map_err(full)
    }

    /// Makes `moves` the main line of an empty record. Each comes with the word that gave it, and
    /// is `None` if that word is no move. `locate` finds a word in the text in hand.
    pub(super) fn append_all<'a>(
        &mut self,
        record: &mut Record,
        moves: impl Iterator<Item = (&'a str, Option<Move>)>,
        locate: impl Fn(&str) -> Location,
    ) -> Result<NodeId, ReadError> {
        let size = record.rules().size();
        let mut last = NodeId::ROOT;
        for (word, mv) in moves {
            let Some(mv) = mv else {
                let reason = format!("{:?} is not a move such as h8 or pass", excerpt(word));
                return Err(self.broken(locate(word), reason));
            };
            if mv.point().is_some_and(|point| !record.rules().contains(point)) {
                return Err(
                    self.broken(locate(word), format!("{mv} is off the {size}×{size} board"))
                );
            }
            last = self.append(record, last, mv)?;
        }
        Ok(last)
    }

    /// Adds a move of a format in which the colours alternate.
    pub(super) fn append(
        &mut self,
        record: &mut Record,
        parent: NodeId,
        mv: Move,
    ) -> Result<NodeId, ReadError> {
        let colour = record.colour(parent).map_or(Colour::Black, Colour::opponent);
        self.append_as(record, parent, mv, colour)
    }

    /// Adds a move whose colour the file states. The first move shows who begins.
    pub(super) fn append_as(
        &mut self,
        record: &mut Record,
        parent: NodeId,
        mv: Move,
        colour: Colour,
    ) -> Result<NodeId, ReadError> {
        self.spend(1)?;
        if parent == NodeId::ROOT && colour == Colour::White {
            record.set_to_move(parent, colour).map_err(full)?;
        }
        record.push(parent, Some(mv.into()), Some(colour)).map_err(full)
    }
}

/// Readers check their points and use only their own nodes, so an edit fails only for want of room.
pub(super) fn full(_: EditError) -> ReadError {
    ReadError::TooManyNodes
}
