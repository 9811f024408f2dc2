//! A server on standard input and output.

use std::cell::{Cell, RefCell};
use std::io::{self, Write};
use std::process::{self, ExitCode};
use std::time::{Duration, Instant};

use super::brain::Brain;
use super::inbox::{Inbox, Interruption};
use super::link::Link;
use super::server::Server;
use crate::wire::{Command, Reply};

/// The status with which Rust programs exit after a panic.
const PANIC_STATUS: i32 = 101;

/// Plays as a protocol engine on standard input and output, until `END` or the end of the input.
/// Return its result from `main`.
///
/// It takes over the process's panic hook. A panic is reported in an `ERROR` line and ends the
/// process, because Piskvork joins standard error to the answers.
pub fn serve(brain: impl Brain) -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        let _ = print(&Reply::Error(panic.to_string()));
        process::exit(PANIC_STATUS);
    }));
    match converse(Server::new(brain)) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            _ = writeln!(io::stderr(), "cannot write to standard output: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn converse(mut server: Server<impl Brain>) -> io::Result<()> {
    let mut inbox = Inbox::open()?;
    let mut last_answer = Instant::now();
    while let Some(letter) = inbox.next() {
        let is_request = letter.parsed.as_ref().is_ok_and(Command::is_request);
        let pipes = Pipes {
            inbox: RefCell::new(&mut inbox),
            received: letter.received,
            asked: letter.received.max(last_answer),
            has_node_limit: server.has_node_limit(),
            has_quit: Cell::new(false),
            written: RefCell::new(Ok(())),
        };
        server.handle(letter.parsed, &pipes);
        pipes.written.into_inner()?;
        if pipes.has_quit.get() {
            break;
        }
        if is_request {
            last_answer = Instant::now();
        }
    }
    Ok(())
}

/// Prints a line in one write.
fn print(reply: &Reply) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(format!("{reply}\n").as_bytes())?;
    output.flush()
}

struct Pipes<'a> {
    inbox: RefCell<&'a mut Inbox>,
    received: Instant,
    /// The manager's clock has run since the command came, however long settings kept us. Only a
    /// request that waited behind another starts its clock later.
    asked: Instant,
    has_node_limit: bool,
    has_quit: Cell<bool>,
    written: RefCell<io::Result<()>>,
}

impl Pipes<'_> {
    fn is_heard(&self) -> bool {
        !self.has_quit.get() && self.written.borrow().is_ok()
    }
}

impl Link for Pipes<'_> {
    fn say(&self, reply: Reply) {
        if self.is_heard() {
            *self.written.borrow_mut() = print(&reply);
        }
    }

    fn elapsed(&self) -> Duration {
        self.asked.elapsed()
    }

    fn is_stopped(&self) -> bool {
        let interruption = self.inbox.borrow_mut().interruption(self.received, self.has_node_limit);
        if interruption == Some(Interruption::Quit) {
            self.has_quit.set(true);
        }
        interruption.is_some() || !self.is_heard()
    }
}
