//! How good a move was, by its value over the best move's.

use board2048::{Advice, Direction};

use crate::strings::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Blunder,
    Mistake,
    Inaccuracy,
    Good,
    Best,
}

/// The least share of the best move's value that each grade takes.
const CUTS: [(f32, Grade); 4] =
    [(0.999, Grade::Best), (0.975, Grade::Good), (0.9, Grade::Inaccuracy), (0.75, Grade::Mistake)];

/// A move, with what the AI thinks of it and of the others.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub advice: Advice,
    pub played: Direction,
}

impl Verdict {
    pub fn grade(&self) -> Grade {
        let value = |direction| self.advice.value(direction).unwrap_or_default();
        let best = self.advice.best().map_or(0.0, value);
        let reached = CUTS.into_iter().find(|&(share, _)| value(self.played) >= share * best);
        reached.map_or(Grade::Blunder, |(_, grade)| grade)
    }

    pub fn is_right(&self) -> bool {
        self.grade() >= Grade::Good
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
