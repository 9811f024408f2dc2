//! Live analysis: the best few moves, in the panel and on the board.

use std::time::Duration;

use gomoku_core::{Engine, Game, Limits, Line, Point, Report, Search};
use macroquad::math::Rect;

use super::command::Ui;
use super::command::{Command, Tool};
use crate::boards::Goban;
use crate::common::{Context, Pace};
use crate::strings::{grouped, spaced};
use crate::ui::Style;
use crate::ui::theme::board::{BEST, OTHER};
use crate::ui::{Align, Column, GAP};

const LINES: usize = 4;
/// A position is left alone after this long, so that a forgotten window goes quiet.
const LONGEST: Duration = Duration::from_secs(60);
/// The figures are steady for this many milliseconds, so that they can be read.
const STEADY: u64 = 200;

#[derive(Default)]
pub struct Analysis {
    pub on: bool,
    engine: Option<Engine>,
    /// The search in progress, and when it began.
    search: Option<(Search, Duration)>,
    report: Option<Report>,
    read: Duration,
    /// The first move of the line that stays on the board without being hovered over.
    pinned: Option<Point>,
}

impl Analysis {
    /// Forgets the position.
    pub fn reset(&mut self) {
        (self.search, self.report, self.pinned) = (None, None, None);
    }

    pub fn toggle(&mut self) {
        self.on = !self.on;
        self.reset();
    }

    pub fn toggle_pin(&mut self, point: Point) {
        self.pinned = (self.pinned != Some(point)).then_some(point);
    }

    pub fn tick(&mut self, game: Option<&Game>, cx: &Context, deadline: Duration) -> Pace {
        let Some(game) = game.filter(|_| self.on) else { return Pace::Idle };
        if self.search.is_none() && self.report.is_none() {
            let search = self
                .engine
                .get_or_insert_with(Engine::new)
                .start(game, Limits::time(LONGEST).with_lines(LINES));
            self.search = search.ok().map(|search| (search, cx.now));
        }
        let Some((search, began)) = &mut self.search else { return Pace::Idle };
        let done = cx.work(deadline, |now| search.step(now.saturating_sub(*began)));
        if done || self.report.is_none() || !cx.within(self.read, STEADY) {
            (self.report, self.read) = (Some(search.report()), cx.now);
        }
        self.search.take_if(|_| done);
        Pace::Searching
    }

    fn lines(&self) -> &[Line] {
        self.report.as_ref().filter(|_| self.on).map_or(&[], Report::lines)
    }

    /// Lists the lines, and notes in `noticed` the one under the mouse or the focus.
    pub fn card(&self, ui: &mut Ui, column: &mut Column, noticed: &std::cell::Cell<Option<Point>>) {
        let say = ui.say;
        for (rank, line) in self.lines().iter().enumerate() {
            let (row, first) = (column.row(30.0), line.moves()[0]);
            column.y -= GAP - 2.0;
            let ground = if self.pinned == Some(first) { ui.theme.button } else { ui.theme.card };
            if ui.pressable(
                row,
                &first.to_string(),
                Some(Command::Tool(Tool::Pin(first)).into()),
                ground,
            ) {
                noticed.set(Some(first));
            }
            let part = |from: f32, to: f32| Rect { x: row.x + from, w: to - from, ..row };
            ui.text(part(6.0, 44.0), Align::Left, &first.to_string(), Style::LABEL, ui.theme.text);
            let colour = if rank == 0 { ui.theme.accent } else { ui.theme.text };
            ui.text(
                part(44.0, 126.0),
                Align::Left,
                &say.prospect(line.score()),
                Style::bold(13.0),
                colour,
            );
            let shown = ((row.w - 130.0) / 26.0) as usize;
            let rest = &line.moves()[1..line.moves().len().min(shown + 1)];
            ui.text(
                part(126.0, row.w - 4.0),
                Align::Left,
                &spaced(rest),
                Style::SMALL,
                ui.theme.muted,
            );
        }
        column.y += 4.0;
        match &self.report {
            Some(report) => ui.note(column, &say.searched(report.depth(), grouped(report.nodes()))),
            None => ui.note(column, say.nothing_to_analyse()),
        }
    }

    /// Draws the line that starts at `noticed` or is pinned, or else every line's first move.
    /// Returns whether it drew a line.
    pub fn board(&self, ui: &mut Ui, goban: Goban, game: &Game, noticed: Option<Point>) -> bool {
        let starting =
            |point: Option<Point>| self.lines().iter().find(|line| Some(line.moves()[0]) == point);
        if let Some(line) = starting(noticed).or(starting(self.pinned)) {
            goban.preview(ui, line.moves(), game.to_move());
            return true;
        }
        for (rank, line) in self.lines().iter().enumerate() {
            goban.badge(
                ui,
                line.moves()[0],
                &ui.say.badge(line.score(), goban.cell > 30.0),
                if rank == 0 { BEST } else { OTHER },
            );
        }
        false
    }
}
