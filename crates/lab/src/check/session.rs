//! A strict conversation with one process of an engine, which keeps what was said.

use std::collections::VecDeque;
use std::fmt::Display;
use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use gomocup::{Command, Connection, Reply};
use gomoku_core::{Game, Point, Rule, Rules};

use crate::console::printable;

/// The time for a move, where a check does not care about it.
pub const QUICK_MOVE: Duration = Duration::from_millis(50);
/// Some engines drop a command that comes just after their move, so each request waits this long.
const PAUSE: Duration = Duration::from_millis(10);
/// The lines of an exchange that are kept. The commands that hold a list count as one.
const KEPT_LINES: usize = 24;

/// What the user has said of the engine and the checks.
pub struct Subject {
    pub rules: Vec<Rule>,
    pub seed: u64,
    pub tolerance: Duration,
    pub patience: Duration,
}

/// Why a check did not pass.
pub enum Finding {
    Fault(String),
    /// The check does not apply, for this reason.
    Skipped(String),
}

pub fn fault<T>(text: impl Display) -> Result<T, Finding> {
    Err(Finding::Fault(printable(&text.to_string())))
}

pub struct Session<'a> {
    pub subject: &'a Subject,
    pub connection: Connection,
    lines: VecDeque<String>,
    /// When the last command was sent, and how long the last answer took.
    asked: Instant,
    pub took: Duration,
}

impl<'a> Session<'a> {
    pub fn new(connection: Connection, subject: &'a Subject) -> Self {
        Self {
            subject,
            connection,
            lines: VecDeque::new(),
            asked: Instant::now(),
            took: Duration::ZERO,
        }
    }

    /// The end of the exchange: `>` marks our lines and `<` the engine's.
    pub fn transcript(&self) -> String {
        self.lines.iter().map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n")
    }

    fn keep(&mut self, line: String) {
        if self.lines.len() == KEPT_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back(line);
    }

    pub fn send(&mut self, command: impl Display) {
        let text = command.to_string();
        self.keep(format!("> {}", text.replace('\r', "\\r").replace('\n', " / ")));
        self.asked = Instant::now();
        self.connection.send(text);
    }

    /// The next line that is more than a remark, if one comes within `wait` of the last command.
    pub fn hear_within(&mut self, wait: Duration) -> Result<Option<(Reply, String)>, Finding> {
        while let Some(left) = wait.checked_sub(self.asked.elapsed()) {
            let (printed, line) = match self.connection.receive(left) {
                Ok(received) => received,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return self.crash(),
            };
            self.took = printed.saturating_duration_since(self.asked);
            let reply = line.parse();
            if !matches!(reply, Ok(Reply::Message(_) | Reply::Debug(_))) {
                self.keep(format!("< {}", printable(&line)));
                let stray =
                    |_| Finding::Fault("it prints a line that the protocol does not have".into());
                return Ok(Some((reply.map_err(stray)?, line)));
            }
        }
        Ok(None)
    }

    fn crash<T>(&mut self) -> Result<T, Finding> {
        let status = self.connection.wait_for_exit(self.subject.patience);
        let last_words = self.connection.last_words().join("; ");
        match status {
            Some(status) => fault(format_args!("it ended with {status} {last_words}")),
            None => fault("it closed its output"),
        }
    }

    /// Sends a command, and gives the answer with its text.
    pub fn ask(&mut self, command: impl Display) -> Result<(Reply, String), Finding> {
        thread::sleep(PAUSE);
        self.send(command);
        let patience = self.subject.patience;
        self.hear_within(patience)?
            .map_or_else(|| fault(format_args!("no answer came in {patience:?}")), Ok)
    }

    pub fn expect_ok(&mut self, command: impl Display) -> Result<(), Finding> {
        match self.ask(command)? {
            (_, line) if line == "OK" => Ok(()),
            (_, line) => fault(format_args!("expected exactly OK, not \"{line}\"")),
        }
    }

    /// Begins a game with quick moves, and forgets the exchange so far.
    pub fn start(&mut self, rules: Rules) -> Result<Game, Finding> {
        self.lines.clear();
        self.expect_ok(Command::Start { width: rules.size(), height: rules.size() })?;
        self.send(Command::info("timeout_match", 0));
        self.send(Command::info("timeout_turn", QUICK_MOVE.as_millis()));
        Command::rule(rules.rule()).into_iter().for_each(|rule| self.send(rule));
        Ok(Game::new(rules))
    }

    /// The board of the first rule that the engine claims, for the checks to which the rule is nothing.
    pub fn plain_rules(&self) -> Rules {
        Rules::freestyle().with_rule(self.subject.rules.first().copied().unwrap_or(Rule::Freestyle))
    }

    /// Sends a request, and gives the move if it is a vacant point of `game`.
    pub fn request(&mut self, request: impl Display, game: &Game) -> Result<Point, Finding> {
        let at = match self.ask(request)? {
            (Reply::Points(points), _) if points.len() == 1 => points[0],
            (_, line) => return fault(format_args!("expected a move, not \"{line}\"")),
        };
        match at.point(game.rules().size()) {
            Some(point) if game.board().is_vacant(point) => Ok(point),
            Some(_) => fault(format_args!("{at} is occupied")),
            None => fault(format_args!("{at} is off the board")),
        }
    }

    /// The engine's move in a position, in a new game.
    pub fn move_in(&mut self, game: &Game) -> Result<Point, Finding> {
        self.start(game.rules())?;
        self.request(Command::board(game), game)
    }

    /// Ends a check that has passed so far. Piskvork takes standard error for answers.
    pub fn finish(&mut self, remark: String) -> Result<String, Finding> {
        self.connection.send(Command::End);
        self.connection.wait_for_exit(QUICK_MOVE);
        match self.connection.last_words().first() {
            Some(line) => fault(format_args!("it prints on standard error: {line}")),
            None => Ok(remark),
        }
    }
}
