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
    /// One after another, so that one search goes through them all.
    text: String,
    /// Where each ends in the text.
    ends: Vec<usize>,
    places: BTreeMap<String, u32>,
}

impl Names {
    fn add(&mut self, name: &str) -> u32 {
        *self.places.entry(name.to_lowercase()).or_insert_with_key(|name| {
            self.text.push_str(name);
            self.ends.push(self.text.len());
            self.ends.len() as u32 - 1
        })
    }

    /// For each name, whether it contains `part`.
    fn containing(&self, part: &str) -> Vec<bool> {
        let mut matches = vec![part.is_empty(); self.ends.len()];
        let finder = memchr::memmem::Finder::new(part);
        let mut from = 0;
        while let Some(offset) = finder.find(&self.text.as_bytes()[from..]) {
            let start = from + offset;
            let place = self.ends.partition_point(|&end| end <= start);
            let Some(&end) = self.ends.get(place) else { break };
            // A match that runs on into the next name is none, and nor is any later one here.
            matches[place] = start + part.len() <= end;
            from = end;
        }
        matches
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_finds_what_each_name_contains_by_itself() {
        let all = ["ab", "", "aab", "b", "ba", "bab", "黑a"];
        let mut names = Names::default();
        all.iter().for_each(|name| _ = names.add(name));
        for part in ["", "a", "b", "ab", "ba", "bb", "aba", "黑", "c"] {
            assert_eq!(names.containing(part), all.map(|name| name.contains(part)), "{part:?}");
        }
    }
}
