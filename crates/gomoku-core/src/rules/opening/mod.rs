//! Opening rules, which even out Black's advantage, and the 26 named openings.

mod named;
mod offers;
mod player;
mod progress;
mod rule;
mod script;
mod step;

pub use named::NamedOpening;
#[cfg(feature = "engine")]
pub(crate) use offers::is_same_offer;
pub use player::Player;
pub use progress::OpeningError;
pub(crate) use progress::Progress;
pub use rule::{OpeningRule, ParseOpeningRuleError};
pub use step::{OpeningStep, Zone};
