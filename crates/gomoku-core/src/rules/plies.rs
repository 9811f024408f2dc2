//! Counting the length of a line as players do.

/// How many of `plies` are the moves of the side that plays first.
///
/// The library counts a line in plies, which are the moves of both sides. Players count only their
/// own, so a win in five plies is "a win in 3", and a loss in four is "a loss in 2".
///
/// ```
/// use gomoku_core::plies_to_moves;
///
/// assert_eq!([0, 1, 4, 5].map(plies_to_moves), [0, 1, 2, 3]);
/// ```
pub const fn plies_to_moves(plies: u32) -> u32 {
    plies.div_ceil(2)
}
