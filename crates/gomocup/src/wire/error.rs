//! Why a line means nothing.

use super::text::excerpt;

/// Text is not a [`Command`](crate::Command), a [`Reply`](crate::Reply) or a
/// [`Coordinate`](crate::Coordinate).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// This first word is no command of the protocol.
    #[error("unknown command {0}")]
    Unknown(String),
    /// The text is wrong in some other way, for this reason.
    #[error("{0}")]
    Malformed(String),
}

impl ParseError {
    pub(super) fn expected(what: &str, found: &str) -> Self {
        Self::Malformed(format!("expected {what}, not \"{}\"", excerpt(found)))
    }
}
