//! Turning bytes into text, whatever they were saved as and whatever they claim to be.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

/// How much text is enough to judge its encoding by.
const SAMPLE: usize = 1 << 15;

/// The text of a file, with `\n` for every line end. It never fails: at worst, text is garbled.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let text = encoding.decode_without_bom_handling(&bytes[bom..]).0;
    if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    }
}

fn unmarked(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if is_utf8(bytes) => UTF_8,
        _ => {
            declared(bytes).filter(|encoding| fits(encoding, bytes)).unwrap_or_else(|| guess(bytes))
        }
    }
}

/// Whether the bytes are UTF-8, allowing for a few ruined characters among many good ones.
fn is_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut ruined) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        ruined += usize::from(!chunk.invalid().is_empty());
    }
    good >= 4 * ruined
}

fn fits(encoding: &'static Encoding, bytes: &[u8]) -> bool {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
}

/// The encoding that an SGF or XML file names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(SAMPLE)];
    [&b"CA["[..], b"encoding=\"", b"encoding='"].into_iter().find_map(|key| {
        let start = head.windows(key.len()).position(|window| window.eq_ignore_ascii_case(key))?
            + key.len();
        let label = head[start..].split(|byte| b"]\"'".contains(byte)).next()?;
        Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
    })
}

/// The likeliest encoding of bytes that name none.
pub(super) fn guess(bytes: &[u8]) -> &'static Encoding {
    if is_utf8(bytes) {
        return UTF_8;
    }
    let start = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(16);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE)];
    // A few characters are too few for the detector, and most records that have any are Chinese.
    if sample.iter().filter(|byte| !byte.is_ascii()).count() < 64
        && is_mostly_common_chinese(sample)
        && fits(GB18030, bytes)
    {
        return GB18030;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess(None, Utf8Detection::Deny)
}

/// Whether, read as GBK, half or more of the characters beyond ASCII are in GB2312's symbols and
/// first level, or all are in GB2312.
fn is_mostly_common_chinese(mut bytes: &[u8]) -> bool {
    let (mut all, mut known, mut common) = (0, 0, 0);
    while let [first, second, ..] = *bytes {
        all += usize::from(!first.is_ascii());
        known += usize::from(first >= 0xa1 && second >= 0xa1);
        common += usize::from(matches!(first, 0xa1..=0xd7) && second >= 0xa1);
        bytes = &bytes[if first.is_ascii() { 1 } else { 2 }..];
    }
    common > 0 && (2 * common >= all || known == all)
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '，')
}

/// Text that stays text in XML, in an element or an attribute.
pub(super) fn xml(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' | '<' | '>' | '"' | '\'' | '\n' | '\t' => {
                escaped += &format!("&#{};", u32::from(c))
            }
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// The words of a line as whole numbers, whatever parts them; `None` for a word that is no number.
pub(super) fn numbers(line: &str) -> impl Iterator<Item = Option<i64>> {
    line.split(is_separator).filter(|word| !word.is_empty()).map(|word| word.parse().ok())
}

/// The lines that are not blank, without the space around them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}
