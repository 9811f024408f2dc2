//! Reading SGF as real programs write it.

use super::own::{ACTION, FOULS, NO_ACTION, OPENING, REFUSED};
use super::token::{Malformed, Token, Tokens, first_game};
use crate::record::format::grid::{USUAL_SIZE, from_top};
use crate::record::format::reader::{Reader, full};
use crate::record::format::text::unescape_sgf as unescape;
use crate::record::format::wording::rule_named;
use crate::record::format::{Location, ReadError};
use crate::record::tree::{GameResult, NodeId, Record};
use crate::rules::action::Action;
use crate::rules::point::{Colour, Move, Point};
use crate::rules::rule::Rule;
use crate::support::excerpt::excerpt;

/// Reads a text that ends with its one game, or has none.
pub(in crate::record::format) fn read(
    reader: &mut Reader,
    text: &str,
) -> Result<Option<Record>, ReadError> {
    let game = first_game(text);
    // Words around a game are somebody's message, but a node there has lost its brackets.
    let outside = &text[..text.len() - game.map_or(0, str::len)];
    if let Some(stray) = outside.find(';').filter(|&node| outside[node..].contains('[')) {
        let location = Location::of(&outside[stray..], text);
        return Err(reader.broken(location, "this node is outside every game's ( )"));
    }
    let Some(game) = game else {
        let is_whole_file = reader.origin == Location::START && !text.trim().is_empty();
        let location = Location::of(text.trim_start(), text);
        return if is_whole_file {
            Err(reader.broken(location, "a game must begin with (;"))
        } else {
            Ok(None)
        };
    };
    let mut parser = Parser::new(reader, text, game)?;
    parser.parse(Tokens::new(game))?;
    if let Some(result) = &parser.odd_result {
        parser.record.keep_property(NodeId::ROOT, "RE", result).map_err(full)?;
    }
    Ok(Some(parser.record))
}

/// The state of reading one game.
struct Parser<'r, 'a> {
    reader: &'r mut Reader,
    text: &'a str,
    record: Record,
    /// The last node read on this branch.
    node: NodeId,
    /// Whose turn it is after that node.
    turn: Colour,
    /// A set-up that names no side to move, until the first move after it shows which is meant.
    open_setup: Option<NodeId>,
    /// A result in words that we do not understand, which is kept as it is.
    odd_result: Option<String>,
    is_on_main_line: bool,
}

impl<'r, 'a> Parser<'r, 'a> {
    /// Looks ahead through the first node for the size and the rule, which points depend on.
    fn new(
        reader: &'r mut Reader,
        text: &'a str,
        game: &'a str,
    ) -> Result<Parser<'r, 'a>, ReadError> {
        let mut size = None;
        let mut wording = None;
        let mut tokens = Tokens::new(game);
        while matches!(tokens.next(), Ok((Token::Open, _))) {}
        while let Ok((Token::Value(name, value), at)) = tokens.next() {
            match &*name {
                "SZ" => {
                    let stated = parse_size(value)
                        .ok_or_else(|| format!("{:?} is not a board size", excerpt(value)));
                    let stated =
                        stated.and_then(|(width, height)| reader.stated_size(width, height));
                    size = Some(
                        stated.map_err(|reason| reader.broken(Location::of(at, text), reason))?,
                    );
                }
                "RU" => wording = Some(value),
                _ => {}
            }
        }
        let size = size.unwrap_or_else(|| reader.unstated_size(USUAL_SIZE));
        let named = wording.and_then(rule_named);
        let given = reader.given_rule().filter(|_| named.is_none());
        // Plain "gomoku" does not say whether six win, so it yields to the caller's rule.
        let gomoku =
            wording.filter(|wording| given.is_none() && wording.to_lowercase().contains("gomoku"));
        let mut record = reader.start(size, named.or(gomoku.map(|_| Rule::Freestyle)))?;
        if let Some(wording) =
            wording.filter(|wording| given.is_none() && wording.parse::<Rule>().is_err())
        {
            record.keep_property(NodeId::ROOT, "RU", wording).map_err(full)?;
        }
        Ok(Parser {
            reader,
            text,
            record,
            node: NodeId::ROOT,
            turn: Colour::Black,
            open_setup: Some(NodeId::ROOT),
            odd_result: None,
            is_on_main_line: true,
        })
    }

    /// Reads to the game's closing bracket.
    fn parse(&mut self, mut tokens: Tokens<'a>) -> Result<(), ReadError> {
        let mut branches = Vec::new();
        let mut nodes = 0usize;
        let mut previous = Token::Open;
        loop {
            let (token, at) = tokens.next().map_err(|malformed| self.broken(malformed))?;
            match (&token, &previous) {
                (Token::Open, _) => branches.push((self.node, self.turn)),
                (Token::Close, _) => {
                    (self.node, self.turn) = branches.pop().unwrap_or((self.node, self.turn));
                    self.open_setup = None;
                    self.is_on_main_line = false;
                    if branches.is_empty() {
                        return Ok(());
                    }
                }
                (Token::Node, Token::Close) => {
                    return Err(self.broken(("a node follows a variation's )", at)));
                }
                (Token::Node, _) => {
                    nodes += 1;
                    if nodes > 1 {
                        self.add_node()?;
                    }
                }
                (Token::Value(..), Token::Open | Token::Close) => {
                    return Err(self.broken(("expected ; before this property", at)));
                }
                (Token::Value(name, value), _) => {
                    if nodes > 1 || !self.header(name, value, at)? {
                        self.property(name, value, at)?;
                    }
                }
            }
            if branches.len() > Record::MAX_NODES {
                return Err(ReadError::TooManyNodes);
            }
            previous = token;
        }
    }

    fn broken(&self, (reason, at): Malformed) -> ReadError {
        self.reader.broken(Location::of(at, self.text), reason)
    }

    fn bad_value(&self, value: &str, at: &str, what: impl std::fmt::Display) -> ReadError {
        self.reader
            .broken(Location::of(at, self.text), format!("{:?} is not {what}", excerpt(value)))
    }

    fn add_node(&mut self) -> Result<(), ReadError> {
        self.reader.spend(1)?;
        self.node = self.record.add_empty(self.node).map_err(full)?;
        Ok(())
    }

    /// Takes a property of the first node, if it is about the game as a whole.
    fn header(&mut self, name: &str, value: &str, at: &str) -> Result<bool, ReadError> {
        let info = self.record.info_mut();
        match name {
            "GM" | "FF" | "CA" | "SZ" | "RU" => {}
            "PB" => info.black = unescape(value),
            "PW" => info.white = unescape(value),
            "EV" => info.event = unescape(value),
            "DT" => info.date = unescape(value),
            "RE" => {
                info.result = parse_result(&unescape(value));
                self.odd_result = info.result.is_none().then(|| value.to_owned());
            }
            FOULS if value == REFUSED => self.record.refuse_fouls(),
            OPENING => {
                let opening =
                    value.parse().map_err(|_| self.bad_value(value, at, "an opening rule"))?;
                self.record.set_opening_rule(opening);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn property(&mut self, name: &str, value: &str, at: &str) -> Result<(), ReadError> {
        match name {
            "B" => self.play(Colour::Black, value, at),
            "W" => self.play(Colour::White, value, at),
            ACTION if value == NO_ACTION => self.add_node(),
            ACTION => {
                let on_board = |point| self.record.rules().contains(point);
                let action = value.parse().ok().filter(|&action: &Action| {
                    action.as_move().is_none() && action.point().is_none_or(on_board)
                });
                self.act(
                    action.ok_or_else(|| self.bad_value(value, at, "a decision on this board"))?,
                    None,
                )
            }
            "AB" => self.set_up(Some(Colour::Black), value, at),
            "AW" => self.set_up(Some(Colour::White), value, at),
            "AE" => self.set_up(None, value, at),
            "PL" => {
                self.turn = match value.trim() {
                    "B" | "b" | "1" => Colour::Black,
                    "W" | "w" | "2" => Colour::White,
                    _ => return Err(self.bad_value(value, at, "B or W")),
                };
                self.open_setup = None;
                self.reader.spend(Reader::NOTE)?;
                self.record.set_to_move(self.node, self.turn).map_err(full)
            }
            "SZ" if parse_size(value)
                .is_some_and(|(width, _)| width != self.record.rules().size().into()) =>
            {
                Err(self.broken(("the board size must be in the game's first node", at)))
            }
            _ => self.note(name, value),
        }
    }

    fn note(&mut self, name: &str, value: &str) -> Result<(), ReadError> {
        self.reader.spend(Reader::NOTE)?;
        let label =
            || value.split_once(':').and_then(|(point, text)| Some((self.point(point)?, text)));
        match (name, if name == "LB" { label() } else { None }) {
            ("C", _) => self.record.extend_comment(self.node, &unescape(value)),
            (_, Some((point, text))) => self.record.set_label(self.node, point, &unescape(text)),
            _ => self.record.keep_property(self.node, name, value),
        }
        .map_err(full)
    }

    fn point(&self, value: &str) -> Option<Point> {
        let &[column, row] = value.trim().as_bytes() else { return None };
        let index = |letter: u8| letter.to_ascii_lowercase().checked_sub(b'a').map(u32::from);
        from_top(index(column)?, index(row)?, self.record.rules().size())
    }

    fn no_point(&self, value: &str, at: &str) -> ReadError {
        self.bad_value(
            value,
            at,
            format!("a point of the {0}×{0} board", self.record.rules().size()),
        )
    }

    fn play(&mut self, colour: Colour, value: &str, at: &str) -> Result<(), ReadError> {
        if value.trim().eq_ignore_ascii_case("resign") {
            return self.resign(colour);
        }
        let is_pass =
            || ["", "tt", "pass"].iter().any(|pass| value.trim().eq_ignore_ascii_case(pass));
        let mv = self.point(value).map(Move::Place).or_else(|| is_pass().then_some(Move::Pass));
        let mv = mv.ok_or_else(|| self.no_point(value, at))?;
        if let Some(setup) = self.open_setup.take().filter(|_| colour != self.turn) {
            self.record.set_to_move(setup, colour).map_err(full)?;
        }
        self.turn = colour.opponent();
        self.act(mv.into(), Some(colour))
    }

    fn resign(&mut self, loser: Colour) -> Result<(), ReadError> {
        if self.is_on_main_line && self.odd_result.is_none() {
            let resignation = GameResult { winner: Some(loser.opponent()), detail: "R".into() };
            self.record.info_mut().result.get_or_insert(resignation);
        }
        self.act(Action::Resign(loser), None)
    }

    fn act(&mut self, action: Action, colour: Option<Colour>) -> Result<(), ReadError> {
        // A record's node does one thing and then sets up, and its root does nothing.
        if self.node == NodeId::ROOT
            || self.record.action(self.node).is_some()
            || self.record.sets_up(self.node)
        {
            self.add_node()?;
        }
        self.record.set_action(self.node, action, colour);
        Ok(())
    }

    /// Takes a point, or a rectangle given by two corners.
    fn set_up(&mut self, stone: Option<Colour>, value: &str, at: &str) -> Result<(), ReadError> {
        if value.trim().is_empty() {
            return Ok(());
        }
        let (a, b) = value.split_once(':').unwrap_or((value, value));
        let (a, b) = self.point(a).zip(self.point(b)).ok_or_else(|| self.no_point(value, at))?;
        for row in a.row().min(b.row())..=a.row().max(b.row()) {
            for column in a.column().min(b.column())..=a.column().max(b.column()) {
                self.reader.spend(Reader::NOTE)?;
                self.record.set_stone(self.node, Point::at(column, row), stone).map_err(full)?;
            }
        }
        self.open_setup =
            Some(self.node).filter(|&node| self.record.stated_to_move(node).is_none());
        Ok(())
    }
}

fn parse_size(value: &str) -> Option<(i64, i64)> {
    let (width, height) = value.split_once([':', 'x', 'X']).unwrap_or((value, value));
    width.trim().parse().ok().zip(height.trim().parse().ok())
}

fn parse_result(text: &str) -> Option<GameResult> {
    let is_draw = |text: &str| {
        ["draw", "jigo", "和棋"].iter().any(|word| text.trim().eq_ignore_ascii_case(word))
    };
    let (side, detail) = text.trim().split_once('+').unwrap_or((text.trim(), ""));
    let winner = match side.trim().to_lowercase().as_str() {
        "b" | "black" | "1-0" | "黑胜" if !is_draw(detail) => Some(Colour::Black),
        "w" | "white" | "0-1" | "白胜" if !is_draw(detail) => Some(Colour::White),
        "0" | "1/2-1/2" => None,
        _ if is_draw(side) || is_draw(detail) => None,
        _ => return None,
    };
    Some(GameResult { winner, detail: if winner.is_some() { detail } else { "" }.to_owned() })
}
