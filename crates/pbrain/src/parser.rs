//! Turns a manager's lines into commands.

use gomoku_core::Rules;

use crate::lines::TooLong;
use crate::protocol::{Command, Coordinate, Owner};

/// No list of points is longer than the largest board.
const MAX_ITEMS: usize = (Rules::MAX_SIZE as usize).pow(2);

/// A line that is no command. It displays as the engine's answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    /// The first word is not in the protocol.
    #[error("UNKNOWN command {0}")]
    Unknown(String),
    /// The rest is wrong.
    #[error("ERROR {0}")]
    Malformed(String),
}

/// A command, or the reason why there is none.
pub type Parsed = Result<Command, ParseError>;

/// Reads a command's items, once `DONE` has ended them.
type Finish = fn(&[String]) -> Parsed;

enum Line {
    Whole(Command),
    /// The start of a command that runs to `DONE`.
    List(Finish),
}

#[derive(Debug)]
struct List {
    finish: Finish,
    items: Vec<String>,
    /// Held back, so that the command gets one answer.
    error: Option<ParseError>,
}

/// Remembers a command of several lines until its `DONE`.
#[derive(Debug, Default)]
pub struct Parser {
    list: Option<List>,
}

impl Parser {
    /// What this line completes: usually one command or none.
    pub fn feed(&mut self, line: Result<&str, TooLong>) -> Vec<Parsed> {
        let line = match (line, &mut self.list) {
            (Ok(line), _) => line.trim_start_matches('\u{feff}').trim(),
            (Err(error), None) => return vec![Err(malformed(error))],
            (Err(error), Some(list)) => {
                list.error.get_or_insert(malformed(error));
                return Vec::new();
            }
        };
        if line.is_empty() {
            return Vec::new();
        }
        let (word, rest) = split_word(line);
        let parsed = match command(word, rest) {
            Err(ParseError::Unknown(_)) if self.list.is_some() => {
                return self.extend(line).into_iter().collect();
            }
            Ok(Line::Whole(aside @ (Command::Info { .. } | Command::Stop | Command::End))) => {
                return vec![Ok(aside)];
            }
            parsed => parsed,
        };
        let unfinished = self.list.take().map(|_| Err(malformed("the list of points has no DONE")));
        let next = match parsed {
            Ok(Line::Whole(command)) => Some(Ok(command)),
            Ok(Line::List(finish)) => {
                self.list = Some(List { finish, items: Vec::new(), error: None });
                self.extend(rest)
            }
            Err(error) => Some(Err(error)),
        };
        unfinished.into_iter().chain(next).collect()
    }

    fn extend(&mut self, text: &str) -> Option<Parsed> {
        let mut list = self.list.take()?;
        for item in close_up_commas(text).split_whitespace() {
            if item.eq_ignore_ascii_case("DONE") {
                return Some(list.error.map_or_else(|| (list.finish)(&list.items), Err));
            } else if list.items.len() < MAX_ITEMS {
                list.items.push(excerpt(item));
            } else {
                list.error.get_or_insert_with(|| {
                    malformed(format!("a list may hold at most {MAX_ITEMS} points"))
                });
            }
        }
        self.list = Some(list);
        None
    }
}

/// Removes the spaces beside commas, so that only spaces between points are left.
pub fn close_up_commas(text: &str) -> String {
    text.split(',').map(str::trim).collect::<Vec<_>>().join(",")
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn command(word: &str, rest: &str) -> Result<Line, ParseError> {
    Ok(Line::Whole(match word.to_ascii_uppercase().as_str() {
        "BOARD" => return Ok(Line::List(|items| stones(items).map(Command::Board))),
        "YXBOARD" => return Ok(Line::List(|items| stones(items).map(Command::SetBoard))),
        "SWAP2BOARD" => return Ok(Line::List(|items| points(items).map(Command::Swap2Board))),
        "YXBLOCK" => return Ok(Line::List(|items| points(items).map(Command::Block))),
        "YXBLOCKUNDO" => return Ok(Line::List(|items| points(items).map(Command::Unblock))),
        "START" | "RECTSTART" => start(rest)?,
        "RESTART" => Command::Restart,
        "INFO" => {
            let (key, value) = split_word(rest);
            Command::Info { key: key.to_ascii_lowercase(), value: value.into() }
        }
        "BEGIN" => Command::Begin,
        "TURN" => Command::Turn(point(rest)?),
        "TAKEBACK" => Command::TakeBack(point(rest)?),
        "PLAY" => Command::Play(point(rest)?),
        "YXNBEST" => {
            let count = rest.parse().ok().filter(|&count| count > 0);
            Command::Best(count.ok_or_else(|| expected("a number of moves", rest))?)
        }
        "YXSTOP" | "STOP" => Command::Stop,
        "YXSHOWFORBID" => Command::ShowForbidden,
        "YXHASHCLEAR" => Command::ClearHash,
        "YXSHOWINFO" => Command::ShowInfo,
        "YXBLOCKRESET" => Command::UnblockAll,
        "ABOUT" => Command::About,
        "END" => Command::End,
        _ => return Err(ParseError::Unknown(excerpt(word))),
    }))
}

/// `15`, `15 15` or `15,15`.
fn start(text: &str) -> Parsed {
    let sides: Result<Vec<u8>, _> =
        text.replace(',', " ").split_whitespace().map(str::parse).collect();
    match sides.as_deref() {
        Ok(&[side]) => Ok(Command::Start { width: side, height: side }),
        Ok(&[width, height]) => Ok(Command::Start { width, height }),
        _ => {
            Err(expected(&format!("a size from {} to {}", Rules::MIN_SIZE, Rules::MAX_SIZE), text))
        }
    }
}

fn point(text: &str) -> Result<Coordinate, ParseError> {
    text.parse().map_err(|_| expected("x,y", text))
}

fn points(items: &[String]) -> Result<Vec<Coordinate>, ParseError> {
    items.iter().map(|item| point(item)).collect()
}

fn stones(items: &[String]) -> Result<Vec<(Coordinate, Owner)>, ParseError> {
    let stone = |item: &String| match item.rsplit_once(',').map(|(at, field)| (at.parse(), field)) {
        Some((Ok(at), "1")) => Ok((at, Owner::Own)),
        Some((Ok(at), "2")) => Ok((at, Owner::Opponent)),
        Some((Ok(_), "3")) => {
            Err(malformed("dead points belong to the continuous game, which is not supported"))
        }
        _ => Err(expected("x,y,1 or x,y,2", item)),
    };
    items.iter().map(stone).collect()
}

fn expected(what: &str, found: &str) -> ParseError {
    malformed(format!("expected {what}, not \"{}\"", excerpt(found)))
}

fn malformed(reason: impl ToString) -> ParseError {
    ParseError::Malformed(reason.to_string())
}

/// The manager's text, short and plain enough to quote on one line. No valid item is changed by it.
pub(crate) fn excerpt(text: &str) -> String {
    let mut plain = text.chars().map(|c| if c == ' ' || c.is_ascii_graphic() { c } else { '?' });
    let start: String = plain.by_ref().take(40).collect();
    if plain.next().is_some() { start + "..." } else { start }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(script: &str) -> Vec<Parsed> {
        let mut parser = Parser::default();
        script.split('/').flat_map(|line| parser.feed(Ok(line))).collect()
    }

    fn answers(script: &str) -> Vec<String> {
        parse(script)
            .into_iter()
            .map(|parsed| parsed.map_or_else(|error| error.to_string(), |_| "ok".into()))
            .collect()
    }

    #[test]
    fn case_spacing_and_line_breaks_do_not_matter() {
        let board = parse("BOARD/7,7,1/8,8,2/DONE");
        assert!(matches!(&board[..], [Ok(Command::Board(stones))] if stones.len() == 2));
        for script in
            ["\u{feff}board\r\n// 7 , 7 , 1 \r\n/8,8,2/Done\r\n", "BOARD 7,7,1 8,8,2 DONE"]
        {
            assert_eq!(parse(script), board);
        }
        assert_eq!(
            parse("start 15 15/RECTSTART 15,15/START\t15"),
            vec![Ok(Command::Start { width: 15, height: 15 }); 3]
        );
    }

    #[test]
    fn a_value_is_the_rest_of_its_line() {
        let info = Command::Info { key: "folder".into(), value: r"C:\My Games".into() };
        assert_eq!(parse(r"info FOLDER C:\My Games"), [Ok(info)]);
    }

    #[test]
    fn a_bad_list_gets_one_answer() {
        assert_eq!(
            answers("BOARD/7,7/x/1,1,1/DONE"),
            ["ERROR expected x,y,1 or x,y,2, not \"7,7\""]
        );
        let endless = format!("YXBLOCK/{}DONE", "1,1/".repeat(1000));
        assert_eq!(answers(&endless), ["ERROR a list may hold at most 676 points"]);
    }

    #[test]
    fn a_list_without_done_does_not_swallow_what_follows() {
        assert_eq!(
            answers("BOARD/7,7,1/START 15/DONE"),
            ["ERROR the list of points has no DONE", "ok", "UNKNOWN command DONE"]
        );
        assert_eq!(parse("BOARD/END"), [Ok(Command::End)]);
    }
}
