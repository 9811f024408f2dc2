//! Somebody else's engine on the analysis board: its move, and what it says on the way.

use std::collections::VecDeque;
use std::time::Duration;

use gomoku_core::{Action, Game, Point};

use super::command::Ui;
use crate::common::{Context, Listed, Pace, ProgramId};
use crate::platform::{Allowance, News, Program};
use crate::ui::{Align, Column, GAP, Style};

const TIME: Allowance = Allowance { turn: Duration::from_secs(5), game: None };
/// How many of its last remarks are shown.
const REMARKS: usize = 3;

pub struct Consultant {
    id: ProgramId,
    name: String,
    program: Option<Box<dyn Program>>,
    is_asked: bool,
    remarks: VecDeque<String>,
    answer: Option<Result<Vec<Action>, String>>,
}

impl Consultant {
    pub fn new(listed: &Listed) -> Self {
        Self {
            id: listed.id,
            name: listed.name(),
            program: None,
            is_asked: false,
            remarks: VecDeque::new(),
            answer: None,
        }
    }

    /// Withdraws the question about the position.
    pub fn forget(&mut self) {
        if let Some(program) = self.program.as_mut().filter(|_| self.is_asked) {
            program.cancel();
        }
        self.is_asked = false;
        self.remarks.clear();
        self.answer = None;
    }

    pub fn tick(&mut self, game: &Game, cx: &mut Context) -> Pace {
        if self.answer.is_some() {
            return Pace::Idle;
        }
        self.answer = self.listen(game, cx).transpose();
        Pace::Animating
    }

    fn listen(&mut self, game: &Game, cx: &mut Context) -> Result<Option<Vec<Action>>, String> {
        let program = match &mut self.program {
            Some(program) => program,
            none => none.insert(cx.launch(self.id).map_err(|error| format!("{error:#}"))?),
        };
        if !std::mem::replace(&mut self.is_asked, true) {
            program.ask(game, TIME);
        }
        while let Some(news) = program.poll() {
            match news {
                News::Remark(text) => self.remarks.push_back(text),
                News::Answer(actions) => return Ok(Some(actions)),
                News::Failed(cause) => return Err(cause),
            }
            self.remarks.drain(..self.remarks.len().saturating_sub(REMARKS));
        }
        Ok(None)
    }

    pub fn point(&self) -> Option<Point> {
        self.answer.as_ref()?.as_ref().ok()?.first()?.point()
    }

    pub fn card(&self, ui: &mut Ui, column: &mut Column) {
        let say = ui.say;
        match &self.answer {
            None if self.is_asked => ui.headline(column, &say.engine_thinks(&self.name)),
            None => ui.note(column, say.nothing_to_analyse()),
            Some(Ok(actions)) => {
                let words: Vec<_> = actions.iter().map(Action::to_string).collect();
                ui.headline(column, &say.engine_plays(&self.name, words.join(" ")));
            }
            Some(Err(cause)) => ui.warning(column, &say.engine_failed(&self.name, cause)),
        }
        for index in 0..REMARKS {
            let remark = self.remarks.get(index).map_or("", String::as_str);
            ui.text(column.row(16.0), Align::Left, remark, Style::SMALL, ui.theme.muted);
            column.y -= GAP;
        }
        column.y += GAP;
    }
}
