//! Versioned saves. One that cannot be read is set aside, and one that another window has changed
//! is merged; neither is written over.

use std::collections::{HashMap, HashSet};
use std::io;

use anyhow::{Context, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::platform::{Host, check_size};

/// The limit on a save that holds neither a record nor a 2048 game, in bytes.
pub const SMALL_LIMIT: u64 = 8 << 20;

/// A JSON object with a name of its own.
pub trait Saved: Serialize + DeserializeOwned {
    const NAME: &str;
    /// The format that is written. Every earlier one must still be read, by the same type.
    const VERSION: u32 = 1;
    /// The most bytes that are read or written.
    const LIMIT: u64 = SMALL_LIMIT;

    /// Takes in what another window did to turn `base` into `theirs`. Returns false if that cannot
    /// be done, and `theirs` must stay.
    fn merge(&mut self, base: Option<Self>, theirs: Self) -> bool;
}

/// Something that the user should be told about a save.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    SetAside {
        cause: String,
        kept: String,
    },
    /// It could be neither read nor moved, so it is not saved during this run.
    Locked {
        cause: String,
    },
    Unwritten {
        cause: String,
    },
    /// The browser has no room for it.
    Full,
    /// It holds another window's work, which cannot be merged with ours.
    Taken,
}

#[derive(Default)]
pub struct Store {
    /// What each save held when it was last read or written.
    known: HashMap<&'static str, String>,
    locked: HashSet<&'static str>,
    /// Why each save failed, if its last attempt did.
    failing: HashMap<&'static str, Trouble>,
    pub troubles: Vec<(&'static str, Trouble)>,
}

fn decode<T: Saved>(bytes: &[u8]) -> anyhow::Result<T> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a version")]
    struct Header {
        version: u32,
    }

    check_size(bytes.len() as u64, T::LIMIT)?;
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Header { version } = serde_json::from_slice(bytes)?;
    ensure!(
        (1..=T::VERSION).contains(&version),
        "it has format {version}, and this version reads up to format {}",
        T::VERSION
    );
    Ok(serde_json::from_slice(bytes)?)
}

fn encode<T: Saved>(content: &T) -> io::Result<String> {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u32,
        #[serde(flatten)]
        content: T,
    }

    Ok(serde_json::to_string_pretty(&Versioned { version: T::VERSION, content })? + "\n")
}

/// A save and the text that we would write for it, unless there is none or it is still `known`.
fn read<T: Saved>(host: &dyn Host, known: Option<&String>) -> anyhow::Result<Option<(T, String)>> {
    let bytes = host.load(T::NAME).context("cannot read it")?;
    let Some(bytes) = bytes.filter(|bytes| known.is_none_or(|known| known.as_bytes() != bytes))
    else {
        return Ok(None);
    };
    let saved = decode(&bytes)?;
    let text = encode(&saved)?;
    Ok((known != Some(&text)).then_some((saved, text)))
}

impl Store {
    /// Reads a save and has `check` make something of it. `None` if there is none, or either fails.
    pub fn load<T: Saved, U>(
        &mut self,
        host: &mut dyn Host,
        check: impl FnOnce(T) -> anyhow::Result<U>,
    ) -> Option<U> {
        let found = read::<T>(host, None).transpose()?;
        match found.and_then(|(saved, text)| Ok((check(saved)?, text))) {
            Ok((value, text)) => {
                self.known.insert(T::NAME, text);
                Some(value)
            }
            Err(error) => {
                self.set_aside(host, T::NAME, &error);
                None
            }
        }
    }

    /// Takes in what another window has saved since, and writes nothing. What cannot be read is left
    /// for the next save to deal with.
    pub fn refresh<T: Saved>(&mut self, host: &dyn Host, content: &mut T) {
        if let Ok(Some(theirs)) = read::<T>(host, self.known.get(T::NAME)) {
            self.take_in(content, theirs);
        }
    }

    /// Returns false if their save cannot be merged with ours.
    fn take_in<T: Saved>(&mut self, content: &mut T, (theirs, their_text): (T, String)) -> bool {
        let base = self.known.get(T::NAME).and_then(|known| decode(known.as_bytes()).ok());
        let is_merged = content.merge(base, theirs);
        if is_merged {
            // Even if a write then fails, their changes must not be taken in twice.
            self.known.insert(T::NAME, their_text);
        }
        is_merged
    }

    /// Moves an unusable save out of the way, or else stops writing to it. Says if it was moved.
    fn set_aside(&mut self, host: &mut dyn Host, name: &'static str, why: &anyhow::Error) -> bool {
        let cause = format!("{why:#}");
        let trouble = match host.set_aside(name) {
            Ok(kept) => Trouble::SetAside { cause, kept },
            Err(_) => {
                self.locked.insert(name);
                Trouble::Locked { cause }
            }
        };
        self.troubles.push((name, trouble));
        !self.locked.contains(name)
    }

    /// Writes a save if it has changed, and says whether it is now safe. A run of failures with one
    /// cause is reported once.
    pub fn save<T: Saved>(&mut self, host: &mut dyn Host, content: &mut T) -> bool {
        if self.locked.contains(T::NAME) {
            return false;
        }
        let trouble = match self.write(host, content) {
            Ok(true) => {
                self.failing.remove(T::NAME);
                return true;
            }
            Ok(false) if self.locked.contains(T::NAME) => return false,
            Ok(false) => Trouble::Taken,
            Err(error) if error.kind() == io::ErrorKind::QuotaExceeded => Trouble::Full,
            Err(error) => Trouble::Unwritten { cause: error.to_string() },
        };
        if self.failing.values().all(|reported| *reported != trouble) {
            self.troubles.push((T::NAME, trouble.clone()));
        }
        self.failing.insert(T::NAME, trouble);
        false
    }

    /// Returns false if what is there now had to stay.
    fn write<T: Saved>(&mut self, host: &mut dyn Host, content: &mut T) -> io::Result<bool> {
        let (mut text, known) = (encode(content)?, self.known.get(T::NAME));
        if known == Some(&text) {
            return Ok(true);
        }
        let _lock = host.lock()?;
        match read::<T>(host, known) {
            Ok(None) => {}
            Ok(Some(theirs)) => {
                if !self.take_in(content, theirs) {
                    return Ok(false);
                }
                text = encode(content)?;
            }
            Err(error) if self.set_aside(host, T::NAME, &error) => {}
            Err(_) => return Ok(false),
        }
        check_size(text.len() as u64, T::LIMIT)?;
        host.store(T::NAME, &text)?;
        self.known.insert(T::NAME, text);
        Ok(true)
    }
}

/// Does to `ours` what another window did to turn `base` into `theirs`: drops what it dropped, and
/// puts what it added in front. Returns whether that added anything.
pub fn merge_lists<T: PartialEq>(ours: &mut Vec<T>, base: &[T], mut theirs: Vec<T>) -> bool {
    ours.retain(|item| theirs.contains(item) || !base.contains(item));
    theirs.retain(|item| !base.contains(item) && !ours.contains(item));
    let added = !theirs.is_empty();
    ours.splice(..0, theirs);
    added
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merged_lists_have_what_either_side_added_and_nothing_that_either_dropped() {
        let mut ours = vec![5, 6, 1, 2];
        assert!(merge_lists(&mut ours, &[1, 2, 3], vec![4, 6, 2, 3]));
        assert_eq!(ours, [4, 5, 6, 2]);
    }
}
