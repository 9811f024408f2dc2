//! Versioned saves. One that cannot be read is set aside, and never written over.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::platform::Host;

/// The format that is written. Every earlier one must still be read.
const VERSION: u32 = 1;

/// A JSON object with a name of its own.
pub trait Saved: Serialize + DeserializeOwned {
    const NAME: &str;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// Something that the user should be told.
#[derive(Debug)]
pub enum Trouble {
    SetAside {
        name: &'static str,
        cause: String,
        kept: String,
    },
    /// It could be neither read nor moved, so it is not saved during this run.
    Locked {
        name: &'static str,
        cause: String,
    },
    Unwritten {
        name: &'static str,
        cause: String,
    },
}

#[derive(Default)]
pub struct Store {
    /// What each save was last known to hold.
    written: HashMap<&'static str, String>,
    locked: HashSet<&'static str>,
    failing: bool,
    pub troubles: Vec<Trouble>,
}

fn decode<T: Saved>(bytes: &[u8]) -> anyhow::Result<T> {
    #[derive(Deserialize)]
    struct Anything {}

    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Versioned { version, content: Anything {} } = serde_json::from_slice(bytes)?;
    ensure!(version == VERSION, "it has format {version}, and this version reads format {VERSION}");
    Ok(serde_json::from_slice::<Versioned<T>>(bytes)?.content)
}

fn encode<T: Saved>(content: &T) -> anyhow::Result<String> {
    Ok(serde_json::to_string_pretty(&Versioned { version: VERSION, content })? + "\n")
}

impl Store {
    /// Reads a save and has `check` make something of it. `None` if there is none, or either fails.
    pub fn load<T: Saved, U>(
        &mut self,
        host: &mut dyn Host,
        check: impl FnOnce(T) -> anyhow::Result<U>,
    ) -> Option<U> {
        let bytes = host.load(T::NAME).transpose()?.context("cannot read it");
        let loaded = bytes.and_then(|bytes| {
            let saved = decode::<T>(&bytes)?;
            Ok((encode(&saved)?, check(saved)?))
        });
        match loaded {
            Ok((text, value)) => {
                self.written.insert(T::NAME, text);
                Some(value)
            }
            Err(error) => {
                let (name, cause) = (T::NAME, format!("{error:#}"));
                self.troubles.push(match host.set_aside(name) {
                    Ok(kept) => Trouble::SetAside { name, cause, kept },
                    Err(_) => {
                        self.locked.insert(name);
                        Trouble::Locked { name, cause }
                    }
                });
                None
            }
        }
    }

    /// What another window has written to a save since this one read or wrote it.
    pub fn changed_elsewhere<T: Saved>(&self, host: &dyn Host) -> Option<T> {
        let (bytes, known) = (host.load(T::NAME).ok()??, self.written.get(T::NAME));
        if known.is_some_and(|known| known.as_bytes() == bytes) {
            return None;
        }
        decode(&bytes).ok().filter(|saved| encode(saved).ok().as_ref() != known)
    }

    /// Writes a save if it has changed, and says whether it is now safe. A run of failures is
    /// reported once.
    pub fn save<T: Saved>(&mut self, host: &mut dyn Host, content: &T) -> bool {
        if self.locked.contains(T::NAME) {
            return false;
        }
        let result = encode(content).and_then(|text| {
            if self.written.get(T::NAME) != Some(&text) {
                ensure!(text.len() as u64 <= crate::platform::FILE_LIMIT, "it is too large");
                host.store(T::NAME, &text)?;
                self.written.insert(T::NAME, text);
            }
            Ok(())
        });
        if let Err(error) = &result
            && !std::mem::replace(&mut self.failing, true)
        {
            self.troubles.push(Trouble::Unwritten { name: T::NAME, cause: error.to_string() });
        }
        result.is_ok()
    }
}

/// Stores a field as the text that its type prints and parses: `#[serde(with = "store::text")]`.
pub mod text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(
        value: &impl Display,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
