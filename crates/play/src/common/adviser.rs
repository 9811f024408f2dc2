//! Asks the 2048 AI about one board, a frame's worth at a time.

use std::time::Duration;

use board2048::{Advice, Ai, Board, Rules, Search};

use super::{Absence, Context, Pace, Transition};
use crate::ui::{Button, Column, Message, Ui};

/// Advice that a person asks for is wanted once, so it may search far more than autoplay does.
pub const HINT_EFFORT: u32 = 40 * Ai::DEFAULT_EFFORT;

#[derive(Default)]
pub struct Adviser {
    /// The board last asked about, and whether solving it was then left to a request.
    asked: Option<(Rules, Board, bool)>,
    search: Option<Search>,
    pub advice: Option<Advice>,
    /// Why there is no advice yet.
    pub absence: Option<Absence>,
}

impl Adviser {
    /// Searches until `deadline`. Gives the advice once it is complete, and until then how soon to
    /// ask again.
    pub fn advise(
        &mut self,
        (rules, board): (Rules, &Board),
        effort: u32,
        cx: &mut Context,
        deadline: Duration,
    ) -> Result<Advice, Pace> {
        let asked = Some((rules, *board, cx.tile_ai.could_solve(rules.size())));
        if self.asked != asked {
            *self = Self { asked, ..Self::default() };
        }
        if self.advice.is_none() {
            let ai = cx.tile_ai(rules, deadline);
            self.absence = ai.as_ref().err().copied();
            let ai = ai.map_err(Absence::pace)?.with_effort(effort);
            let search = self.search.get_or_insert_with(|| ai.start(board));
            self.advice = cx.work(deadline, |_| search.step()).then(|| search.advice());
        }
        self.advice.ok_or(Pace::Searching)
    }

    /// The advice, if it is about this board.
    pub fn advice_on(&self, board: &Board) -> Option<&Advice> {
        self.advice.as_ref().filter(|_| self.asked.is_some_and(|asked| asked.1 == *board))
    }

    /// Says what the values mean, or why there are none yet.
    pub fn explain(&self, ui: &mut Ui<impl Message + From<Transition>>, column: &mut Column) {
        match (self.absence, self.advice) {
            (Some(absence), _) => absence.view(ui, column),
            (None, advice) => {
                let is_exact = advice.is_some_and(|advice| advice.is_exact());
                explain_values(ui, column, is_exact, self.asked.is_some_and(|asked| asked.2));
            }
        }
    }
}

/// Says what a move's value is, and offers exact ones if the board `could_be_solved`.
pub fn explain_values(
    ui: &mut Ui<impl Message + From<Transition>>,
    column: &mut Column,
    is_exact: bool,
    could_be_solved: bool,
) {
    ui.note(column, if is_exact { ui.say.exact_about() } else { ui.say.hint_about() });
    if could_be_solved {
        ui.buttons(column, [Button::new(ui.say.solve_exactly(), Transition::SolveTiles)]);
        ui.note(column, ui.say.solve_exactly_about());
    }
}
