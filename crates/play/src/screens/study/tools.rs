//! The engine's help on the analysis board: live analysis, the solver and the review.

use std::time::Duration;

use gomoku_core::{Colour, Game, Proof, Solver, Verdict, WinBy};

use super::command::{Tab, Tool, Walk};
use super::controller::Study;
use super::document::FileDialog;
use super::mode::Mode;
use super::proof::ShownProof;
use super::review::Reviewed;
use crate::common::solving;
use crate::common::{Context, Pace, Transition};

/// The solver gives up after this many positions, unless it is stopped first.
const SOLVER_NODES: u64 = 30_000_000;

impl Study {
    pub(super) fn use_tool(&mut self, tool: Tool, cx: &mut Context) -> Transition {
        match tool {
            Tool::Toggle(tab) if self.tab == Some(tab) => {
                self.review.take_if(|_| tab == Tab::Review);
                self.open_tab(None);
            }
            Tool::Toggle(Tab::Review) if self.review.is_none() => self.start_review(Vec::new(), cx),
            Tool::Toggle(tab) => self.open_tab(Some(tab)),
            Tool::Configure(options) => cx.engines.analysis = options,
            Tool::Pin(point) => self.analysis.toggle_pin(point),
            Tool::Solve => self.toggle_solver(),

            Tool::Evidence => {
                let node = self.sheet().node();
                if let Some((proof, game)) = self.review.as_ref().and_then(|it| it.evidence(node)) {
                    return self.show_proof(proof, false, game);
                }
            }
            Tool::Practise => {
                let missed = self.review.iter().flat_map(|review| review.missed(&Colour::ALL));
                return Transition::Practise(missed.collect());
            }
        }
        Transition::Stay
    }

    pub(super) fn open_tab(&mut self, tab: Option<Tab>) {
        self.tab = tab;
        self.analysis.reset();
        if matches!(self.mode, Mode::Picking(_)) {
            self.mode = Mode::Browsing;
        }
    }

    pub(super) fn drop_review(&mut self) {
        self.review = None;
        self.tab.take_if(|tab| *tab == Tab::Review);
    }

    fn toggle_solver(&mut self) {
        let game = self.sheet().live_game().filter(|_| !matches!(self.mode, Mode::Solving(_)));
        self.mode = match game.and_then(|game| Solver::new(game, WinBy::Threats).ok()) {
            Some(solver) => Mode::Solving(solver.with_nodes(SOLVER_NODES)),
            None => Mode::Browsing,
        };
        // The analysis has threads that would go on while the solver has the frame's time.
        self.analysis.restart();
    }

    pub(super) fn start_review(&mut self, own: Vec<Colour>, cx: &mut Context) {
        self.review = Reviewed::start(self.sheet(), own);
        match self.review {
            Some(_) => self.open_tab(Some(Tab::Review)),
            None => cx.toast(cx.say().nothing_to_review()),
        }
    }

    fn show_proof(&mut self, proof: Proof, is_shortest: bool, game: Game) -> Transition {
        self.enter(Mode::ShowingProof(Box::new(ShownProof::new(proof, is_shortest, game.clone()))));
        Transition::WinShown(Box::new(game))
    }

    /// Gives the frame's time to the first of the database, the solver, the review and the analysis
    /// that has work to do.
    pub(super) fn advance(&mut self, cx: &mut Context, deadline: Duration) -> (Pace, Transition) {
        self.analysis.follow_settings(cx);
        if self.explorer.is_loading() {
            self.explorer.load(cx, deadline);
            self.document.unkept |= !self.explorer.is_loading();
            return (Pace::Searching, Transition::Stay);
        }
        let sheet = self.mode.proof().map_or(self.document.folio.sheet(), |shown| &shown.sheet);
        let pace = match self.tab {
            Some(Tab::Database) => self.explorer.look_up(sheet.cursor.game().ok(), cx),
            _ => Pace::Idle,
        };
        if matches!(self.mode, Mode::Solving(_)) {
            return (Pace::Searching, self.advance_solver(cx, deadline));
        }
        if self.review.as_ref().is_some_and(|review| !review.is_finished()) {
            return (Pace::Searching, self.advance_review(cx, deadline));
        }
        let analysed = sheet
            .live_game()
            .filter(|_| self.tab == Some(Tab::Engine) && self.mode.setup().is_none());
        let pace = analysed.map_or(pace, |game| self.analysis.tick(game, cx, deadline));
        // Nothing else would wake the window when the system's chooser answers.
        let is_waiting = matches!(self.document.dialog, Some(FileDialog::System(_)));
        (pace.max(Pace::animating(is_waiting)), Transition::Stay)
    }

    fn advance_solver(&mut self, cx: &Context, deadline: Duration) -> Transition {
        let Mode::Solving(solver) = &mut self.mode else { return Transition::Stay };
        let verdict = cx.work_for(deadline, || solving::step(solver));
        let is_shortest = solver.is_shortest();
        match (verdict, self.sheet().live_game()) {
            (None, _) => {}
            (Some(Verdict::Win(proof)), Some(game)) => {
                return self.show_proof(proof, is_shortest, game.clone());
            }
            (Some(verdict), _) => {
                self.mode = Mode::Unsolved { exhausted: matches!(verdict, Verdict::NoWin) }
            }
        }
        Transition::Stay
    }

    /// When the review ends, goes to the move that lost, and keeps the user's missed wins.
    fn advance_review(&mut self, cx: &Context, deadline: Duration) -> Transition {
        let Some(review) = &mut self.review else { return Transition::Stay };
        if !review.work(cx, deadline) {
            return Transition::Stay;
        }
        let (losing_node, missed) = (review.losing_node(), review.own_missed());
        let is_asking =
            self.menu.is_some() || self.document.dialog.is_some() || self.question.is_some();
        if let Some(node) = losing_node
            .filter(|_| self.tab == Some(Tab::Review) && self.mode.shows_record() && !is_asking)
        {
            self.walk(Walk::To(node));
        }
        if missed.is_empty() { Transition::Stay } else { Transition::KeepForPractice(missed) }
    }
}
