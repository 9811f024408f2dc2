//! What an engine can say.

use std::fmt;
use std::str::FromStr;

use gomoku_core::Action;

use super::coordinate::Coordinate;
use super::error::ParseError;
use super::text::{close_up_commas, one_line, split_word, words};

/// One line from an engine. It prints and parses as that line, without its end.
///
/// ```
/// use gomocup::Reply;
///
/// assert_eq!(" 7 , 8".parse(), Ok(Reply::Points(vec!["7,8".parse()?])));
/// assert!("best is 7,8".parse::<Reply>().is_err());
/// # Ok::<(), gomocup::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// `OK`.
    Ok,
    /// A move, or several stones of an opening.
    Points(Vec<Coordinate>),
    /// `SWAP` takes Black in Swap2.
    Swap,
    /// `ACTIONS` answers [`Command::Opening`](crate::Command::Opening).
    Actions(Vec<Action>),
    /// `SUGGEST` proposes a move, and waits for `PLAY`.
    Suggest(Coordinate),
    /// `FORBID` lists Black's fouls.
    Forbidden(Vec<Coordinate>),
    /// The whole answer to `ABOUT`, such as `name="Example", version="1.0"`.
    About(String),
    /// `MESSAGE` has text for the user.
    Message(String),
    /// `DEBUG` has text for the engine's author.
    Debug(String),
    /// `ERROR` says why a command failed.
    Error(String),
    /// `UNKNOWN` says that the engine does not have a command.
    Unknown(String),
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ok => f.write_str("OK"),
            Self::Points(points) => f.write_str(&words(points)),
            Self::Swap => f.write_str("SWAP"),
            Self::Actions(actions) => write!(f, "ACTIONS {}", words(actions)),
            Self::Suggest(at) => write!(f, "SUGGEST {at}"),
            Self::Forbidden(points) => {
                f.write_str("FORBID ")?;
                points.iter().try_for_each(|at| write!(f, "{:02}{:02}", at.x, at.y))?;
                f.write_str(".")
            }
            Self::About(text) => f.write_str(&one_line(text)),
            Self::Message(text) => write!(f, "MESSAGE {}", one_line(text)),
            Self::Debug(text) => write!(f, "DEBUG {}", one_line(text)),
            Self::Error(text) => write!(f, "ERROR {}", one_line(text)),
            Self::Unknown(text) => write!(f, "UNKNOWN {}", one_line(text)),
        }
    }
}

impl FromStr for Reply {
    type Err = ParseError;

    fn from_str(line: &str) -> Result<Self, ParseError> {
        let plain = one_line(line);
        read(plain.trim()).ok_or_else(|| ParseError::expected("a line of the protocol", line))
    }
}

fn read(line: &str) -> Option<Reply> {
    let (word, rest) = split_word(line);
    Some(match word.to_ascii_uppercase().as_str() {
        "OK" => Reply::Ok,
        "SWAP" if rest.is_empty() => Reply::Swap,
        "ACTIONS" => Reply::Actions(list(rest)?),
        "SUGGEST" => Reply::Suggest(rest.parse().ok()?),
        "FORBID" => Reply::Forbidden(forbidden(rest)?),
        "MESSAGE" => Reply::Message(rest.into()),
        "DEBUG" => Reply::Debug(rest.into()),
        "ERROR" => Reply::Error(rest.into()),
        "UNKNOWN" => Reply::Unknown(rest.into()),
        _ if line.contains("name=") => Reply::About(line.into()),
        _ => Reply::Points(list(&close_up_commas(line))?),
    })
}

/// One item or more, with spaces between them.
fn list<T: FromStr>(text: &str) -> Option<Vec<T>> {
    let items: Option<Vec<T>> = text.split_whitespace().map(|word| word.parse().ok()).collect();
    items.filter(|items| !items.is_empty())
}

/// Reads two digits of x and two of y for each point, and then a dot.
fn forbidden(text: &str) -> Option<Vec<Coordinate>> {
    let digits = text.strip_suffix('.')?.chars().map(|digit| digit.to_digit(10));
    let digits: Vec<u32> = digits.collect::<Option<_>>()?;
    let (points, []) = digits.as_chunks() else { return None };
    let number = |tens: u32, units: u32| (10 * tens + units).cast_signed();
    let point = |&[a, b, c, d]: &[u32; 4]| Coordinate { x: number(a, b), y: number(c, d) };
    Some(points.iter().map(point).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_reply_prints_as_it_is_read() {
        let all = "OK/7,7/7,8 -1,300/SWAP/ACTIONS keep a1 declare:3/SUGGEST 1,2/FORBID ./\
            FORBID 06081011./name=\"x\", version=\"1\"/MESSAGE 7,7/DEBUG a b/ERROR no/UNKNOWN what";
        for text in all.split('/') {
            assert_eq!(text.parse::<Reply>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn chatter_is_never_a_move() {
        for line in ["", "best is 7,7", "7,7,1", "7", "SWAP it", "ACTIONS", "FORBID 060."] {
            assert!(line.parse::<Reply>().is_err(), "{line}");
        }
    }
}
