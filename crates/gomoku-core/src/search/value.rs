//! The units of the search.

/// What a position is worth to the side to move: an evaluation, or a forced end counted from the
/// root.
pub(crate) type Value = i32;

/// How far a search still has to go, in sixteenths of a move.
pub(crate) type Depth = i32;

pub(crate) const PLY: Depth = 16;

/// No line is searched farther from the root than this.
pub(crate) const MAX_PLY: usize = 180;

/// A five made at the root would be worth this; each ply takes one off.
pub(crate) const FIVE: Value = 30_000;
/// From here up, a value is a forced win.
pub(crate) const WON: Value = FIVE - 1000;
pub(crate) const INFINITE: Value = FIVE + 1;
/// The bound on an evaluation.
pub(crate) const MAX_EVALUATION: Value = 5000;

/// The value of a five that falls `plies` from the root.
pub(crate) fn win_at(plies: usize) -> Value {
    FIVE - plies as Value
}

pub(crate) fn is_decided(value: Value) -> bool {
    value.abs() >= WON
}

/// `value`, counted from a position `plies` later.
pub(crate) fn seen_from(value: Value, plies: i32) -> Value {
    if is_decided(value) { value + value.signum() * plies } else { value }
}
