//! Lines of text from another program, which may send anything.

use std::io::{BufRead, Read};

/// The longest line, in bytes. A whole 26×26 board fits on one.
pub const MAX_LINE: usize = 8192;

/// A line was longer than [`MAX_LINE`], and has been skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a line may hold at most {MAX_LINE} bytes")]
pub struct TooLong;

/// Reads lines in bounded memory, replacing bytes that are not UTF-8. A read error ends the input.
#[derive(Debug)]
pub struct Lines<R>(R);

impl<R: BufRead> Lines<R> {
    /// The lines of `reader`, each with its line ending.
    pub fn new(reader: R) -> Self {
        Self(reader)
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, TooLong>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = Vec::new();
        let length = self.0.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line).ok()?;
        if length > MAX_LINE && !line.ends_with(b"\n") {
            self.0.skip_until(b'\n').ok()?;
            return Some(Err(TooLong));
        }
        (length > 0).then(|| Ok(String::from_utf8_lossy(&line).into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_or_garbled_line_does_not_disturb_the_next() {
        let longest = "x".repeat(MAX_LINE) + "\n";
        let input = [longest.as_bytes(), b"x", longest.as_bytes(), b"\xff\r\nEND"].concat();
        let lines: Vec<_> = Lines::new(&input[..]).collect();
        assert_eq!(lines, [Ok(longest), Err(TooLong), Ok("\u{fffd}\r\n".into()), Ok("END".into())]);
    }
}
