//! The work between a request and its answer: one search, or the several steps of a Swap2 answer.

use std::time::Duration;

use gomoku_core::{
    Action, Choice, Decision, Engine, Game, Helper, OpeningStep, Point, Report, Search,
};

use crate::position::Position;
use crate::protocol::Coordinate;
use crate::settings::{Allowance, Settings};

/// How often a long search looks for news to show.
const PROGRESS_EVERY: Duration = Duration::from_millis(500);

/// What the manager has asked for. The board has a vacant point.
pub struct Request {
    pub game: Game,
    pub lines: usize,
    pub blocked: Vec<Point>,
    pub helpers: usize,
}

enum Task {
    Move(Search),
    Opening(Decision),
}

pub struct Thought {
    request: Request,
    allowance: Allowance,
    /// The task in hand, and when it began.
    task: Option<(Task, Duration)>,
    /// The stones of the answer so far.
    placed: Vec<Point>,
    stopped: bool,
    next_progress: Duration,
    shown_depth: u8,
}

impl Thought {
    pub fn new(request: Request, allowance: Allowance) -> Self {
        let placed = Vec::new();
        Self {
            request,
            allowance,
            task: None,
            placed,
            stopped: false,
            next_progress: PROGRESS_EVERY,
            shown_depth: 0,
        }
    }

    pub fn stop(&mut self) {
        self.stopped = true;
    }

    pub fn helpers(&mut self) -> Vec<Helper> {
        let Some((Task::Move(search), _)) = &mut self.task else { return Vec::new() };
        (0..std::mem::take(&mut self.request.helpers)).map(|_| search.helper()).collect()
    }

    /// Works for a moment. Once the answer is in `out`, returns the position after it.
    pub fn step(
        &mut self,
        engine: &mut Engine,
        settings: &Settings,
        elapsed: Duration,
        out: &mut Vec<String>,
    ) -> Option<Position> {
        if self.task.is_none() {
            self.task = self.begin(engine, settings, elapsed).map(|task| (task, elapsed));
        }
        let hurry =
            self.stopped || self.allowance.deadline().is_some_and(|deadline| elapsed >= deadline);
        match &mut self.task {
            None => Some(self.answer_with(self.any_point(), out)),
            Some((Task::Move(search), began)) => {
                if search.step(elapsed.saturating_sub(*began)) || hurry {
                    search.stop();
                    let report = search.report();
                    describe(&report, elapsed, out);
                    return Some(self.answer_with(report.best(), out));
                }
                if elapsed >= self.next_progress {
                    self.next_progress = elapsed + PROGRESS_EVERY;
                    let report = search.report();
                    if std::mem::replace(&mut self.shown_depth, report.depth()) != report.depth() {
                        describe(&report, elapsed, out);
                    }
                }
                None
            }
            Some((Task::Opening(decision), began)) => {
                let action = (decision.step(elapsed.saturating_sub(*began)) || hurry)
                    .then(|| decision.action())?;
                self.task = None;
                self.take_opening_step(action, out)
            }
        }
    }

    /// `None` if there is nothing to search: the game is over, or every point is blocked or a foul.
    fn begin(&self, engine: &mut Engine, settings: &Settings, elapsed: Duration) -> Option<Task> {
        let Request { game, lines, blocked, .. } = &self.request;
        let limits = |parts| settings.limits(self.allowance.share(elapsed, parts));
        match game.opening_step() {
            None => {
                let limits = limits(1).with_lines(*lines).excluding(blocked.iter().copied());
                engine.start(game, limits).ok().map(Task::Move)
            }
            // A choice, or the fourth stone, may have more to follow within the same time.
            Some(step) => {
                let more = matches!(step, OpeningStep::Choose(_)) || game.moves().len() == 3;
                engine
                    .start_decision(game, limits(1 + u32::from(more)), settings.seed())
                    .ok()
                    .map(Task::Opening)
            }
        }
    }

    fn take_opening_step(&mut self, action: Action, out: &mut Vec<String>) -> Option<Position> {
        let game = &mut self.request.game;
        let us = game.player();
        if let Err(error) = game.act(action) {
            out.push(format!("ERROR {error}"));
            return Some(Position::of(game));
        }
        self.placed.extend(action.point());
        if game.player() == us {
            return None;
        }
        // The protocol's SWAP means "I take Black", whichever colour the rule had lent us.
        let took_black = matches!(action, Action::Choose(Choice::Keep | Choice::Swap));
        out.push(if took_black { "SWAP".into() } else { self.placed_points() });
        Some(Position::of(&self.request.game))
    }

    fn answer_with(&mut self, point: Point, out: &mut Vec<String>) -> Position {
        self.placed.push(point);
        out.push(self.placed_points());
        let mut position = Position::of(&self.request.game);
        if let Err(error) = position.play(point) {
            out.push(format!("ERROR {error}"));
        }
        position
    }

    fn placed_points(&self) -> String {
        let size = self.request.game.rules().size();
        words(self.placed.iter().map(|&point| Coordinate::of(point, size)))
    }

    /// A manager is owed a vacant point even then: if possible one that is no foul, and is not blocked.
    fn any_point(&self) -> Point {
        let Request { game, blocked, .. } = &self.request;
        let (board, has_fouls) = (game.board(), game.rules().rule().has_fouls(game.to_move()));
        let objection = |&point: &Point| {
            (
                has_fouls && game.foul_at(point).is_some(),
                blocked.contains(&point),
                point.distance(board.centre()),
            )
        };
        board
            .points()
            .filter(|&point| board.is_vacant(point))
            .min_by_key(objection)
            .unwrap_or(board.centre())
    }
}

fn describe(report: &Report, elapsed: Duration, out: &mut Vec<String>) {
    if report.lines().len() > 1 {
        for (rank, line) in (1..).zip(report.lines()) {
            out.push(format!(
                "MESSAGE ({rank}) score {} line {}",
                line.score(),
                words(line.moves())
            ));
        }
    }
    let (depth, score, nodes, time) =
        (report.depth(), report.score(), report.nodes(), elapsed.as_millis());
    out.push(format!(
        "MESSAGE depth {depth} score {score} nodes {nodes} time {time} line {}",
        words(report.line())
    ));
}

fn words(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
