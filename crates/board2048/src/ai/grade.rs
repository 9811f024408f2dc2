//! How good a move is, by its value and its risk beside the best move's.

use super::Advice;
use crate::Direction;

/// How a move compares with the best, from [`Advice::grade`]. A better grade is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// It throws much of the game away.
    Blunder,
    /// It is clearly worse than the best.
    Mistake,
    /// It is a little worse.
    Inaccuracy,
    /// It is nearly as good.
    Good,
    /// It is the best, or too close to tell from it.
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

impl Advice {
    /// The grade of a move, or `None` if it is not legal. The lines between the grades may move with
    /// the AI.
    ///
    /// ```
    /// use board2048::{Ai, Board, Direction, Grade};
    ///
    /// let board: Board = "2 4 8 16/4 8 16 32/8 16 32 64/0 0 0 0".parse()?;
    /// let advice = Ai::new().advise(&board);
    /// assert_eq!(advice.grade(Direction::Down), Some(Grade::Best));
    /// assert_eq!(advice.grade(Direction::Up), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grade(&self, direction: Direction) -> Option<Grade> {
        Some(Grade::of(self.value(direction)?, self.value(self.best()?)?, !self.is_exact()))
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
