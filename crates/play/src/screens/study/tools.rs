//! The engine's help on the analysis board: live analysis, the solver and the review.

use std::time::Duration;

use gomoku_core::{Colour, Game, Proof, Solver, Verdict, WinBy};

use super::command::{Tool, Walk};
use super::controller::Study;
use super::mode::Mode;
use super::proof::ShownProof;
use super::review::Reviewed;
use crate::common::{Context, Pace, Transition};

/// The solver gives up after this many positions, unless it is stopped first.
const SOLVER_NODES: u64 = 30_000_000;

impl Study {
    pub(super) fn use_tool(&mut self, tool: Tool, cx: &mut Context) -> Transition {
        match tool {
            Tool::Analyse => self.analysis.toggle(),
            Tool::Pin(point) => self.analysis.toggle_pin(point),
            Tool::Solve => self.toggle_solver(),
            Tool::Review if self.review.is_some() => self.review = None,
            Tool::Review => self.start_review(Vec::new(), cx),
            Tool::Evidence => {
                let node = self.sheet().node();
                if let Some((proof, game)) = self.review.as_ref().and_then(|it| it.evidence(node)) {
                    self.show_proof(proof, game);
                }
            }
            Tool::Practise => {
                let missed = self.review.iter().flat_map(|review| review.missed(&Colour::ALL));
                return Transition::Practise(missed.collect());
            }
        }
        Transition::Stay
    }

    fn toggle_solver(&mut self) {
        let game = self.sheet().live_game().filter(|_| !matches!(self.mode, Mode::Solving(_)));
        self.mode = match game.and_then(|game| Solver::new(game, WinBy::Threats).ok()) {
            Some(solver) => Mode::Solving(solver.with_nodes(SOLVER_NODES)),
            None => Mode::Browsing,
        };
    }

    pub(super) fn start_review(&mut self, own: Vec<Colour>, cx: &mut Context) {
        self.review = Reviewed::start(self.sheet(), own);
        if self.review.is_none() {
            cx.toast(cx.say().nothing_to_review());
        }
    }

    fn show_proof(&mut self, proof: Proof, game: Game) {
        self.enter(Mode::ShowingProof(Box::new(ShownProof::new(proof, game))));
    }

    /// Gives the frame's time to the solver, or else to the review, or else to the analysis.
    pub(super) fn advance(&mut self, cx: &mut Context, deadline: Duration) -> (Pace, Transition) {
        if let Mode::Solving(solver) = &mut self.mode {
            match (cx.work_for(deadline, || solver.step()), self.sheet().live_game()) {
                (None, _) => {}
                (Some(Verdict::Win(proof)), Some(game)) => self.show_proof(proof, game.clone()),
                (Some(verdict), _) => {
                    self.mode = Mode::Unsolved { exhausted: matches!(verdict, Verdict::NoWin) };
                }
            }
            return (Pace::Searching, Transition::Stay);
        }
        if self.review.as_ref().is_some_and(|review| !review.is_finished()) {
            return (Pace::Searching, self.advance_review(cx, deadline));
        }
        let game = match &self.mode {
            Mode::SettingUp(_) => None,
            Mode::ShowingProof(shown) => shown.sheet.live_game(),
            _ => self.document.sheet.live_game(),
        };
        (self.analysis.tick(game, cx, deadline), Transition::Stay)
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
        if let Some(node) = losing_node.filter(|_| self.mode.proof().is_none() && !is_asking) {
            self.walk(Walk::To(node));
        }
        if missed.is_empty() { Transition::Stay } else { Transition::KeepForPractice(missed) }
    }
}
