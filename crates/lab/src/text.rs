//! The contents of text files.

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// UTF-8, or UTF-16 with a byte order mark, with every line end made `\n`. All that we read is
/// ASCII, so another encoding can damage only a comment or a label.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// A JSON object whose field `version` is as expected. Another version is named as such, whatever
/// its other fields are.
pub fn versioned_json<T: DeserializeOwned>(bytes: &[u8], expected: u32) -> Result<T> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a version")]
    struct Versioned {
        version: u32,
    }
    let text = decode(bytes);
    let Versioned { version } = serde_json::from_str(&text)?;
    ensure!(
        version == expected,
        "it has format version {version}, and this program reads version {expected}"
    );
    Ok(serde_json::from_str(&text)?)
}
