//! Renju fouls, from the incremental patterns.

use super::{Cell, CellSet, Position};
use crate::Colour::{self, Black};
use crate::eval::pattern::{Pattern, Threats};

impl Position {
    /// Whether the empty `cell` is forbidden to `colour`.
    #[inline]
    pub(crate) fn is_foul(&mut self, colour: Colour, cell: Cell) -> bool {
        self.makes(colour, cell, Threats::FOUL)
            || self.makes(colour, cell, Threats::APPARENT_DOUBLE_THREE)
                && self.is_double_three(cell)
    }

    /// Takes the fouls of the side to move out of `cells`.
    pub(crate) fn drop_fouls(&mut self, cells: &mut CellSet) {
        if self.role(self.to_move()).has_fouls() {
            for cell in cells.clone() {
                if self.is_foul(Black, cell) {
                    cells.remove(cell);
                }
            }
        }
    }

    /// A three is real if a stone that is neither a five nor a foul makes it a straight four.
    fn is_double_three(&mut self, cell: Cell) -> bool {
        let ends = self.extending_points(Black, cell, Pattern::OpenThree..=Pattern::OpenThree);
        let has_two_real_threes = |position: &mut Self| {
            let is_real = |&line: &u32| {
                ends.on_line(line).any(|end| {
                    !position.makes(Black, end, Threats::FIVE) && !position.is_foul(Black, end)
                })
            };
            (0..4).filter(is_real).nth(1).is_some()
        };
        self.with_turn(Black, |position| position.with(cell, has_two_real_threes))
    }
}
