//! How good a move was, by its value and its risk beside the best move's.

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

/// For each grade: the least share of the best move's value, and the most times its risk. Shares tell
/// moves apart on a dangerous board, and risks on a safe one.
const CUTS: [(Grade, f32, f32); 4] = [
    (Grade::Best, 0.999, 1.05),
    (Grade::Good, 0.975, 1.5),
    (Grade::Inaccuracy, 0.9, 3.0),
    (Grade::Mistake, 0.75, 10.0),
];
/// The AI cannot tell risks below this apart, so it is added to each.
const LEAST_RISK: f32 = 0.002;

impl Grade {
    /// Of a move with the value `played`. Only chances have a risk, which is what they lack of 1.
    fn of(played: f32, best: f32, are_chances: bool) -> Self {
        let risk = |chance| 1.0 - chance + LEAST_RISK;
        let reached = CUTS.into_iter().find(|&(_, share, times)| {
            played >= share * best && (!are_chances || risk(played) <= times * risk(best))
        });
        reached.map_or(Self::Blunder, |(grade, ..)| grade)
    }
}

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
        Grade::of(value(self.played), best, !self.advice.is_exact())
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

#[cfg(test)]
mod tests {
    use super::Grade;

    #[test]
    fn a_safe_board_is_graded_by_risk_and_a_dangerous_one_by_value() {
        for (played, best, grade) in [
            (1.0, 1.0, Grade::Best),
            (0.9994, 0.9999, Grade::Good),
            (0.99, 0.997, Grade::Inaccuracy),
            (0.98, 0.999, Grade::Mistake),
            (0.96, 0.999, Grade::Blunder),
            (0.495, 0.5, Grade::Good),
            (0.3, 0.5, Grade::Blunder),
        ] {
            assert_eq!(Grade::of(played, best, true), grade, "{played} for {best}");
        }
        assert_eq!(Grade::of(4950.0, 5000.0, false), Grade::Good);
    }
}
