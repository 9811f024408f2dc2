//! Finds the games of an XML file, one at a time.

use std::collections::VecDeque;

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

use super::element::{Child, GameElement};
use super::rif::Tables;
use super::{renju_offline, rif};
use crate::record::format::decoding::Text;
use crate::record::format::error::ROOM;
use crate::record::format::reader::Reader;
use crate::record::format::{Location, ReadError};
use crate::record::tree::Record;

pub(in crate::record::format) fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<') && ["</", "/>", "<?"].iter().any(|mark| text.contains(mark))
}

pub(in crate::record::format) fn is_renju_offline(text: &str) -> bool {
    is_xml(text) && {
        let text = text.to_ascii_lowercase();
        ["<board>", "<board/", "<moves>"].iter().any(|element| text.contains(element))
    }
}

pub(in crate::record::format) struct XmlGames<'a> {
    xml: quick_xml::Reader<Text<'a>>,
    buffer: Vec<u8>,
    scan: Scan,
    /// The games that have been found. They wait here only if their tables may be still to come.
    found: VecDeque<GameElement>,
    awaits_tables: bool,
    has_ended: bool,
}

/// What is known at one place in the file.
struct Scan {
    depth: usize,
    tables: Tables,
    /// The game that the place is in, and its depth.
    game: Option<(GameElement, usize)>,
    /// Whether text belongs to that game's last child.
    is_in_child: bool,
    /// How many more nodes' worth of memory the tables and the waiting games may take.
    room: usize,
}

impl<'a> XmlGames<'a> {
    pub(in crate::record::format) fn new(text: Text<'a>) -> Self {
        let mut xml = quick_xml::Reader::from_reader(text);
        xml.config_mut().expand_empty_elements = true;
        xml.config_mut().allow_dangling_amp = true;
        let scan = Scan {
            depth: 0,
            tables: Tables::default(),
            game: None,
            is_in_child: false,
            room: ROOM,
        };
        Self {
            xml,
            buffer: Vec::new(),
            scan,
            found: VecDeque::new(),
            awaits_tables: false,
            has_ended: false,
        }
    }

    pub(in crate::record::format) fn text(&mut self) -> &mut Text<'a> {
        self.xml.get_mut()
    }

    /// The next game, good or bad. The outer error is one that ends the file.
    pub(in crate::record::format) fn next(
        &mut self,
        reader: &mut Reader,
    ) -> Result<Option<Result<Record, ReadError>>, ReadError> {
        while !self.has_ended && (self.found.is_empty() || self.awaits_tables) {
            if let Some(game) = self.read_event(reader)? {
                self.awaits_tables =
                    self.awaits_tables || self.scan.tables.may_lack_rows_for(&game);
                if self.awaits_tables {
                    self.scan.spend(Reader::NOTE * (1 + game.children.len()))?;
                }
                self.found.push_back(game);
            }
        }
        Ok(self.found.pop_front().map(|game| {
            match (game.child("move"), game.child("board").or(game.child("moves"))) {
                (Some(moves), _) => rif::read(reader, &self.scan.tables, &game, moves),
                (_, Some(moves)) => renju_offline::read(reader, &game, moves),
                _ => Err(reader.broken(game.location, "this game has neither <move> nor <board>")),
            }
        }))
    }

    /// Reads on, and gives a game if that ends one.
    fn read_event(&mut self, reader: &Reader) -> Result<Option<GameElement>, ReadError> {
        let location = self.xml.get_ref().location();
        self.buffer.clear();
        let event = self.xml.read_event_into(&mut self.buffer).map_err(|error| match error {
            quick_xml::Error::Io(error) => ReadError::of_source(&error),
            _ => reader.broken(location, std::error::Error::source(&error).unwrap_or(&error)),
        })?;
        let scan = &mut self.scan;
        match event {
            Event::Start(element) => scan.open(reader, &element, location)?,
            Event::End(_) => return Ok(scan.close()),
            Event::Text(text) => scan.add_text(&text),
            Event::CData(text) => scan.add_text(&text),
            Event::GeneralRef(name) => {
                match (name.resolve_char_ref(), resolve_predefined_entity(&name)) {
                    (Ok(Some(character)), _) => scan.add_text(character.encode_utf8(&mut [0; 4])),
                    (_, Some(text)) => scan.add_text(text),
                    _ => scan.add_text(&format!("&{};", &*name)),
                }
            }
            Event::Eof if scan.depth > 0 => {
                return Err(reader.broken(location, "the file ends before its elements are closed"));
            }
            Event::Eof => self.has_ended = true,
            _ => {}
        }
        Ok(None)
    }
}

impl Scan {
    fn spend(&mut self, nodes: usize) -> Result<(), ReadError> {
        self.room = self.room.checked_sub(nodes).ok_or(ReadError::TooManyNodes)?;
        Ok(())
    }

    fn open(
        &mut self,
        reader: &Reader,
        element: &BytesStart,
        location: Location,
    ) -> Result<(), ReadError> {
        const MAX_CHILDREN: usize = 1024;
        self.depth += 1;
        let name = element.local_name().into_inner();
        match &mut self.game {
            Some((game, depth)) if self.depth == *depth + 1 => {
                let known = GameElement::CHILDREN
                    .into_iter()
                    .find(|known| known.eq_ignore_ascii_case(name));
                self.is_in_child = known.is_some();
                game.children.extend(known.map(|name| Child {
                    name,
                    location,
                    text: String::new(),
                }));
                if game.children.len() > MAX_CHILDREN {
                    return Err(reader.broken(
                        location,
                        format!("a game has more than the limit of {MAX_CHILDREN} parts"),
                    ));
                }
            }
            Some(_) => {}
            None if name.eq_ignore_ascii_case("game") => {
                let attributes = element.attributes_raw().to_owned();
                self.game =
                    Some((GameElement { location, attributes, children: Vec::new() }, self.depth));
            }
            None => {
                let added = self.tables.add(name, element.attributes_raw());
                self.spend(added.map_err(|reason| reader.broken(location, reason))?)?;
            }
        }
        if self.depth > Record::MAX_NODES { Err(ReadError::TooManyNodes) } else { Ok(()) }
    }

    fn close(&mut self) -> Option<GameElement> {
        let closed = self.depth;
        self.depth = closed.saturating_sub(1);
        self.is_in_child &= self.game.as_ref().is_some_and(|(_, depth)| closed > depth + 1);
        self.game.take_if(|(_, depth)| *depth == closed).map(|(game, _)| game)
    }

    fn add_text(&mut self, text: &str) {
        if let Some((game, _)) = self.game.as_mut().filter(|_| self.is_in_child)
            && let Some(child) = game.children.last_mut()
        {
            child.text.push_str(text);
        }
    }
}
