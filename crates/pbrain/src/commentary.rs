//! The messages that tell a manager's user how a search is going.

use std::collections::BTreeSet;
use std::time::Duration;

use gomocup::Turn;
use gomoku_core::{Line, Point, Report, Search};

use crate::purpose::as_number;

/// How often a long search looks for news to show.
const NEWS_INTERVAL: Duration = Duration::from_millis(500);

pub struct Commentary<'a> {
    turn: &'a Turn<'a>,
    /// Whether to send Yixin-Board's `REALTIME` messages, which it draws on its board.
    is_drawn: bool,
    next_look: Duration,
    shown_depth: u8,
    shown_losses: BTreeSet<Point>,
}

impl<'a> Commentary<'a> {
    pub fn new(turn: &'a Turn<'a>, is_drawn: bool) -> Self {
        let shown_losses = BTreeSet::new();
        Self { turn, is_drawn, next_look: NEWS_INTERVAL, shown_depth: 0, shown_losses }
    }

    /// Describes a search in progress, if it is time to and it has finished another depth.
    pub fn follow(&mut self, search: &Search, elapsed: Duration) {
        if elapsed < self.next_look {
            return;
        }
        self.next_look = elapsed + NEWS_INTERVAL;
        let report = search.report();
        if std::mem::replace(&mut self.shown_depth, report.depth()) != report.depth() {
            self.describe(&report, &report.lines()[0], elapsed);
        }
    }

    pub fn finish(&mut self, report: &Report, choice: &Line) {
        self.describe(report, choice, self.turn.elapsed());
    }

    fn describe(&mut self, report: &Report, choice: &Line, elapsed: Duration) {
        if self.is_drawn {
            self.draw(report, choice);
        }
        if report.lines().len() > 1 {
            for (rank, line) in (1..).zip(report.lines()) {
                self.turn.say(format_args!("({rank}) score {} line {}", line.score(), words(line)));
            }
        }
        self.turn.say(format_args!(
            "depth {} score {} nodes {} time {} line {}",
            report.depth(),
            choice.score(),
            report.nodes(),
            elapsed.as_millis(),
            words(choice)
        ));
    }

    /// Marks the chosen move, and each move that is newly known to lose.
    fn draw(&mut self, report: &Report, choice: &Line) {
        let turn = self.turn;
        for line in report.lines().iter().filter(|line| line.score().loss_in().is_some()) {
            if self.shown_losses.insert(line.moves()[0]) {
                turn.say(format_args!("REALTIME LOSE {}", turn.coordinate(line.moves()[0])));
            }
        }
        turn.say(format_args!("REALTIME BEST {}", turn.coordinate(choice.moves()[0])));
        turn.say(format_args!("REALTIME VAL {}", as_number(choice.score())));
        turn.say(format_args!("REALTIME PV {}", words(choice)));
    }
}

fn words(line: &Line) -> String {
    line.moves().iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}
