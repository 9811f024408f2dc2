//! "Find the forced win": its controller.

use std::time::Duration;

use anyhow::ensure;
use gomoku_core::{
    Attempt, Game, Judgement, Point, Puzzle, PuzzleMaker, Record, Rule, Rules, Solver, WinBy,
};

use crate::boards::{Aim, Crosshair};
use crate::common::COURTESY;
use crate::common::solving;
use crate::common::{Context, Pace, ScreenCommand, ScreenUi, Transition};
use crate::platform::Sound;

use super::save::Pile;
use super::save::{MISSED, Position, Progress, SHOWN};

/// The budget for finding a stored puzzle's proof again.
const RESTORE_NODES: u64 = 10_000_000;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Aim(Aim),
    Hint,
    ShowSolution,
    /// Takes the position to the analysis board.
    Study,
    /// Takes back a wrong move, or else starts the puzzle again.
    Retry,
    Next,
    Pile(Pile),
    Rule(Rule),
}

impl ScreenCommand for Command {}

pub type Ui<'a> = ScreenUi<'a, Command>;

pub(super) enum State {
    /// There is no puzzle to be had.
    Empty,
    Making(PuzzleMaker),
    Restoring(Game, Solver),
    Posed(Box<Posed>),
}

pub(super) struct Posed {
    pub(super) start: Puzzle,
    /// What is left of it.
    pub(super) rest: Puzzle,
    /// The game on the board, with any move that is being judged or was wrong.
    pub(super) shown: Game,
    pub(super) phase: Phase,

    pub(super) counted: bool,
}

pub(super) enum Phase {
    Asking {
        hint: bool,
    },
    Judging(Attempt, Duration),
    Wrong {
        proved: bool,
        reply: Option<Point>,
    },
    Solved,
    /// The main line of the win is on the board.
    Shown,
}

pub struct Puzzles {
    pub(super) progress: Progress,
    pub(super) state: State,
    pub(super) crosshair: Crosshair,
    pub(super) started: bool,
    /// Whether the position being restored came from a link.
    is_linked: bool,
}

impl Posed {
    fn ask(&mut self, rest: Puzzle) {
        (self.shown, self.rest, self.phase) =
            (rest.game().clone(), rest, Phase::Asking { hint: false });
    }
}

impl Puzzles {
    pub fn load(cx: &mut Context) -> Self {
        let saved = cx.load(|progress: Progress| {
            ensure!(progress.missed.len() <= MISSED, "it has more than {MISSED} missed wins");
            ensure!(progress.shown.len() <= SHOWN, "it has more than {SHOWN} shown wins");
            Ok(progress)
        });
        Self {
            progress: saved.unwrap_or_default(),
            state: State::Empty,
            crosshair: Crosshair::default(),
            started: false,
            is_linked: false,
        }
    }

    pub fn save(&mut self, cx: &mut Context) {
        cx.save(&mut self.progress);
    }

    /// Keeps positions in which the player missed a win.
    pub fn collect(&mut self, games: Vec<Game>) {
        let missed = &mut self.progress.missed;
        for game in games.into_iter().rev() {
            missed.retain(|position| !position.is(&game));
            missed.insert(0, Position(game));
        }
        missed.truncate(MISSED);
    }

    /// Notes that the player has been shown the win in this position.
    pub fn note_shown(&mut self, game: Game) {
        let shown = &mut self.progress.shown;
        shown.retain(|position| !position.is(&game));
        shown.insert(0, Position(game));
        shown.truncate(SHOWN);
    }

    /// Poses the position of a link, if it has a win.
    pub fn take_up(&mut self, game: Game, cx: &mut Context) {
        self.started = true;
        self.restore(game);
        self.is_linked = true;
        if matches!(self.state, State::Empty) {
            self.draw_instead(cx);
        }
    }

    /// Draws a puzzle in place of a position that has no win.
    fn draw_instead(&mut self, cx: &mut Context) {
        if self.is_linked {
            cx.notify(cx.say().cannot_open(), cx.say().link_has_no_win());
        }
        self.draw(cx);
    }

    /// Poses the missed wins.
    pub fn practise(&mut self, cx: &mut Context) {
        self.progress.pile = Pile::Missed;
        self.draw(cx);
    }

    fn restore(&mut self, game: Game) {
        let solver =
            Solver::new(&game, WinBy::Threats).map(|solver| solver.with_nodes(RESTORE_NODES));
        self.state = solver.map_or(State::Empty, |solver| State::Restoring(game, solver));
    }

    fn draw(&mut self, cx: &mut Context) {
        (self.progress.current, self.state, self.started) = (None, State::Empty, true);
        self.is_linked = false;
        if let Some(grade) = self.progress.pile.grade() {
            self.state = State::Making(PuzzleMaker::new(
                Rules::renju().with_rule(self.progress.rule),
                grade,
                cx.host.seed(),
            ));
        } else if let Some(Position(game)) = self.progress.missed.first() {
            self.restore(game.clone());
        }
    }

    fn pose(&mut self, puzzle: Puzzle) {
        let shown = puzzle.game().clone();
        self.progress.current = Some(Position(shown.clone()));
        let phase = Phase::Asking { hint: false };
        self.state = State::Posed(Box::new(Posed {
            start: puzzle.clone(),
            rest: puzzle,
            shown,
            phase,

            counted: false,
        }));
    }

    pub(super) fn carry_out(&mut self, command: Command, cx: &mut Context) -> Transition {
        if let (Command::Hint | Command::ShowSolution | Command::Study, State::Posed(posed)) =
            (command, &self.state)
        {
            self.note_shown(posed.start.game().clone());
        }
        match (command, &mut self.state) {
            (Command::Pile(pile), _) => {
                self.progress.pile = pile;
                self.draw(cx);
            }
            (Command::Rule(rule), _) => {
                self.progress.rule = rule;
                self.draw(cx);
            }
            (Command::Next, _) => {
                // A missed win that is skipped comes round again.
                let Progress { missed, current, .. } = &mut self.progress;
                if current.is_some() && missed.first() == current.as_ref() {
                    missed.rotate_left(1);
                }
                self.draw(cx);
            }
            (Command::Aim(aim), State::Posed(posed)) => {
                let Some(point) = self.crosshair.apply(aim, posed.shown.board()) else {
                    return Transition::Stay;
                };
                match posed.phase {
                    Phase::Asking { .. } => {
                        if let (Ok(attempt), Ok(())) =
                            (posed.rest.attempt(point), posed.shown.play(point))
                        {
                            posed.phase = Phase::Judging(attempt, cx.now);
                            cx.sound(Sound::Stone);
                        }
                    }
                    Phase::Wrong { .. } | Phase::Shown => posed.ask(posed.rest.clone()),
                    Phase::Judging(..) | Phase::Solved => {}
                }
            }
            (Command::Hint, State::Posed(posed)) if !matches!(posed.phase, Phase::Solved) => {
                posed.ask(posed.rest.clone());
                posed.phase = Phase::Asking { hint: true };
            }
            (Command::ShowSolution, State::Posed(posed)) => {
                posed.ask(posed.rest.clone());
                posed.phase = Phase::Shown;
            }
            (Command::Study, State::Posed(posed)) => {
                return Transition::Examine {
                    record: Box::new(Record::from_game(&posed.shown)),
                    review: None,
                };
            }
            (Command::Retry, State::Posed(posed)) => {
                posed.ask(
                    if matches!(posed.phase, Phase::Wrong { .. } | Phase::Judging(..)) {
                        &posed.rest
                    } else {
                        &posed.start
                    }
                    .clone(),
                );
            }
            (
                Command::Aim(_)
                | Command::Hint
                | Command::ShowSolution
                | Command::Study
                | Command::Retry,
                _,
            ) => {}
        }
        Transition::Stay
    }

    fn judge(&mut self, cx: &mut Context, deadline: Duration) -> Pace {
        let State::Posed(posed) = &mut self.state else { return Pace::Idle };
        let Phase::Judging(attempt, since) = &mut posed.phase else { return Pace::Idle };
        let Some(judgement) = cx.work_for(deadline, || attempt.step()) else {
            return Pace::Searching;
        };
        match judgement {
            Judgement::Solved => {
                posed.phase = Phase::Solved;
                let is_helped =
                    self.progress.shown.iter().any(|position| position.is(posed.start.game()));
                if !std::mem::replace(&mut posed.counted, true) && !is_helped {
                    self.progress.solved = self.progress.solved.saturating_add(1);
                }
                self.progress.missed.retain(|position| !position.is(posed.start.game()));
                self.progress.current = None;
                cx.sound(Sound::Win);
            }
            _ if cx.within(*since, COURTESY) => {}
            Judgement::Right { next, .. } => {
                posed.ask(*next);
                cx.sound(Sound::Stone);
            }
            Judgement::Wrong { reply } | Judgement::Unproved { reply } => {
                let reply = reply.filter(|&reply| posed.shown.play(reply).is_ok());
                posed.phase =
                    Phase::Wrong { proved: matches!(judgement, Judgement::Wrong { .. }), reply };
                cx.sound(Sound::Refuse);
            }
        }
        Pace::Animating
    }

    /// Lets time pass, and searches until `deadline`.
    pub(super) fn advance(&mut self, cx: &mut Context, deadline: Duration) -> Pace {
        if !std::mem::replace(&mut self.started, true) {
            match self.progress.current.clone() {
                Some(Position(game)) => self.restore(game),
                None => self.draw(cx),
            }
        }
        match &mut self.state {
            State::Empty => return Pace::Idle,
            State::Posed(_) => return self.judge(cx, deadline),
            State::Making(maker) => {
                if cx.work(deadline, |_| maker.step()) {
                    match maker.puzzle().cloned() {
                        Some(puzzle) => self.pose(puzzle),
                        None => self.state = State::Empty,
                    }
                }
            }
            State::Restoring(game, solver) => {
                if let Some(verdict) = cx.work_for(deadline, || solving::step(solver)) {
                    match verdict.proof().and_then(|proof| Puzzle::new(game, proof.clone()).ok()) {
                        Some(puzzle) => self.pose(puzzle),
                        None => {
                            self.progress.missed.retain(|position| !position.is(game));
                            self.draw_instead(cx);
                        }
                    }
                }
            }
        }
        Pace::Searching
    }
}
