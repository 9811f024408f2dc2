//! The protocol, through a server with a pretend clock and through the real program.

mod managed;
mod moves;
mod program;
mod refusals;
mod swap2;
mod yixin;

use std::cell::Cell;
use std::time::Duration;

use gomocup::{Coordinate, Reply, Server};
use gomoku_core::parse_moves;
use pbrain::EngineBrain;

/// What the pretend clock gains each time that it is read, which is once for each step of a search.
const TICK: Duration = Duration::from_micros(250);

struct Manager {
    server: Server<EngineBrain>,
    messages: Vec<String>,
    /// How long the last command took.
    elapsed: Duration,
}

impl Manager {
    fn new() -> Self {
        let server = Server::new(EngineBrain::new(1, 0));
        Self { server, messages: Vec::new(), elapsed: Duration::ZERO }
    }

    /// A 15×15 game with short, repeatable searches.
    fn started(rule: u8) -> Self {
        let mut manager = Self::new();
        assert_eq!(manager.send(&format!("START 15/INFO rule {rule}/INFO max_node 2000")), "OK");
        manager
    }

    /// Sends lines separated by `/`, and returns the answers likewise. Messages are kept apart.
    fn send(&mut self, script: &str) -> String {
        let mut lines = Vec::new();
        for line in script.split('/') {
            let now = Cell::new(Duration::ZERO);
            let replies = self.server.answer(line, || now.replace(now.get() + TICK));
            lines.extend(replies.iter().map(Reply::to_string));
            self.elapsed = now.get();
        }
        let answers: Vec<String>;
        (self.messages, answers) = lines.into_iter().partition(|line| line.starts_with("MESSAGE "));
        answers.join("/")
    }
}

/// A point of the 15×15 board, as the protocol writes it.
fn at(point: &str) -> String {
    Coordinate::of(point.parse().unwrap(), 15).to_string()
}

/// The lines that follow `BOARD` for a move list, with the engine to move.
fn stones(moves: &str) -> String {
    let moves = parse_moves(moves).unwrap();
    let owner = |index: usize| 1 + (moves.len() - index) % 2;
    let lines = moves
        .iter()
        .enumerate()
        .map(|(index, point)| format!("{},{}/", at(&point.to_string()), owner(index)));
    lines.collect::<String>() + "DONE"
}

#[track_caller]
fn assert_one_of(answer: &str, points: &[&str]) {
    assert!(points.iter().any(|point| at(point) == answer), "{answer} is none of {points:?}");
}

/// The answer is one point of the board, and none of these.
#[track_caller]
fn assert_move(answer: &str, size: u8, taken: &[&str]) {
    assert!(
        answer.parse::<Coordinate>().is_ok_and(|point| point.point(size).is_some()),
        "{answer:?} is no move"
    );
    assert!(!taken.contains(&answer), "{answer} is not free");
}
