//! What a filter asks of each game, kept small enough to go through in a moment.

use std::collections::BTreeMap;

use super::{Date, Filter};
use crate::record::tree::Record;
use crate::rules::game::Game;
use crate::rules::opening::NamedOpening;
use crate::rules::point::Colour;
use crate::rules::rule::Rule;

/// Names in lower case, each once. A name is known by its place.
#[derive(Clone, Default)]
struct Names {
    all: Vec<String>,
    places: BTreeMap<String, u32>,
}

impl Names {
    fn add(&mut self, name: &str) -> u32 {
        *self.places.entry(name.to_lowercase()).or_insert_with_key(|name| {
            self.all.push(name.clone());
            self.all.len() as u32 - 1
        })
    }

    /// For each name, whether it contains `text`.
    fn containing(&self, text: &str) -> Vec<bool> {
        self.all.iter().map(|name| name.contains(text)).collect()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Card {
    /// By colour.
    players: [u32; 2],
    event: u32,
    date: Option<Date>,
    rule: Rule,
    opening: Option<NamedOpening>,
    /// `None` if the result is not known, and `Some(None)` for a draw.
    pub(super) winner: Option<Option<Colour>>,
}

#[derive(Clone, Default)]
pub(super) struct Catalogue {
    players: Names,
    events: Names,
    pub(super) cards: Vec<Card>,
}

impl Catalogue {
    pub(super) fn add(&mut self, record: &Record) {
        let info = record.info();
        let first_moves = record.main_line().filter_map(|id| record.action(id)?.as_move()).take(3);
        let opening = Game::from_moves(record.rules(), first_moves)
            .ok()
            .and_then(|game| game.named_opening());
        let winner = info
            .result
            .as_ref()
            .map(|result| result.winner)
            .or_else(|| winner_on_the_board(record));
        self.cards.push(Card {
            players: [&info.black, &info.white].map(|name| self.players.add(name)),
            event: self.events.add(&info.event),
            date: info.date.parse().ok(),
            rule: record.rules().rule(),
            opening,
            winner,
        });
    }

    /// A test for the cards that pass `filter`.
    pub(super) fn test<'a>(&self, filter: &'a Filter) -> impl Fn(&Card) -> bool + use<'a> {
        let players: Vec<_> = filter
            .players
            .iter()
            .map(|(colour, text)| (*colour, self.players.containing(text)))
            .collect();
        let events = filter.event.as_ref().map(|text| self.events.containing(text));
        move |card| {
            let has_player = |(colour, matches): &(Option<Colour>, Vec<bool>)| {
                let [black, white] = card.players.map(|name| matches[name as usize]);
                black && *colour != Some(Colour::White) || white && *colour != Some(Colour::Black)
            };
            players.iter().all(has_player)
                && events.as_ref().is_none_or(|matches| matches[card.event as usize])
                && filter.from.is_none_or(|from| {
                    card.date.is_some_and(|date| date.last_day() >= from.first_day())
                })
                && filter.until.is_none_or(|until| {
                    card.date.is_some_and(|date| date.first_day() <= until.last_day())
                })
                && filter.rule.is_none_or(|rule| rule == card.rule)
                && (filter.opening.is_none() || filter.opening == card.opening)
                && (filter.winner.is_none() || filter.winner == card.winner)
        }
    }
}

/// The result of a game that states none, if its main line ends by the rules.
fn winner_on_the_board(record: &Record) -> Option<Option<Colour>> {
    let end = record.main_line().last()?;
    Some(record.game_at(end).ok()?.outcome()?.winner())
}
