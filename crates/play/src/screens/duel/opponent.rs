//! The computer in one seat: our own engine, or somebody else's.

use std::collections::VecDeque;
use std::time::Duration;

use gomoku_core::{Action, Colour, Engine, Game, Limits};

use super::save::Round;
use super::thinker::{PATIENCE, Thinker};
use crate::common::Context;
use crate::platform::{Allowance, News, Program};

/// What another program is given for a move: this with no clock, or else a share of its time.
const UNTIMED_TURN: Duration = Duration::from_secs(3);
const SHARE_OF_CLOCK: u32 = 12;

/// An offer of a draw is judged by a search of this size, which takes a fraction of a frame.
const DRAW_NODES: u64 = 5000;
/// It is accepted below this winning chance, or in a long game unless the chance is as far above.
const DRAW_BELOW: f32 = 0.4;
const LONG_GAME: usize = 60;

#[derive(Default)]
pub struct Opponent {
    pub own: Thinker,
    program: Option<Box<dyn Program>>,
    is_asked: bool,
    /// What it has decided and has yet to do.
    decided: VecDeque<Action>,
}

impl Opponent {
    pub fn has_decided(&self) -> bool {
        !self.decided.is_empty()
    }

    pub fn take_decision(&mut self) -> Option<Action> {
        self.decided.pop_front()
    }

    /// Drops its thoughts about the position.
    pub fn stop(&mut self) {
        self.own.stop();
        self.decided.clear();
        if let Some(program) = self.program.as_mut().filter(|_| self.is_asked) {
            program.cancel();
        }
        self.is_asked = false;
    }

    /// Thinks until `deadline`. The error says why another program will not answer.
    pub fn think(
        &mut self,
        round: &Round,
        cx: &mut Context,
        deadline: Duration,
    ) -> Result<(), String> {
        let game = round.game();
        let time_left = round.contest.time_left(game.player());
        let Some(id) = round.terms.program(game.player()) else {
            if !self.own.is_busy() {
                let limits = Limits::level(round.terms.level, round.seed).with_time(PATIENCE);
                self.own.start(
                    game,
                    time_left.into_iter().fold(limits, Limits::with_time_left),
                    round.seed,
                    cx,
                );
            }
            self.decided.extend(self.own.work(cx, deadline));
            return Ok(());
        };
        let program = match &mut self.program {
            Some(program) => program,
            none => none.insert(cx.launch(id).map_err(|error| format!("{error:#}"))?),
        };
        if !std::mem::replace(&mut self.is_asked, true) {
            let turn = time_left.map_or(UNTIMED_TURN, |left| (left / SHARE_OF_CLOCK).min(PATIENCE));
            program.ask(game, Allowance { turn, game: time_left });
        }
        while let Some(news) = program.poll() {
            self.is_asked = matches!(news, News::Remark(_));
            match news {
                News::Remark(_) => {}
                News::Answer(actions) => self.decided.extend(actions),
                News::Failed(cause) => return Err(cause),
            }
        }
        Ok(())
    }
}

/// Whether the computer, holding `colour`, takes a draw. The protocol has no offers, so our engine
/// answers for any other.
pub fn accepts_draw(game: &Game, colour: Colour) -> bool {
    let Ok(report) = Engine::with_memory(0).think(game, Limits::nodes(DRAW_NODES)) else {
        return false;
    };
    let score = if game.to_move() == colour { report.score() } else { -report.score() };
    let ambition = if game.moves().len() < LONG_GAME { DRAW_BELOW } else { 1.0 - DRAW_BELOW };
    game.opening_step().is_none() && score.chance() < ambition
}
