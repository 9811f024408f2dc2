//! The opening rules by name. `script` has their steps.

use std::fmt;
use std::str::FromStr;

use crate::rules::rule::Rules;
use crate::support::excerpt::excerpt;

/// The side of the largest central square in any opening rule.
const WIDEST_ZONE: u8 = 9;

/// How the first stones are placed and the colours settled; see [`Game::with_opening`](crate::Game::with_opening).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum OpeningRule {
    /// Black starts in the centre and plays move 3 outside the central 5×5.
    Pro,
    /// As Pro, with move 3 outside the central 7×7.
    LongPro,
    /// The first player places three stones and the second picks a colour.
    Swap,
    /// As Swap, or the second player adds two stones and the first picks.
    Swap2,
    /// One of the 26 openings, a swap, and two fifth moves to pick from.
    Rif,
    /// As RIF, with the number of fifth moves declared along with the opening.
    Yamaguchi,
    /// As RIF, with one to eight fifth moves declared after move 4, and a second swap.
    Soosyrv8,
    /// A swap after each of five ever wider moves, or ten fifth moves in place of the last two.
    Taraguchi10,
}

impl OpeningRule {
    /// Every opening rule.
    pub const ALL: &[OpeningRule] = &[
        OpeningRule::Pro,
        OpeningRule::LongPro,
        OpeningRule::Swap,
        OpeningRule::Swap2,
        OpeningRule::Rif,
        OpeningRule::Yamaguchi,
        OpeningRule::Soosyrv8,
        OpeningRule::Taraguchi10,
    ];

    /// The side of the smallest board that has room for every step.
    pub const fn min_size(self) -> u8 {
        if self.has_zones() { WIDEST_ZONE } else { Rules::MIN_SIZE }
    }

    /// Whether some of its stones are confined to, or kept from, a square around the centre.
    pub(crate) const fn has_zones(self) -> bool {
        !matches!(self, OpeningRule::Swap | OpeningRule::Swap2)
    }
}

impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            OpeningRule::Pro => "pro",
            OpeningRule::LongPro => "long-pro",
            OpeningRule::Swap => "swap",
            OpeningRule::Swap2 => "swap2",
            OpeningRule::Rif => "rif",
            OpeningRule::Yamaguchi => "yamaguchi",
            OpeningRule::Soosyrv8 => "soosyrv-8",
            OpeningRule::Taraguchi10 => "taraguchi-10",
        })
    }
}

/// The text is not an [`OpeningRule`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not an opening rule: expected pro, long-pro, swap, swap2, rif, yamaguchi, soosyrv-8 or taraguchi-10"
)]
pub struct ParseOpeningRuleError(String);

impl FromStr for OpeningRule {
    type Err = ParseOpeningRuleError;

    fn from_str(text: &str) -> Result<OpeningRule, ParseOpeningRuleError> {
        let bare = |name: &str| name.replace(['-', ' ', '_'], "").to_ascii_lowercase();
        (OpeningRule::ALL.iter().copied())
            .find(|rule| bare(&rule.to_string()) == bare(text))
            .ok_or_else(|| ParseOpeningRuleError(excerpt(text)))
    }
}
