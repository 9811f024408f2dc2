//! The pipes to a running engine.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read, Write};
use std::process::{self, Child, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::wire::{Lines, quotable};

/// Lines that may wait unread. A babbling engine then blocks on its own output.
const BACKLOG: usize = 1024;
/// The lines of standard error that are kept.
const LAST_WORDS: usize = 3;
/// How often to look whether the process has exited.
const EXIT_POLL: Duration = Duration::from_millis(2);

/// A running engine, to which you speak line by line. [`Manager`](crate::Manager) is built on it.
///
/// Dropping it kills the process.
#[derive(Debug)]
pub struct Connection {
    child: Child,
    input: Option<Sender<String>>,
    output: Receiver<(Instant, String)>,
    last_words: Arc<Mutex<VecDeque<String>>>,
}

impl Connection {
    /// Runs a program, with pipes for its standard input, output and error.
    ///
    /// # Errors
    ///
    /// If the program cannot be run.
    pub fn open(program: &mut process::Command) -> io::Result<Self> {
        let mut child =
            program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (input, to_write) = mpsc::channel::<String>();
        let (printed, output) = mpsc::sync_channel(BACKLOG);
        let last_words = Arc::new(Mutex::new(VecDeque::new()));
        let connection = Self { child, input: Some(input), output, last_words: last_words.clone() };

        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(io::Error::other("the engine has no pipes"));
        };
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        thread::Builder::new().spawn(move || {
            lines(stdout).try_for_each(|line| printed.send((Instant::now(), line)))
        })?;
        thread::Builder::new().spawn(move || keep_last_words(stderr, &last_words))?;
        Ok(connection)
    }

    /// Sends text, and then a line feed. It never blocks, even if the engine does not read.
    pub fn send(&mut self, text: impl std::fmt::Display) {
        if let Some(input) = &self.input {
            // An engine that has gone shows that by the end of its output.
            let _ = input.send(format!("{text}\n"));
        }
    }

    /// Ends the engine's input, after all that has been sent.
    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// The next line of output and the moment at which it came, waiting at most `wait` for one.
    ///
    /// A carriage return or a line feed ends a line. Blank lines, and those over 8,192 bytes, are
    /// skipped.
    ///
    /// # Errors
    ///
    /// `Timeout` if no line came, and `Disconnected` if the output has ended.
    pub fn receive(&mut self, wait: Duration) -> Result<(Instant, String), RecvTimeoutError> {
        self.output.recv_timeout(wait)
    }

    /// The last three lines that the engine has printed on standard error.
    pub fn last_words(&self) -> Vec<String> {
        self.last_words.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }

    /// How the process ended, if it does so within `wait`.
    pub fn wait_for_exit(&mut self, wait: Duration) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            let status = self.child.try_wait().ok()?;
            if status.is_some() || started.elapsed() >= wait {
                return status;
            }
            thread::sleep(EXIT_POLL);
        }
    }

    /// The system's number for the process.
    pub fn id(&self) -> u32 {
        self.child.id()
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    Lines::new(BufReader::new(pipe)).flatten().filter(|line| !line.trim().is_empty())
}

fn keep_last_words(pipe: impl Read, last_words: &Mutex<VecDeque<String>>) {
    for line in lines(pipe) {
        let mut kept = last_words.lock().unwrap_or_else(PoisonError::into_inner);
        if kept.len() == LAST_WORDS {
            kept.pop_front();
        }
        kept.push_back(quotable(&line));
    }
}
