//! Live analysis: the best few moves, in the panel and on the board.

use std::time::Duration;

use gomoku_core::{Engine, Game, Limits, Line, Point, Report, Search};
use macroquad::math::Rect;

use super::command::{Command, Tool, Ui};
use super::consultant::Consultant;
use crate::boards::Goban;
use crate::common::{AnalysisOptions, Context, Listed, Pace};
use crate::strings::{grouped, spaced};
use crate::ui::theme::board::{BEST, INK, OTHER};
use crate::ui::{Align, Column, GAP, Style};

/// A position is left alone after this long, so that a forgotten window goes quiet.
const LONGEST: Duration = Duration::from_secs(60);
/// The figures are steady for this many milliseconds, so that they can be read.
const STEADY: u64 = 200;

#[derive(Default)]
pub struct Analysis {
    pub options: AnalysisOptions,
    /// What a desktop offers besides.
    pub machine: Option<Machine>,
    engine: Option<Engine>,
    /// The other program that analyses in place of our engine.
    consultant: Option<Consultant>,
    /// The search in progress, and when it began.
    search: Option<(Search, Duration)>,
    report: Option<Report>,
    read: Duration,
    /// The first move of the line that stays on the board without being hovered over.
    pinned: Option<Point>,
    /// The moves that are not to be chosen in this position.
    excluded: Vec<Point>,
}

pub struct Machine {
    pub cores: usize,
    pub programs: Vec<Listed>,
}

impl Analysis {
    /// Forgets the position.
    pub fn reset(&mut self) {
        self.excluded.clear();
        self.restart();
    }

    /// Drops the search, which ends its other threads too.
    pub fn restart(&mut self) {
        self.search = None;
        self.report = None;
        self.pinned = None;
        self.consultant.iter_mut().for_each(Consultant::forget);
    }

    pub fn toggle_exclusion(&mut self, point: Point) {
        match self.excluded.iter().position(|&excluded| excluded == point) {
            Some(index) => _ = self.excluded.remove(index),
            None => self.excluded.push(point),
        }
        self.restart();
    }

    /// Whether our own engine analyses. The protocol gives another no lines and no exclusions.
    pub fn is_own(&self) -> bool {
        self.consultant.is_none()
    }

    /// Takes up the settings as they now are.
    pub fn follow_settings(&mut self, cx: &mut Context) {
        let cores = cx.desktop().map(|desktop| desktop.cores());
        self.machine = cores.map(|cores| Machine { cores, programs: cx.engines.programs.clone() });
        let listed = cx.engines.analysis.program.and_then(|id| cx.engines.program(id));
        let options =
            AnalysisOptions { program: listed.map(|listed| listed.id), ..cx.engines.analysis };
        let before = std::mem::replace(&mut self.options, options);
        if before != options {
            self.restart();
            self.engine.take_if(|_| before.hash_mb != options.hash_mb);
        }
        if before.program != options.program {
            self.consultant = listed.map(Consultant::new);
        }
    }

    fn start(&mut self, game: &Game, cx: &mut Context) -> Option<Search> {
        let AnalysisOptions { lines, threads, hash_mb, .. } = self.options;
        let limits =
            Limits::time(LONGEST).with_lines(lines).excluding(self.excluded.iter().copied());
        let engine =
            self.engine.get_or_insert_with(|| Engine::with_memory(hash_mb.saturating_mul(1 << 20)));
        let search = engine.start(game, limits).ok()?;
        if let Some(desktop) = cx.desktop() {
            for _ in 1..threads {
                let helper = search.helper();
                desktop.spawn(Box::new(|| helper.run()));
            }
        }
        Some(search)
    }

    pub fn toggle_pin(&mut self, point: Point) {
        self.pinned = (self.pinned != Some(point)).then_some(point);
    }

    pub fn tick(&mut self, game: &Game, cx: &mut Context, deadline: Duration) -> Pace {
        if let Some(consultant) = &mut self.consultant {
            return consultant.tick(game, cx);
        }
        if self.search.is_none() && self.report.is_none() {
            self.search = self.start(game, cx).map(|search| (search, cx.now));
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
        self.report.as_ref().map_or(&[], Report::lines)
    }

    /// Lists the lines, and notes in `noticed` the one under the mouse or the focus.
    pub fn card(&self, ui: &mut Ui, column: &mut Column, noticed: &std::cell::Cell<Option<Point>>) {
        let say = ui.say;
        if let Some(consultant) = &self.consultant {
            return consultant.card(ui, column);
        }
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
        if !self.excluded.is_empty() {
            ui.note(column, &say.excluded(spaced(&self.excluded)));
        }
    }

    /// Draws the line that starts at `noticed` or is pinned. Returns whether there is one.
    pub fn preview(&self, ui: &mut Ui, goban: Goban, game: &Game, noticed: Option<Point>) -> bool {
        let starting =
            |point: Option<Point>| self.lines().iter().find(|line| Some(line.moves()[0]) == point);
        let line = starting(noticed).or(starting(self.pinned));
        line.inspect(|line| goban.preview(ui, line.moves(), game.to_move())).is_some()
    }

    /// Marks every line's first move, and the excluded points.
    pub fn badges(&self, ui: &mut Ui, goban: Goban) {
        self.excluded.iter().for_each(|&point| goban.badge(ui, point, "×", INK));
        if let Some(point) = self.consultant.as_ref().and_then(Consultant::point) {
            goban.badge(ui, point, "1", BEST);
        }
        for (rank, line) in self.lines().iter().enumerate() {
            goban.badge(
                ui,
                line.moves()[0],
                &ui.say.badge(line.score(), goban.cell > 30.0),
                if rank == 0 { BEST } else { OTHER },
            );
        }
    }
}
