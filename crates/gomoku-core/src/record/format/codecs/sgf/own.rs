//! The properties that carry what SGF has no place for.

/// Our own property for the actions that are not moves, as `Action` prints them. Each value is a
/// node of the record, and one value stands for a node with no action.
pub(super) const ACTION: &str = "ACT";
pub(super) const NO_ACTION: &str = "none";
/// Our own property for the opening rule.
pub(super) const OPENING: &str = "OPENING";
/// Our own property for rules that refuse a foul, and its one value.
pub(super) const FOULS: &str = "FOULS";
pub(super) const REFUSED: &str = "refused";
