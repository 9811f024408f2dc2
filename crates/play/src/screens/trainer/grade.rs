//! A move's grade, in the trainer's words.

use board2048::{Advice, Direction, Grade};

use crate::boards::advice;
use crate::strings::Language;

/// A move, with what the AI thinks of it and of the others.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub advice: Advice,
    pub played: Direction,
}

impl Verdict {
    pub fn grade(&self) -> Grade {
        self.advice.grade(self.played).unwrap_or(Grade::Blunder)
    }

    pub fn is_right(&self) -> bool {
        advice::is_right(&self.advice, self.played)
    }

    pub fn words(&self, say: Language) -> &'static str {
        match self.grade() {
            Grade::Best => say.best_move(),
            Grade::Good => say.good_move(),
            Grade::Inaccuracy => say.inaccuracy(),
            Grade::Mistake => say.tile_mistake(),
            Grade::Blunder => say.blunder(),
        }
    }
}
