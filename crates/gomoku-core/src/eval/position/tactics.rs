//! What the threats on the board decide without a search.

use super::{Cell, CellSet, Position};
use crate::Colour;
use crate::eval::pattern::{Pattern, Role, Threats};

/// A win that nothing stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub(crate) first: Cell,
    /// Both sides' moves, up to and including the five.
    pub(crate) plies: u8,
}

impl Position {
    /// Whether the side to move must stop a five.
    #[inline]
    pub(crate) fn faces_five(&self) -> bool {
        self.count(self.to_move.opponent(), Threats::FIVE) > 0
    }

    /// The legal moves that leave the opponent no five, when it has one to make.
    pub(crate) fn blocks(&mut self) -> CellSet {
        let them = self.to_move.opponent();
        let mut blocks = self.cells_with(them, Threats::FIVE);
        if self.role(them).ends_count() {
            // In caro, closing the second end of a five stops it too.
            let fives = blocks.clone();
            for five in fives.clone() {
                blocks.extend(self.spoilers(them, five, Pattern::Five..));
            }
            return blocks
                .filter(|&cell| !self.with(cell, |p| p.count(them, Threats::FIVE) > 0))
                .collect();
        }
        if self.count(them, Threats::FIVE) > 1 {
            return CellSet::default();
        }
        self.drop_fouls(&mut blocks);
        blocks
    }

    /// A five, an unstoppable four or a sure four-three for the side to move.
    #[inline]
    pub(crate) fn quick_win(&mut self) -> Option<Win> {
        let us = self.to_move;
        if self.count(us, Threats::FIVE) > 0 {
            return self.cells_with(us, Threats::FIVE).next().map(|first| Win { first, plies: 1 });
        }
        if self.count(us, Threats::LIVELY_FOUR) == 0 || self.faces_five() {
            return None;
        }
        if self.count(us, Threats::WINNING_FOUR) > 0
            && let Some(first) = self.winning_four(us)
        {
            return Some(Win { first, plies: 3 });
        }
        self.sure_four_three(us).map(|(first, _)| Win { first, plies: 5 })
    }

    fn winning_four(&mut self, colour: Colour) -> Option<Cell> {
        self.cells_with(colour, Threats::WINNING_FOUR).find(|&cell| !self.is_foul(colour, cell))
    }

    /// A four-three of `colour` whose forced block is no four in return, and that block.
    fn sure_four_three(&mut self, colour: Colour) -> Option<(Cell, Cell)> {
        let role = self.role(colour);
        if self.count(colour, Threats::FOUR_THREE) == 0 || role.ends_count() {
            return None;
        }
        self.cells_with(colour, Threats::FOUR_THREE).find_map(|cell| {
            let block = self.builders(colour, cell, Pattern::Four..).next()?;
            if self.threats(colour.opponent(), block).has(Threats::FOUR | Threats::FIVE) {
                return None;
            }
            let finish = |position: &mut Self| position.winning_four(colour).is_some();
            let sure = role != Role::RenjuBlack
                || !self.is_foul(colour, cell)
                    && self.with_turn(colour, |p| p.with(cell, |p| p.with(block, finish)));
            sure.then_some((cell, block))
        })
    }

    /// When the opponent threatens a quick win but no five: the moves that may stop it, own fours
    /// aside, and how many plies any other move survives. Fouls are not taken out.
    ///
    /// A white stone that turns Black's winning point into a foul from afar is not found.
    pub(crate) fn defences(&mut self) -> Option<(CellSet, u8)> {
        let (us, them) = (self.to_move, self.to_move.opponent());
        let mut defences: Option<CellSet> = None;
        if self.count(them, Threats::WINNING_FOUR) > 0 {
            for cell in self.cells_with(them, Threats::WINNING_FOUR) {
                if !self.is_foul(them, cell) {
                    let stops = self.spoilers(them, cell, Pattern::Four..).chain([cell]).collect();
                    match &mut defences {
                        Some(defences) => defences.intersect(&stops),
                        None => defences = Some(stops),
                    }
                }
            }
        }
        if let Some(defences) = defences {
            return Some((defences, 4));
        }
        let (cell, block) = self.sure_four_three(them)?;
        let spoilers = self.spoilers(them, cell, Pattern::OpenThree..);
        let counters = self.four_makers(us, block);
        Some((spoilers.chain(counters).chain([cell]).collect(), 6))
    }

    /// The moves worth a search when no five is in the air, fouls included, and if the opponent
    /// threatens a quick win, how many plies any other move survives.
    pub(crate) fn candidates(&mut self) -> (CellSet, Option<u8>) {
        match self.defences() {
            Some((mut moves, plies)) => {
                if self.count(self.to_move, Threats::FOUR) > 0 {
                    moves.extend(self.cells_with(self.to_move, Threats::FOUR));
                }
                (moves, Some(plies))
            }
            None => (self.nearby_cells(), None),
        }
    }
}
