//! Lines of text from another program, which may send anything.

use std::io::{BufRead, Bytes};

use super::error::ParseError;

/// The longest line, in bytes. A whole 26×26 board fits on one.
const MAX_LINE: usize = 8192;

/// Reads lines in bounded memory, replacing bytes that are not UTF-8. A read error ends the input.
///
/// A carriage return ends a line just as a line feed does, without waiting for what follows.
/// Empty lines are skipped, so the two together end one line.
#[derive(Debug)]
pub(crate) struct Lines<R> {
    bytes: Bytes<R>,
    /// A line is refused as soon as it is too long, so its end may be still to come.
    is_skipping: bool,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(reader: R) -> Self {
        Self { bytes: reader.bytes(), is_skipping: false }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = Vec::new();
        while let Some(Ok(byte)) = self.bytes.next() {
            match byte {
                b'\r' | b'\n' if line.is_empty() => self.is_skipping = false,
                b'\r' | b'\n' => break,
                _ if self.is_skipping => {}
                _ if line.len() < MAX_LINE => line.push(byte),
                _ => {
                    self.is_skipping = true;
                    let reason = format!("a line may hold at most {MAX_LINE} bytes");
                    return Some(Err(ParseError::Malformed(reason)));
                }
            }
        }
        (!line.is_empty()).then(|| Ok(String::from_utf8_lossy(&line).into()))
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufReader, Read, repeat};

    use super::*;

    #[test]
    fn a_line_with_no_end_is_refused_without_waiting_for_one() {
        assert!(matches!(Lines::new(BufReader::new(repeat(0))).next(), Some(Err(_))));
    }

    #[test]
    fn a_carriage_return_ends_a_line_without_waiting_for_more() {
        let input = BufReader::new(b"7,7\r".chain(repeat(b'x')));
        assert_eq!(Lines::new(input).next(), Some(Ok("7,7".into())));
    }

    #[test]
    fn a_long_or_garbled_line_does_not_disturb_the_next() {
        let longest = "x".repeat(MAX_LINE);
        let input = [format!("{longest}\r\n{longest}yz\n").as_bytes(), b"\xff\r\n\nEND"].concat();
        let lines: Vec<_> = Lines::new(&input[..]).map(Result::ok).collect();
        assert_eq!(lines, [Some(longest), None, Some("\u{fffd}".into()), Some("END".into())]);
    }
}
