//! Which game is played, and on what board.

use std::fmt;
use std::str::FromStr;

use crate::rules::point::{Colour, MAX_SIZE, Point};
use crate::support::excerpt::excerpt;

/// What wins, and what is forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row win.
    Freestyle,
    /// Exactly five win; more are legal and win nothing.
    Standard,
    /// Black needs exactly five and has fouls; White wins with five or more.
    Renju,
    /// Exactly five win, unless enemy stones touch both ends (Gomocup's rule 9).
    Caro,
    /// As [`Rule::Caro`], and six or more win, blocked or not (Gomocup's rule 8).
    CaroOverline,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Rule] =
        &[Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];

    /// Whether some moves are forbidden to this colour.
    #[inline]
    pub fn has_fouls(self, colour: Colour) -> bool {
        self == Rule::Renju && colour == Colour::Black
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Rule::Freestyle => "freestyle",
            Rule::Standard => "standard",
            Rule::Renju => "renju",
            Rule::Caro => "caro",
            Rule::CaroOverline => "caro-overline",
        })
    }
}

/// The text is not a [`Rule`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a rule: expected freestyle, standard, renju, caro or caro-overline")]
pub struct ParseRuleError(String);

impl FromStr for Rule {
    type Err = ParseRuleError;

    fn from_str(text: &str) -> Result<Rule, ParseRuleError> {
        (Rule::ALL.iter().copied())
            .find(|rule| rule.to_string().eq_ignore_ascii_case(text))
            .ok_or_else(|| ParseRuleError(excerpt(text)))
    }
}

/// What happens when Black plays a forbidden point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum FoulPolicy {
    /// The stone is placed and White wins.
    #[default]
    Loses,
    /// The move is refused and Black chooses again.
    Refused,
}

/// A [`Rule`], a board size and a [`FoulPolicy`].
///
/// ```
/// use gomoku_core::{FoulPolicy, Rule, Rules};
///
/// let rules = Rules::new(Rule::Renju, 16)?.with_foul_policy(FoulPolicy::Refused);
/// assert_eq!(rules.size(), 16);
/// # Ok::<(), gomoku_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    rule: Rule,
    size: u8,
    foul_policy: FoulPolicy,
}

/// No board has this size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has from {min} to {max} lines, not {0}", min = Rules::MIN_SIZE, max = Rules::MAX_SIZE)]
pub struct SizeError(u8);

impl Rules {
    /// The side of the smallest board.
    pub const MIN_SIZE: u8 = 5;
    /// The side of the largest board.
    pub const MAX_SIZE: u8 = MAX_SIZE;

    /// The rule on a square board of this side. A foul loses.
    ///
    /// # Errors
    ///
    /// If the size is not from 5 to 26.
    pub const fn new(rule: Rule, size: u8) -> Result<Rules, SizeError> {
        if size < Rules::MIN_SIZE || size > Rules::MAX_SIZE {
            return Err(SizeError(size));
        }
        Ok(Rules { size, ..Rules::on_15(rule) })
    }

    const fn on_15(rule: Rule) -> Rules {
        Rules { rule, size: 15, foul_policy: FoulPolicy::Loses }
    }

    /// [`Rule::Freestyle`] on 15×15.
    pub const fn freestyle() -> Rules {
        Rules::on_15(Rule::Freestyle)
    }

    /// [`Rule::Standard`] on 15×15.
    pub const fn standard() -> Rules {
        Rules::on_15(Rule::Standard)
    }

    /// [`Rule::Renju`] on 15×15.
    pub const fn renju() -> Rules {
        Rules::on_15(Rule::Renju)
    }

    /// [`Rule::Caro`] on 15×15.
    pub const fn caro() -> Rules {
        Rules::on_15(Rule::Caro)
    }

    /// The same board under another rule.
    #[must_use]
    pub const fn with_rule(self, rule: Rule) -> Rules {
        Rules { rule, ..self }
    }

    /// The same rules, with a foul losing or being refused.
    #[must_use]
    pub const fn with_foul_policy(self, foul_policy: FoulPolicy) -> Rules {
        Rules { foul_policy, ..self }
    }

    /// What wins, and what is forbidden.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// The side of the board.
    pub const fn size(self) -> u8 {
        self.size
    }

    /// Whether the point is on the board.
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.size && point.row() < self.size
    }

    /// Whether a foul loses or is refused.
    pub const fn foul_policy(self) -> FoulPolicy {
        self.foul_policy
    }
}
