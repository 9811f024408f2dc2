//! Lists of actions as players write them: `h8 h9 j10 swap`.

use crate::rules::action::{Action, ParseActionError};
use crate::rules::move_list::{ParseMovesError, parse_moves};

/// A list of actions holds something else.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseActionsError {
    /// The list has no decision in it, and is no move list either.
    #[error(transparent)]
    Moves(#[from] ParseMovesError),
    /// The list has a decision, and a word that is no action.
    #[error(transparent)]
    Action(#[from] ParseActionError),
}

/// Reads a move list in any form that [`parse_moves`] takes. A list with a decision in it, such as a
/// swap or a resignation, needs white space or a comma between its actions.
///
/// ```
/// use gomoku_core::{Action, Choice, parse_actions};
///
/// assert_eq!(parse_actions("1. H8 2. I9")?, parse_actions("h8i9")?);
/// assert_eq!(parse_actions("h8, h9, j10, swap")?[3], Action::Choose(Choice::Swap));
/// let error = parse_actions("h8 swap hh9").unwrap_err();
/// assert!(error.to_string().starts_with(r#""hh9" is not"#));
/// # Ok::<(), gomoku_core::ParseActionsError>(())
/// ```
///
/// # Errors
///
/// If a word is not an action.
pub fn parse_actions(text: &str) -> Result<Vec<Action>, ParseActionsError> {
    let is_separator = |character: char| character.is_whitespace() || character == ',';
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let is_decision =
        |word: &str| word.parse().is_ok_and(|action: Action| action.as_move().is_none());
    if words.clone().any(is_decision) {
        Ok(words.map(str::parse).collect::<Result<_, _>>()?)
    } else {
        Ok(parse_moves(text)?.into_iter().map(Action::from).collect())
    }
}
