//! What the caller knows of a file.

use super::{Encoding, Format};
use crate::rules::rule::Rule;

/// What the caller knows that a file may not say. Where the file does say, the file counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(super) size: Option<u8>,
    pub(super) rule: Option<Rule>,
    pub(super) format: Option<Format>,
    pub(super) encoding: Option<Encoding>,
}

impl ReadOptions {
    /// The board's size, for a file that does not state it.
    #[must_use]
    pub fn with_size(self, size: impl Into<Option<u8>>) -> ReadOptions {
        ReadOptions { size: size.into(), ..self }
    }

    /// The rule, for a file that does not state it.
    #[must_use]
    pub fn with_rule(self, rule: impl Into<Option<Rule>>) -> ReadOptions {
        ReadOptions { rule: rule.into(), ..self }
    }

    /// Reads the file's text in this encoding, whatever the file says. Only a byte order mark counts
    /// for more.
    #[must_use]
    pub fn with_encoding(self, encoding: impl Into<Option<Encoding>>) -> ReadOptions {
        ReadOptions { encoding: encoding.into(), ..self }
    }

    /// Reads this format, and does not go by the content.
    #[must_use]
    pub fn with_format(self, format: impl Into<Option<Format>>) -> ReadOptions {
        ReadOptions { format: format.into(), ..self }
    }
}
