//! The one form in which all long work is stepped.

use std::time::Duration;

/// Work that goes on only while the caller steps it: a [`Search`](crate::Search), a
/// [`Decision`](crate::Decision), a [`Solver`](crate::Solver), a [`Review`](crate::Review), a
/// [`PuzzleMaker`](crate::PuzzleMaker) or an [`Attempt`](crate::Attempt).
///
/// Each is `Send` and `Sync`, so it can also be moved to a thread or kept behind a lock. To stop
/// one, drop it.
///
/// ```
/// use gomoku_core::{Engine, Game, Limits, Rules, Solver, Stepper, WinBy, parse_moves};
/// use std::time::{Duration, Instant};
///
/// /// Gives up after ten seconds. A window would give up after a frame's share, and come back.
/// fn patiently<Work: Stepper>(mut work: Work) -> Option<Work::Output> {
///     let clock = Instant::now();
///     while clock.elapsed() < Duration::from_secs(10) {
///         if let Some(result) = work.advance(clock.elapsed()) {
///             return Some(result);
///         }
///     }
///     None
/// }
///
/// let game = Game::from_moves(Rules::standard(), parse_moves("h8 a1 i8 a3 j8 o15")?)?;
/// let report = patiently(Engine::new().start(&game, Limits::depth(4))?).ok_or("too slow")?;
/// let verdict = patiently(Solver::new(&game, WinBy::Fours)?).ok_or("too slow")?;
/// assert_eq!(report.score().win_in(), verdict.proof().map(|proof| proof.plies()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Stepper {
    /// What the work ends with.
    type Output;

    /// Takes one step, and gives the result once there is one, and from then on.
    ///
    /// A step visits a few hundred positions. That usually takes a fraction of a millisecond, but
    /// a step that builds or grows a table can take several. `elapsed` is the time since the work
    /// began, and only work with a time limit reads it.
    fn advance(&mut self, elapsed: Duration) -> Option<Self::Output>;
}
