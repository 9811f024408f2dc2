//! The gomoku engine behind the Gomocup protocol.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::{self, ExitCode};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use clap::Parser as _;
use pbrain::Session;
use pbrain::lines::Lines;
use pbrain::parser::{Parsed, Parser};
use pbrain::protocol::Command;

/// Commands that may wait behind a search before the input is left unread.
const BACKLOG: usize = 1024;
/// An `END` this soon after a request comes from a piped script, which still wants its answer.
const SAME_BREATH: Duration = Duration::from_millis(10);
/// How much longer searches may run once nothing more will be said.
const LAST_CALL: Duration = Duration::from_millis(300);

/// A gomoku and renju engine for Piskvork, Yixin-Board, c-gomoku-cli and other managers.
///
/// It speaks the Gomocup protocol on standard input and output. To try it by hand, type:
///
///   START 15
///   INFO rule 4
///   INFO timeout_turn 1000
///   TURN 7,7
///   END
#[derive(clap::Parser)]
#[command(name = "pbrain-gomoku", version, verbatim_doc_comment)]
struct Args;

fn main() -> ExitCode {
    Args::parse();
    // Piskvork joins standard error to the answers, and forfeits a line that it does not expect.
    std::panic::set_hook(Box::new(|panic| {
        let _ = say(&[format!("ERROR {}", panic.to_string().replace('\n', " "))]);
        process::exit(101);
    }));
    match serve(Inbox::open()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            _ = writeln!(io::stderr(), "cannot write to standard output: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn serve(mut inbox: Inbox) -> io::Result<()> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut session = Session::new(cores, RandomState::new().hash_one(0));
    let mut answered = Instant::now();
    while let Some((received, parsed)) = inbox.next() {
        if parsed == Ok(Command::End) {
            break;
        }
        say(session.handle(parsed).as_slice())?;

        // The manager's clock has run since it asked, however long earlier commands kept us.
        let asked = received.max(answered);
        let mut helpers = Vec::new();
        while session.is_thinking() {
            inbox.collect();
            match inbox.closed {
                Some((closed, Closing::End)) if closed > received + SAME_BREATH => return Ok(()),
                Some((_, Closing::EndOfInput)) if session.has_node_limit() => {}
                Some((closed, _)) if closed.elapsed() > LAST_CALL => session.stop(),
                _ => {}
            }
            if inbox.stops > 0 {
                session.stop();
            }
            let lines = session.step(asked.elapsed());
            if !lines.is_empty() {
                answered = Instant::now();
                say(&lines)?;
            }
            // A thread that cannot be had only costs strength.
            helpers.extend(
                session
                    .helpers()
                    .into_iter()
                    .flat_map(|helper| thread::Builder::new().spawn(move || helper.run())),
            );
        }
        helpers.into_iter().for_each(|helper| drop(helper.join()));
    }
    Ok(())
}

/// Prints the lines in one write.
fn say(lines: &[String]) -> io::Result<()> {
    let text: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes())?;
    output.flush()
}

#[derive(Clone, Copy)]
enum Closing {
    End,
    EndOfInput,
}

/// The commands, each with the time it came. They are read on another thread, so that those which
/// interrupt a search can be seen while they still wait their turn.
struct Inbox {
    incoming: Receiver<(Instant, Parsed)>,
    waiting: VecDeque<(Instant, Parsed)>,
    /// How many of `waiting` are `YXSTOP`.
    stops: usize,
    closed: Option<(Instant, Closing)>,
}

impl Inbox {
    fn open() -> Self {
        let (sender, incoming) = mpsc::sync_channel(BACKLOG);
        thread::spawn(move || {
            let mut parser = Parser::default();
            Lines::new(io::stdin().lock())
                .flat_map(|line| parser.feed(line.as_deref().map_err(|&error| error)))
                .try_for_each(|parsed| sender.send((Instant::now(), parsed)))
        });
        Self { incoming, waiting: VecDeque::new(), stops: 0, closed: None }
    }

    /// Waits for the next command.
    fn next(&mut self) -> Option<(Instant, Parsed)> {
        let Some(next) = self.waiting.pop_front() else { return self.incoming.recv().ok() };
        self.stops -= usize::from(next.1 == Ok(Command::Stop));
        Some(next)
    }

    /// Takes note of what has come, without waiting.
    fn collect(&mut self) {
        while self.closed.is_none() && self.waiting.len() < BACKLOG {
            match self.incoming.try_recv() {
                Ok((received, parsed)) => {
                    self.stops += usize::from(parsed == Ok(Command::Stop));
                    self.closed = (parsed == Ok(Command::End)).then_some((received, Closing::End));
                    self.waiting.push_back((received, parsed));
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    self.closed = Some((Instant::now(), Closing::EndOfInput))
                }
            }
        }
    }
}
