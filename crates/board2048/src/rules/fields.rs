//! The `name=value` words that rules and replays are written in.

use std::fmt::Display;
use std::iter::Peekable;
use std::str::{FromStr, SplitWhitespace};

use crate::support::text::excerpt;

/// Why a `name=value` field of [`Rules`](crate::Rules) or a [`Replay`](crate::Replay) cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FieldError(String);

impl FieldError {
    pub(crate) fn invalid(name: &str, cause: impl Display) -> Self {
        Self(format!("in `{name}=`: {cause}"))
    }
}

/// Reads fields in a fixed order.
pub(crate) struct Fields<'a>(Peekable<SplitWhitespace<'a>>);

impl<'a> Fields<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self(text.split_whitespace().peekable())
    }

    /// The value of the next field, if it is called `name`.
    pub(crate) fn optional(&mut self, name: &str) -> Option<&'a str> {
        let value = self.0.peek()?.strip_prefix(name)?.strip_prefix('=')?;
        self.0.next();
        Some(value)
    }

    pub(crate) fn required(&mut self, name: &str) -> Result<&'a str, FieldError> {
        self.optional(name).ok_or_else(|| {
            FieldError(match self.0.peek() {
                Some(word) => format!("expected `{name}=`, found {:?}", excerpt(word)),
                None => format!("the text ends before `{name}=`"),
            })
        })
    }

    pub(crate) fn parse<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<T, FieldError> {
        self.required(name)?.parse().map_err(|cause| FieldError::invalid(name, cause))
    }

    pub(crate) fn end(mut self) -> Result<(), FieldError> {
        self.0.next().map_or(Ok(()), |word| {
            Err(FieldError(format!("unexpected {:?} after the last field", excerpt(word))))
        })
    }
}
