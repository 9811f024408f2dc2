//! What makes no network.

/// The latest version of the format.
const VERSION: u32 = 3;
pub(super) const MAX_BYTES: usize = 1 << 29;

/// Why bytes are not a [`Network`](crate::Network).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// There are more than [`Network::MAX_BYTES`](crate::Network::MAX_BYTES).
    #[error("a weight file takes at most {MAX_BYTES} bytes, and this has {0}")]
    TooLong(usize),
    /// The file is something else.
    #[error("this is another kind of file: it does not begin with \"{}\"", .0.escape_ascii())]
    Foreign([u8; 8]),
    /// The file is in a format from after this version of the library.
    #[error("the file has format {0}, and this version reads formats up to {VERSION}")]
    Version(u32),
    /// The end of the file is missing.
    #[error("the file is cut short: it has {found} bytes of at least {expected}")]
    Truncated {
        /// The bytes given.
        found: usize,
        /// The bytes that the file should have, as far as can be told.
        expected: u64,
    },
    /// The contents are not as they were written.
    #[error("the file is damaged: {0}")]
    Damaged(&'static str),
}

/// Why some tuples do not make a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ShapeError(pub(crate) &'static str);
