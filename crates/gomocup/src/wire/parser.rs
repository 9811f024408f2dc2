//! Turns a manager's lines into commands.

use std::fmt::Display;
use std::str::FromStr;

use gomoku_core::Rules;

use super::command::{Command, Owner};
use super::coordinate::Coordinate;
use super::error::ParseError;
use super::lines::Lines;
use super::text::{close_up_commas, excerpt, split_word};

/// No list of points is longer than the largest board.
const MAX_ITEMS: usize = (Rules::MAX_SIZE as usize).pow(2);

/// How the names begin of Yixin-Board's other commands that take a list. Each gets one `UNKNOWN`,
/// and not one for every point.
const UNSUPPORTED_LISTS: [&str; 7] = [
    "YXBLOCKPATH",
    "YXCLEARBESTMOVEDATABASE",
    "YXDELETEDATABASE",
    "YXEDITLABELDATABASE",
    "YXEDITTEXTDATABASE",
    "YXEDITTVDDATABASE",
    "YXSETBESTMOVEDATABASE",
];

/// A command, or the reason why there is none.
pub(crate) type Parsed = Result<Command, ParseError>;

/// The first line of a command that runs to `DONE`.
#[derive(Debug)]
enum Head {
    Board,
    SetBoard,
    Swap2Board,
    Block,
    Unblock,
    Soosyrv {
        step: u8,
    },
    /// Yixin-Board asks after every move what the engine's database holds. With no database, the
    /// right answer is none.
    DatabaseQuery,
    Unsupported(String),
}

enum Line {
    Whole(Command),
    Opens(Head),
    Ignored,
}

#[derive(Debug)]
struct List {
    head: Head,
    items: Vec<String>,
    /// Held back, so that the command gets one answer.
    error: Option<ParseError>,
}

/// Remembers a command of several lines until its `DONE`.
#[derive(Debug, Default)]
pub(crate) struct Parser {
    list: Option<List>,
}

impl Parser {
    /// What this line completes, which is usually one command or none.
    pub(crate) fn feed(&mut self, line: Result<String, ParseError>) -> Vec<Parsed> {
        match (line, &mut self.list) {
            (Ok(line), _) => self.feed_text(line.trim_start_matches('\u{feff}').trim()),
            (Err(error), None) => vec![Err(error)],
            (Err(error), Some(list)) => {
                list.error.get_or_insert(error);
                Vec::new()
            }
        }
    }

    fn feed_text(&mut self, line: &str) -> Vec<Parsed> {
        if line.is_empty() {
            return Vec::new();
        }
        let (word, rest) = split_word(line);
        let first_line = match read_line(word, rest) {
            Err(ParseError::Unknown(_)) if self.list.is_some() => {
                return Vec::from_iter(self.extend_list(line));
            }
            // Piskvork sends these from another thread, so they may fall inside a list.
            Ok(Line::Whole(aside @ (Command::Info { .. } | Command::Stop | Command::End))) => {
                return vec![Ok(aside)];
            }
            other => other,
        };
        let unfinished = self.list.take().map(|_| Err(malformed("the list of points has no DONE")));
        let next = match first_line {
            Ok(Line::Whole(command)) => Some(Ok(command)),
            Ok(Line::Opens(head)) => {
                self.list = Some(List { head, items: Vec::new(), error: None });
                self.extend_list(rest)
            }
            Ok(Line::Ignored) => None,
            Err(error) => Some(Err(error)),
        };
        unfinished.into_iter().chain(next).collect()
    }

    fn extend_list(&mut self, text: &str) -> Option<Parsed> {
        let mut list = self.list.take()?;
        for item in close_up_commas(text).split_whitespace() {
            if item.eq_ignore_ascii_case("DONE") {
                return list.finish().transpose();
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

impl List {
    fn finish(self) -> Result<Option<Command>, ParseError> {
        if let Some(error) = self.error {
            return Err(error);
        }
        let items = &self.items;
        Ok(Some(match self.head {
            Head::Board => Command::Board(stones(items)?),
            Head::SetBoard => Command::SetBoard(stones(items)?),
            Head::Swap2Board => Command::Swap2Board(points(items)?),
            Head::Block => Command::Block(points(items)?),
            Head::Unblock => Command::Unblock(points(items)?),
            Head::Soosyrv { step } => soosyrv(step, items)?,
            Head::DatabaseQuery => return Ok(None),
            Head::Unsupported(word) => return Err(ParseError::Unknown(word)),
        }))
    }
}

impl FromStr for Command {
    type Err = ParseError;

    fn from_str(text: &str) -> Parsed {
        let mut parser = Parser::default();
        let mut commands = Lines::new(text.as_bytes()).flat_map(|line| parser.feed(line));
        let first = commands.next();
        let is_alone = commands.next().is_none() && parser.list.is_none();
        first
            .filter(|parsed| is_alone || parsed.is_err())
            .unwrap_or_else(|| Err(ParseError::expected("one whole command", text)))
    }
}

fn read_line(word: &str, rest: &str) -> Result<Line, ParseError> {
    let name = word.to_ascii_uppercase();
    if name == "YXBLOCKPATHRESET" {
        // Yixin-Board can be set to send it after every move, and no path is ever blocked.
        return Ok(Line::Ignored);
    }
    if let Some(head) = head(&name, word) {
        return Ok(Line::Opens(head));
    }
    Ok(Line::Whole(match name.as_str() {
        "START" | "RECTSTART" => start(rest)?,
        "RESTART" => Command::Restart,
        "INFO" => {
            let (key, value) = split_word(rest);
            Command::info(key, value)
        }
        "BEGIN" => Command::Begin,
        "TURN" => Command::Turn(rest.parse()?),
        "TAKEBACK" => Command::TakeBack(rest.parse()?),
        "PLAY" => Command::Play(rest.parse()?),
        "ABOUT" => Command::About,
        "END" => Command::End,
        "OPENING" => opening(rest)?,
        "YXSWAP2STEP1" => Command::Swap2Step(1),
        "YXSWAP2STEP2" => Command::Swap2Step(2),
        "YXSWAP2STEP3" => Command::Swap2Step(3),
        "YXSOOSORVSTEP1" => soosyrv(1, &[])?,
        "YXNBEST" => {
            let count = rest.parse().ok().filter(|&count| count > 0);
            Command::Best(count.ok_or_else(|| ParseError::expected("a number of moves", rest))?)
        }
        "YXSEARCHDEFEND" => Command::SearchDefences,
        "YXBALANCEONE" if rest.is_empty() => Command::Balance(0),
        "YXBALANCEONE" => {
            Command::Balance(rest.parse().map_err(|_| ParseError::expected("a score", rest))?)
        }
        "YXSTOP" | "STOP" => Command::Stop,
        "YXSHOWFORBID" => Command::ShowForbidden,
        "YXHASHCLEAR" => Command::ClearHash,
        "YXSHOWINFO" => Command::ShowInfo,
        "YXBLOCKRESET" => Command::UnblockAll,
        _ => return Err(ParseError::Unknown(excerpt(word))),
    }))
}

/// `name` is `word` in upper case.
fn head(name: &str, word: &str) -> Option<Head> {
    Some(match name {
        "BOARD" => Head::Board,
        "YXBOARD" => Head::SetBoard,
        "SWAP2BOARD" => Head::Swap2Board,
        "YXBLOCK" => Head::Block,
        "YXBLOCKUNDO" => Head::Unblock,
        _ if name.starts_with("YXQUERYDATABASE") => Head::DatabaseQuery,
        _ if UNSUPPORTED_LISTS.iter().any(|start| name.starts_with(start)) => {
            Head::Unsupported(excerpt(word))
        }
        _ => {
            let step = name.strip_prefix("YXSOOSORVSTEP")?.parse().ok();
            Head::Soosyrv { step: step.filter(|step| (2..=6).contains(step))? }
        }
    })
}

/// Reads `15`, `15 15` or `15,15`.
fn start(text: &str) -> Parsed {
    let sides: Result<Vec<u8>, _> =
        text.replace(',', " ").split_whitespace().map(str::parse).collect();
    match sides.as_deref() {
        Ok(&[side]) => Ok(Command::Start { width: side, height: side }),
        Ok(&[width, height]) => Ok(Command::Start { width, height }),
        _ => {
            let sizes = format!("a size from {} to {}", Rules::MIN_SIZE, Rules::MAX_SIZE);
            Err(ParseError::expected(&sizes, text))
        }
    }
}

fn opening(text: &str) -> Parsed {
    let (rule, actions) = split_word(text);
    let actions = actions.split_whitespace().map(|word| word.parse().map_err(malformed));
    Ok(Command::Opening(rule.parse().map_err(malformed)?, actions.collect::<Result<_, _>>()?))
}

/// In steps 4 and 5 the number of fifth moves comes before the stones.
fn soosyrv(step: u8, items: &[String]) -> Parsed {
    let (4 | 5, Some((count, stones))) = (step, items.split_first()) else {
        return Ok(Command::SoosyrvStep { step, declared: None, stones: points(items)? });
    };
    let declared =
        count.parse().map_err(|_| ParseError::expected("a number of fifth moves", count))?;
    Ok(Command::SoosyrvStep { step, declared: Some(declared), stones: points(stones)? })
}

fn points(items: &[String]) -> Result<Vec<Coordinate>, ParseError> {
    items.iter().map(|item| item.parse()).collect()
}

fn stones(items: &[String]) -> Result<Vec<(Coordinate, Owner)>, ParseError> {
    let stone = |item: &String| match item.rsplit_once(',').map(|(at, field)| (at.parse(), field)) {
        Some((Ok(at), "1")) => Ok((at, Owner::Own)),
        Some((Ok(at), "2")) => Ok((at, Owner::Opponent)),
        Some((Ok(_), "3")) => {
            Err(malformed("dead points belong to the continuous game, which is not supported"))
        }
        _ => Err(ParseError::expected("x,y,1 or x,y,2", item)),
    };
    items.iter().map(stone).collect()
}

fn malformed(reason: impl Display) -> ParseError {
    ParseError::Malformed(reason.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(script: &str) -> Vec<Parsed> {
        let mut parser = Parser::default();
        script.split('/').flat_map(|line| parser.feed(Ok(line.into()))).collect()
    }

    fn answers(script: &str) -> Vec<String> {
        parse(script)
            .into_iter()
            .map(|parsed| parsed.map_or_else(|error| error.to_string(), |_| "ok".into()))
            .collect()
    }

    #[test]
    fn every_command_prints_as_it_is_read() {
        let all = "START 15/RECTSTART 15,20/RESTART/INFO folder C:\\My Games/BEGIN/TURN 1,2/\
            BOARD\n7,7,1\n8,8,2\nDONE/TAKEBACK 1,2/PLAY 1,2/ABOUT/END/SWAP2BOARD\nDONE/OPENING swap/\
            OPENING rif h8 h9 j10 swap a1 offer:g7/YXSWAP2STEP2/YXSOOSORVSTEP1/\
            YXSOOSORVSTEP3\n7,7\nDONE/YXSOOSORVSTEP5 3\n7,7\nDONE/YXBOARD\n7,7,2\nDONE/YXNBEST 3/\
            YXSEARCHDEFEND/YXBALANCEONE -20/YXSTOP/YXSHOWFORBID/YXHASHCLEAR/YXSHOWINFO/\
            YXBLOCK\n1,2\nDONE/YXBLOCKUNDO\n1,2\nDONE/YXBLOCKRESET";
        for text in all.split('/') {
            assert_eq!(text.parse::<Command>().unwrap().to_string(), text);
        }
        for text in ["", "BOARD\n7,7,1", "BEGIN\nEND", "BEGIN\nBOARD"] {
            assert!(text.parse::<Command>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_value_cannot_add_a_command() {
        assert_eq!(Command::info("folder", "a\r\nEND").to_string(), "INFO folder a  END");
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
    fn a_bad_or_unknown_list_gets_one_answer() {
        assert_eq!(answers("BOARD/7,7/x/1,1,1/DONE"), ["expected x,y,1 or x,y,2, not \"7,7\""]);
        let endless = format!("YXBLOCK/{}DONE", "1,1/".repeat(1000));
        assert_eq!(answers(&endless), ["a list may hold at most 676 points"]);
        assert_eq!(answers("yxblockpath/7,7/8,8/done"), ["unknown command yxblockpath"]);
    }

    #[test]
    fn a_list_without_done_does_not_swallow_what_follows() {
        assert_eq!(
            answers("BOARD/7,7,1/START 15/DONE"),
            ["the list of points has no DONE", "ok", "unknown command DONE"]
        );
        assert_eq!(parse("BOARD/END"), [Ok(Command::End)]);
    }
}
