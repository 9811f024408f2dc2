//! Why the engine gives no answer.

use crate::OpeningStep;

/// Why the engine cannot think about a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ThinkError {
    /// The game has an outcome already.
    #[error("the game is over")]
    GameOver,
    /// The limits exclude every empty point.
    #[error("every empty point is excluded")]
    AllExcluded,
    /// [`Engine::think`](crate::Engine::think) has no clock, so only a node or depth limit can end it.
    #[error("these limits need a clock: use `think_with` or `start`, or limit nodes or depth only")]
    NeedsClock,
    /// The call blocks, and nothing would end it.
    #[error("the search has no limit; set one, or use `start` and stop it yourself")]
    Endless,
    /// The opening rule asks for something other than a stone, so the game would refuse any move.
    #[error(
        "the opening rule asks the player to {0}, not to move: use `decide` or `start_decision`"
    )]
    NeedsDecision(OpeningStep),
}
