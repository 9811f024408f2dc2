//! Links: a route, and options or a game, in the query of an address.

use anyhow::{Context, ensure};
use clap::Parser;
use gomoku_core::{
    Action, Colour, Game, Move, Point, Rules, format_moves, parse_actions, parse_moves,
};

use super::options::Options;
use crate::common::Route;

/// In bytes. A game that fills the largest board takes less than a quarter of this.
const LONGEST: usize = 16 << 10;
/// The command line's options that a link may have.
const OPTIONS: [&str; 6] = ["seed", "size", "preset", "rule", "level", "opening"];

pub struct Link {
    pub route: Route,
    /// Links gather parameters of other people's, so those that mean nothing here are ignored.
    parameters: Vec<(String, String)>,
    is_too_long: bool,
}

impl Link {
    /// The link that `text` is, whether an address or a command that has one. A query that names no
    /// screen makes it somebody else's.
    pub fn find(text: &str) -> Option<Self> {
        let text = Some(text.trim()).filter(|text| !text.contains('\n'))?;
        let (before, query) = text[..text.floor_char_boundary(LONGEST)].split_once('?')?;
        // A question mark in a record's comment starts no link.
        let is_address = !before.contains(['(', '[', '{']);
        let query = query.split(['#', '"', '\'']).next()?;
        let parameters: Vec<_> = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        let is_named =
            |route: &Route| parameters.iter().any(|(name, _)| *name == route.to_string());
        let route = Route::ALL.into_iter().find(is_named).filter(|_| is_address)?;
        Some(Self { route, parameters, is_too_long: text.len() > LONGEST })
    }

    /// Refuses a link of which only the start has been read.
    pub fn check_length(&self) -> anyhow::Result<()> {
        ensure!(!self.is_too_long, "it is longer than {} KB", LONGEST >> 10);
        Ok(())
    }

    /// A link to the page at `address`, or else a command, that opens `game` after `at` actions.
    pub fn write(address: Option<String>, route: Route, game: &Game, at: usize) -> String {
        let rules = game.rules();
        let mut query = format!("{route}&rule={}&size={}", rules.rule(), rules.size());
        let stones = |colour| {
            format_moves(game.setup().iter().filter(|stone| stone.1 == colour).map(|stone| stone.0))
        };
        let actions: Vec<_> = game.actions().iter().map(Action::to_string).collect();
        for (name, value) in [
            ("opening", game.opening_rule().map(|opening| opening.to_string())),
            ("black", Some(stones(Colour::Black))),
            ("white", Some(stones(Colour::White))),
            ("first", (game.first_to_move() == Colour::White).then(|| "white".to_owned())),
            ("moves", Some(actions.join(","))),
            ("at", (at < actions.len()).then(|| at.to_string())),
        ] {
            query.extend(
                value.filter(|value| !value.is_empty()).map(|value| format!("&{name}={value}")),
            );
        }
        address.map_or_else(|| format!("play \"?{query}\""), |address| format!("{address}?{query}"))
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(given, _)| given == name).map(|(_, value)| value.as_str())
    }

    fn parse<T: std::str::FromStr<Err: std::error::Error + Send + Sync + 'static>>(
        &self,
        name: &'static str,
    ) -> anyhow::Result<Option<T>> {
        self.get(name).map(str::parse).transpose().context(name)
    }

    /// The command line that a link to either game stands for.
    pub fn options(&self) -> anyhow::Result<Options> {
        // An error quotes the value, which must not break its line.
        let argument = |name| Some(format!("--{name}={}", self.get(name)?.escape_debug()));
        let given = OPTIONS.into_iter().filter_map(argument);
        Options::try_parse_from(
            ["play".to_owned(), self.route.to_string()].into_iter().chain(given),
        )
        .map_err(|error| {
            let said = error.to_string();
            anyhow::anyhow!(
                said.lines()
                    .next()
                    .unwrap_or_default()
                    .trim_start_matches("error: ")
                    .replace("--", "")
            )
        })
    }

    /// The game that it holds, if any, and how many of its actions lead to the position meant.
    pub fn game(&self) -> anyhow::Result<Option<(Game, usize)>> {
        if ["moves", "black", "white", "first", "rule", "size", "opening"]
            .iter()
            .all(|name| self.get(name).is_none())
        {
            return Ok(None);
        }
        let usual = Rules::renju();
        let rules = Rules::new(
            self.parse("rule")?.unwrap_or(usual.rule()),
            self.parse("size")?.unwrap_or(usual.size()),
        )?;
        let mut stones = self.stones("black", Colour::Black)?;
        stones.extend(self.stones("white", Colour::White)?);
        let first = self.parse("first")?.unwrap_or(Colour::Black);
        let mut game = match self.parse("opening")? {
            Some(opening) => {
                ensure!(
                    stones.is_empty() && first == Colour::Black,
                    "an opening rule starts from the empty board"
                );
                Game::with_opening(rules, opening)?
            }
            None => Game::from_setup(rules, stones, first)?,
        };
        let actions = parse_actions(self.get("moves").unwrap_or_default()).context("moves")?;
        for (number, action) in (1..).zip(actions) {
            game.act(action).with_context(|| format!("move {number}"))?;
        }
        let count = game.actions().len();
        let at = self.parse("at")?.unwrap_or(count);
        ensure!(at <= count, "at: the game ends at move {count}");
        Ok(Some((game, at)))
    }

    fn stones(&self, name: &'static str, colour: Colour) -> anyhow::Result<Vec<(Point, Colour)>> {
        let moves = parse_moves(self.get(name).unwrap_or_default()).context(name)?;
        let stone = |step: Move| Some((step.point()?, colour));
        let stones = moves.into_iter().map(stone).collect::<Option<_>>();
        stones.context("a pass is not a stone").context(name)
    }
}
