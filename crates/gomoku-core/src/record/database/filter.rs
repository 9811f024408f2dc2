//! Which games of a database are wanted.

use super::Date;
use crate::rules::opening::NamedOpening;
use crate::rules::point::Colour;
use crate::rules::rule::Rule;

/// Conditions that a game of a [`Database`](crate::Database) must all meet. The default has none.
///
/// A name matches if it contains the text, in any letter case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Filter {
    /// The texts are in lower case.
    pub(super) players: Vec<(Option<Colour>, String)>,
    pub(super) event: Option<String>,
    pub(super) from: Option<Date>,
    pub(super) until: Option<Date>,
    pub(super) rule: Option<Rule>,
    pub(super) opening: Option<NamedOpening>,
    pub(super) winner: Option<Option<Colour>>,
}

impl Filter {
    /// Games of this player, with either colour. Give two, for the games between them.
    pub fn with_player(mut self, name: &str) -> Filter {
        self.players.push((None, name.trim().to_lowercase()));
        self
    }

    /// Games of this player with this colour.
    pub fn with_player_as(mut self, name: &str, colour: Colour) -> Filter {
        self.players.push((Some(colour), name.trim().to_lowercase()));
        self
    }

    /// Games of this event.
    pub fn with_event(self, name: &str) -> Filter {
        Filter { event: Some(name.trim().to_lowercase()), ..self }
    }

    /// Games from the start of this year, month or day on. A game with no date is left out.
    pub fn with_date_from(self, date: Date) -> Filter {
        Filter { from: Some(date), ..self }
    }

    /// Games up to the end of this year, month or day. A game with no date is left out.
    pub fn with_date_until(self, date: Date) -> Filter {
        Filter { until: Some(date), ..self }
    }

    /// Games under this rule.
    pub fn with_rule(self, rule: Rule) -> Filter {
        Filter { rule: Some(rule), ..self }
    }

    /// Games that begin with this opening, in any orientation.
    pub fn with_opening(self, opening: NamedOpening) -> Filter {
        Filter { opening: Some(opening), ..self }
    }

    /// Games that this colour won or, with `None`, that were drawn.
    pub fn with_winner(self, winner: Option<Colour>) -> Filter {
        Filter { winner: Some(winner), ..self }
    }
}
