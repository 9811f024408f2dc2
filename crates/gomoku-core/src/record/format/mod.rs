//! Reading and writing records in the formats that players exchange, and drawing them.
//!
//! A file's bytes are unpacked (`source`), decoded (`encoding`), recognised (`table`) and cut into
//! games (`chunks`). Each game then goes to its format's reader in `codecs`. `stream` drives that.

mod chunks;
mod codecs;
mod decoding;
mod diagram;
mod encoding;
mod error;
mod grid;
mod kind;
mod omission;
mod options;
mod reader;
mod reading;
mod source;
mod stream;
mod table;
mod text;
mod warning;
mod wording;
mod write;

pub use encoding::{Encoding, ParseEncodingError};
pub use error::{Location, ReadError};
pub use kind::{Format, ParseFormatError};
pub use omission::Omission;
pub use options::ReadOptions;
pub use reading::Reading;
pub use stream::Records;
pub use warning::{ReadWarning, SkippedGames};
pub use write::{WriteError, Written};
