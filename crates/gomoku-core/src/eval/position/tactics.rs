//! What the threats on the board decide without a search.

use super::{Cell, CellSet, Position};
use crate::Colour;
use crate::eval::pattern::{Pattern, Threats};

/// A win that nothing stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub(crate) first: Cell,
    /// Both sides' moves, up to and including the five.
    pub(crate) plies: u8,
}

impl Win {
    /// The plies that a win takes when it starts with a five, a winning four, or a four-three.
    pub(crate) const BY_FIVE: u8 = 1;
    pub(crate) const BY_WINNING_FOUR: u8 = 3;
    pub(crate) const BY_FOUR_THREE: u8 = 5;
}

/// The moves that are worth a search when no five is threatened.
pub(crate) struct Candidates {
    /// Fouls are not taken out.
    pub(crate) cells: CellSet,
    /// If the opponent threatens a quick win: the plies in which every other move loses.
    pub(crate) others_lose_in: Option<u8>,
}

impl Position {
    /// Whether the side to move must stop a five.
    #[inline]
    pub(crate) fn faces_five(&self) -> bool {
        self.can_make(self.to_move().opponent(), Threats::FIVE)
    }

    /// The legal moves that leave the opponent no five, when it has one to make.
    pub(crate) fn blocks(&mut self) -> CellSet {
        let them = self.to_move().opponent();
        let mut blocks = self.cells_with(them, Threats::FIVE);
        if self.role(them).voids_closed_fives() {
            // In caro, closing the second end of a five stops it too.
            for five in blocks.clone() {
                blocks.extend(self.blocking_points(them, five, Pattern::Five..));
            }
            let leaves_a_five = |position: &mut Self| position.can_make(them, Threats::FIVE);
            return blocks.filter(|&cell| !self.with(cell, leaves_a_five)).collect();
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
        let us = self.to_move();
        if self.can_make(us, Threats::FIVE) {
            let first = self.cells_with(us, Threats::FIVE).next()?;
            return Some(Win { first, plies: Win::BY_FIVE });
        }
        if !self.can_make(us, Threats::FOUR_AND_MORE) || self.faces_five() {
            return None;
        }
        if self.can_make(us, Threats::WINNING_FOUR)
            && let Some(first) = self.winning_four(us)
        {
            return Some(Win { first, plies: Win::BY_WINNING_FOUR });
        }
        let (first, _) = self.sure_four_three(us)?;
        Some(Win { first, plies: Win::BY_FOUR_THREE })
    }

    fn winning_four(&mut self, colour: Colour) -> Option<Cell> {
        self.cells_with(colour, Threats::WINNING_FOUR).find(|&cell| !self.is_foul(colour, cell))
    }

    /// A four-three of `colour` whose forced block is no four in return, and that block.
    fn sure_four_three(&mut self, colour: Colour) -> Option<(Cell, Cell)> {
        let role = self.role(colour);
        // In caro a four can have several blocks, and one of them may also stop the three.
        if !self.can_make(colour, Threats::FOUR_THREE) || role.voids_closed_fives() {
            return None;
        }
        self.cells_with(colour, Threats::FOUR_THREE).find_map(|cell| {
            let block = self.extending_points(colour, cell, Pattern::Four..).next()?;
            let block_counters =
                self.makes(colour.opponent(), block, Threats::FOUR | Threats::FIVE);
            let is_sure =
                !block_counters && (!role.has_fouls() || self.wins_without_a_foul(cell, block));
            is_sure.then_some((cell, block))
        })
    }

    /// Whether Black may play the four-three on `cell`, and after `block` a winning four too.
    fn wins_without_a_foul(&mut self, cell: Cell, block: Cell) -> bool {
        let can_finish = |position: &mut Self| position.winning_four(Colour::Black).is_some();
        !self.is_foul(Colour::Black, cell)
            && self.with_turn(Colour::Black, |position| {
                position.with(cell, |position| position.with(block, can_finish))
            })
    }

    /// When the opponent threatens a quick win but no five: the moves that may stop it, own fours
    /// aside, and the plies in which any other move loses. Fouls are not taken out.
    ///
    /// A white stone that turns Black's winning point into a foul from afar is not found.
    pub(crate) fn defences(&mut self) -> Option<(CellSet, u8)> {
        let us = self.to_move();
        let them = us.opponent();
        if let Some(defences) = self.defences_to_winning_fours(them) {
            return Some((defences, 1 + Win::BY_WINNING_FOUR));
        }
        let (cell, block) = self.sure_four_three(them)?;
        let blocking = self.blocking_points(them, cell, Pattern::OpenThree..);
        // If the forced block is a four in return, the four-three comes too late.
        let counters = self.four_makers(us, block);
        Some((blocking.chain(counters).chain([cell]).collect(), 1 + Win::BY_FOUR_THREE))
    }

    /// The cells that stop every legal winning four of `attacker` at once, if it has any.
    fn defences_to_winning_fours(&mut self, attacker: Colour) -> Option<CellSet> {
        if !self.can_make(attacker, Threats::WINNING_FOUR) {
            return None;
        }
        let mut defences: Option<CellSet> = None;
        for cell in self.cells_with(attacker, Threats::WINNING_FOUR) {
            if !self.is_foul(attacker, cell) {
                let blocking = self.blocking_points(attacker, cell, Pattern::Four..);
                let stops = blocking.chain([cell]).collect();
                match &mut defences {
                    Some(defences) => defences.intersect(&stops),
                    None => defences = Some(stops),
                }
            }
        }
        defences
    }

    /// Under a threat, the defences and the own fours. Otherwise, all cells near the stones.
    pub(crate) fn candidates(&mut self) -> Candidates {
        let Some((mut cells, plies)) = self.defences() else {
            return Candidates { cells: self.nearby_cells(), others_lose_in: None };
        };
        if self.can_make(self.to_move(), Threats::FOUR) {
            cells.extend(self.cells_with(self.to_move(), Threats::FOUR));
        }
        Candidates { cells, others_lose_in: Some(plies) }
    }
}
