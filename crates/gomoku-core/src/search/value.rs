//! The units of the search.

/// What a position is worth to the side to move: an evaluation, or a forced end counted from the
/// root.
pub(crate) type Value = i32;

/// How far a search still has to go, in fractions of a ply.
pub(crate) type Depth = i32;

/// The depth of one whole move.
pub(crate) const PLY: Depth = 16;

/// No line is searched farther from the root than this.
pub(crate) const MAX_PLY: usize = 180;

pub(crate) const DRAW: Value = 0;
/// A five made at the root would be worth this, and each ply takes one off.
pub(crate) const FIVE: Value = 30_000;
/// From here up, a value is a forced win.
pub(crate) const WON: Value = FIVE - 1000;
pub(crate) const INFINITE: Value = FIVE + 1;
/// The bound on an evaluation.
pub(crate) const MAX_EVALUATION: Value = 5000;

/// The value of a five that is made in `plies`, by the side to move at `ply`.
pub(crate) fn win_in(plies: u8, ply: usize) -> Value {
    FIVE - ply as Value - Value::from(plies)
}

/// The same for a five of the opponent's.
pub(crate) fn loss_in(plies: u8, ply: usize) -> Value {
    -win_in(plies, ply)
}

/// Whether `value` is a forced win or loss.
pub(crate) fn is_decided(value: Value) -> bool {
    value.abs() >= WON
}

/// `value`, counted from a position `plies` later.
pub(crate) fn seen_from(value: Value, plies: i32) -> Value {
    if is_decided(value) { value + value.signum() * plies } else { value }
}
