//! A source as text, block by block.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use super::source::Source;
use super::{Encoding, Location};

const BLOCK_BYTES: usize = 64 << 10;

/// The text with `\n` for every line end. A file that was converted twice has `\r\r\n`.
pub(super) fn with_line_feeds(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    }
}

/// Gives a source's text in UTF-8 with `\n` for every line end, and knows where it has got to.
pub(super) struct Text<'a> {
    pub(super) source: Source<'a>,
    /// `None` once the source has ended.
    decoder: Option<encoding_rs::Decoder>,
    block: String,
    consumed: usize,
    /// The carriage returns that ended the last block, which a line feed may yet follow.
    held_back: String,
    line: usize,
    column: usize,
    /// Whether any bytes were no text in the encoding.
    pub(super) is_damaged: bool,
}

impl<'a> Text<'a> {
    pub(super) fn new(source: Source<'a>, encoding: Encoding) -> Text<'a> {
        Text {
            source,
            decoder: Some(encoding.0.new_decoder()),
            block: String::new(),
            consumed: 0,
            held_back: String::new(),
            line: 1,
            column: 1,
            is_damaged: false,
        }
    }

    /// Where the next byte is.
    pub(super) fn location(&self) -> Location {
        Location::Text { line: self.line, column: self.column }
    }

    fn decode_block(&mut self) -> io::Result<()> {
        let Some(decoder) = &mut self.decoder else { return Ok(()) };
        let bytes = self.source.head(BLOCK_BYTES)?;
        let is_last = bytes.len() < BLOCK_BYTES;
        let mut text = std::mem::take(&mut self.held_back);
        text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let (_, _, is_damaged) = decoder.decode_to_string(&bytes, &mut text, is_last);
        self.is_damaged |= is_damaged;
        if is_last {
            self.decoder = None;
        } else {
            let returns = text.bytes().rev().take(2).take_while(|&byte| byte == b'\r').count();
            self.held_back = text.split_off(text.len() - returns);
        }
        self.block = with_line_feeds(text.into()).into_owned();
        self.consumed = 0;
        Ok(())
    }
}

impl BufRead for Text<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed == self.block.len() && self.decoder.is_some() {
            self.decode_block()?;
        }
        Ok(&self.block.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, length: usize) {
        let mut passed = &self.block.as_bytes()[self.consumed..][..length];
        self.consumed += length;
        let lines = passed.iter().filter(|&&byte| byte == b'\n').count();
        if lines > 0 {
            self.line += lines;
            self.column = 1;
            passed = passed.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        }
        let starts_a_character = |byte: &&u8| !matches!(byte, 0x80..0xc0);
        self.column += passed.iter().filter(starts_a_character).count();
    }
}

impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
