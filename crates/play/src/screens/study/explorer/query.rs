//! Which games are wanted, as the user has put it.

use gomoku_core::{Colour, Date, Filter, ParseDateError, Rule};

use crate::screens::study::command::Term;

#[derive(Clone, Default, PartialEq)]
pub struct Query {
    /// By [`Term`]. An empty one lets every game through.
    texts: [String; 6],
    pub winner: Option<Option<Colour>>,
    pub rule: Option<Rule>,
}

impl Query {
    pub fn text(&self, term: Term) -> &str {
        &self.texts[term as usize]
    }

    pub fn set(&mut self, term: Term, text: &str) -> Result<(), ParseDateError> {
        self.texts[term as usize] = match (term, text.trim()) {
            (Term::Since | Term::Until, date) if !date.is_empty() => {
                date.parse::<Date>()?.to_string()
            }
            (_, text) => text.to_owned(),
        };
        Ok(())
    }

    /// How many conditions it has.
    pub fn count(&self) -> usize {
        let texts = self.texts.iter().filter(|text| !text.is_empty()).count();
        texts + usize::from(self.winner.is_some()) + usize::from(self.rule.is_some())
    }

    pub fn filter(&self) -> Filter {
        let given = |term| Some(self.text(term)).filter(|text| !text.is_empty()).into_iter();
        let date = |term| given(term).flat_map(str::parse::<Date>);
        let mut filter = given(Term::Player).fold(Filter::default(), Filter::with_player);
        for (term, colour) in [(Term::Black, Colour::Black), (Term::White, Colour::White)] {
            filter = given(term).fold(filter, |filter, name| filter.with_player_as(name, colour));
        }
        filter = given(Term::Event).fold(filter, Filter::with_event);
        filter = date(Term::Since).fold(filter, Filter::with_date_from);
        filter = date(Term::Until).fold(filter, Filter::with_date_until);
        filter = self.winner.into_iter().fold(filter, Filter::with_winner);
        self.rule.into_iter().fold(filter, Filter::with_rule)
    }
}
