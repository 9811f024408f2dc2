//! Text encodings, and which one a file is in.

use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::support::excerpt::excerpt;

/// The bytes that a guess goes by.
const SAMPLE: usize = 1 << 15;
/// Fewer bytes beyond ASCII than this are too few for the detector to go by alone.
const FEW_BYTES: usize = 64;

/// A text encoding. It parses from any label that the web knows, such as `gbk`, `big5`, `shift_jis`,
/// `euc-kr`, `windows-1251` or `utf-16le`, and prints as its standard name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

/// The text is not the label of an [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a text encoding: expected one such as utf-8, gbk, big5, shift_jis or euc-kr")]
pub struct ParseEncodingError(String);

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(label: &str) -> Result<Encoding, ParseEncodingError> {
        let found = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        found.map(Encoding).ok_or_else(|| ParseEncodingError(excerpt(label)))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

/// Most records in a legacy encoding come from China, so that is the hint for a short text that
/// could hold a common Chinese character. A hint outweighs all other evidence, so no other text gets
/// one: it would turn "Müller" and all Korean into Chinese.
fn region_hint(sample: &[u8]) -> Option<&'static [u8]> {
    let is_short = sample.iter().filter(|byte| !byte.is_ascii()).count() < FEW_BYTES;
    let may_be_chinese = sample.windows(2).any(|pair| matches!(pair, [0xa1..=0xd7, 0xa1..=0xff]));
    (is_short && may_be_chinese).then_some(b"cn")
}

impl Encoding {
    pub(super) const UTF_8: Encoding = Encoding(encoding_rs::UTF_8);

    /// The encoding that `bytes` name: UTF-8 by being valid in it, or else the `declared` one if they
    /// are valid in that. Real files declare the wrong one in both directions.
    pub(super) fn named_by(bytes: &[u8], declared: Option<Encoding>) -> Option<Encoding> {
        let fits = |encoding: &Encoding| {
            encoding.0.decode_without_bom_handling_and_without_replacement(bytes).is_some()
        };
        [Encoding::UTF_8].into_iter().chain(declared).find(fits)
    }

    /// The likeliest encoding of bytes that name none.
    pub(super) fn guess(bytes: &[u8]) -> Encoding {
        let end = bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], false);
        Encoding(detector.guess(region_hint(&bytes[..end]), Utf8Detection::Deny))
    }

    /// The encoding that the head of an SGF or XML file declares, or that a CCGC file must have.
    pub(super) fn declared_in(head: &[u8]) -> Option<Encoding> {
        let head = &head[..head.len().min(SAMPLE)];
        if head.trim_ascii_start().starts_with(b"{") {
            return Some(Encoding(encoding_rs::GBK));
        }
        [&b"CA["[..], b"encoding=\"", b"encoding='"].into_iter().find_map(|key| {
            let start =
                head.windows(key.len()).position(|window| window.eq_ignore_ascii_case(key))?;
            let label = head[start + key.len()..].split(|byte| b"]\"'".contains(byte)).next()?;
            let encoding = encoding_rs::Encoding::for_label(label)?;
            encoding.is_ascii_compatible().then_some(Encoding(encoding))
        })
    }
}
