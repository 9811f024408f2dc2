//! Lines of text from another program, which may send anything.

use std::io::{BufRead, Read};

/// The longest line, in bytes. A whole 26×26 board fits on one.
pub const MAX_LINE: usize = 8192;

/// A line was longer than [`MAX_LINE`], and is skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a line may hold at most {MAX_LINE} bytes")]
pub struct TooLong;

/// Reads lines in bounded memory, replacing bytes that are not UTF-8. A read error ends the input.
#[derive(Debug)]
pub struct Lines<R> {
    reader: R,
    /// A line is refused as soon as it is too long, so its end may be still to come.
    skipping: bool,
}

impl<R: BufRead> Lines<R> {
    /// The lines of `reader`, each with its line ending.
    pub fn new(reader: R) -> Self {
        Self { reader, skipping: false }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, TooLong>;

    fn next(&mut self) -> Option<Self::Item> {
        if std::mem::take(&mut self.skipping) {
            self.reader.skip_until(b'\n').ok()?;
        }
        let mut line = Vec::new();
        let length =
            self.reader.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line).ok()?;
        if length > MAX_LINE && !line.ends_with(b"\n") {
            self.skipping = true;
            return Some(Err(TooLong));
        }
        (length > 0).then(|| Ok(String::from_utf8_lossy(&line).into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_with_no_end_is_refused_without_waiting_for_one() {
        let endless = std::io::BufReader::new(std::io::repeat(0));
        assert_eq!(Lines::new(endless).next(), Some(Err(TooLong)));
    }

    #[test]
    fn a_long_or_garbled_line_does_not_disturb_the_next() {
        let longest = "x".repeat(MAX_LINE) + "\n";
        let input = [longest.as_bytes(), b"x", longest.as_bytes(), b"\xff\r\nEND"].concat();
        let lines: Vec<_> = Lines::new(&input[..]).collect();
        assert_eq!(lines, [Ok(longest), Err(TooLong), Ok("\u{fffd}\r\n".into()), Ok("END".into())]);
    }
}
