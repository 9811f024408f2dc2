//! Renju fouls, from the incremental patterns.

use super::{Around, Cell, CellSet, Position};
use crate::Colour;
use crate::eval::pattern::{Pattern, Role, Threats};

impl Position {
    /// Whether the empty `cell` is forbidden to `colour`.
    #[inline]
    pub(crate) fn is_foul(&mut self, colour: Colour, cell: Cell) -> bool {
        let threats = self.threats(colour, cell);
        threats.has(Threats::FOUL) || threats.has(Threats::SUSPECT) && self.is_double_three(cell)
    }

    /// Takes the fouls of the side to move out of `cells`.
    pub(crate) fn drop_fouls(&mut self, cells: &mut CellSet) {
        if self.role(self.to_move) == Role::RenjuBlack {
            for cell in cells.clone() {
                if self.is_foul(Colour::Black, cell) {
                    cells.remove(cell);
                }
            }
        }
    }

    /// A three is real if a stone that is neither a five nor a foul makes it a straight four.
    fn is_double_three(&mut self, cell: Cell) -> bool {
        let black = Colour::Black;
        let ends = self.builders(black, cell, Pattern::OpenThree..=Pattern::OpenThree);
        let count_real = |position: &mut Self| {
            let is_real = |line: &u32| {
                Around { mask: ends.mask & 0xffff << (16 * line), ..ends }.any(|end| {
                    !position.threats(black, end).has(Threats::FIVE)
                        && !position.is_foul(black, end)
                })
            };
            (0..4).filter(is_real).take(2).count()
        };
        self.with_turn(black, |position| position.with(cell, count_real)) == 2
    }
}
