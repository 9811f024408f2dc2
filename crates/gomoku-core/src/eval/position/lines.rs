//! The points that matter on the lines through a cell.

use super::cell::bits;
use super::{Around, Cell, Position};
use crate::Colour;
use crate::eval::pattern::{Pattern, Tables, Threats};

impl Position {
    /// The empty cells that share a possible five of `colour` with the empty `cell`, and under
    /// the rules that look at a five's ends, those one step farther.
    pub(crate) fn in_sight(&self, colour: Colour, cell: Cell) -> Around {
        Around { centre: cell, mask: self.view(colour, cell).sight() }
    }

    /// Whether a stone of `colour` on `cell` would leave it a move with one of the `facts` in
    /// sight of that cell. This is much cheaper than playing the stone.
    pub(crate) fn leads_to(&self, colour: Colour, cell: Cell, facts: Threats) -> bool {
        let tables = self.tables[colour as usize];
        bits(self.view(colour, cell).sight()).any(|bit| {
            let view =
                self.view(colour, cell.along(bit)).after((bit / 8) ^ 1, bit % 8, true, tables);
            tables.threats(view.codes).has(facts)
        })
    }

    /// Where a stone of `colour` would turn its later move on `cell` into a four.
    pub(crate) fn four_makers(
        &self,
        colour: Colour,
        cell: Cell,
    ) -> impl Iterator<Item = Cell> + use<> {
        let (view, tables) = (self.view(colour, cell), self.tables[colour as usize]);
        let makes_four = move |&bit: &u32| {
            view.after(bit / 8, bit % 8, true, tables).pattern(bit as usize / 16) >= Pattern::Four
        };
        bits(view.sight()).filter(makes_four).map(move |bit| cell.along(bit))
    }

    /// With a stone of `colour` on `cell`: where one more improves a line of the `wanted` patterns
    /// (a four to a five, an open three to an open four, a three to a four).
    pub(crate) fn builders(&self, colour: Colour, cell: Cell, wanted: impl Wanted) -> Around {
        self.key_points(colour, cell, wanted, |tables, line| tables.key_points(line).builders)
    }

    /// Where an enemy stone would weaken a line of the `wanted` patterns that `colour` can make
    /// at `cell`.
    pub(crate) fn spoilers(&self, colour: Colour, cell: Cell, wanted: impl Wanted) -> Around {
        self.key_points(colour, cell, wanted, |tables, line| tables.key_points(line).spoilers)
    }

    fn key_points(
        &self,
        colour: Colour,
        cell: Cell,
        wanted: impl Wanted,
        points: impl Fn(&Tables, u16) -> u16,
    ) -> Around {
        let (view, tables) = (self.view(colour, cell), self.tables[colour as usize]);
        let mask = (0..4)
            .filter(|&line| wanted.contains(&view.pattern(line)))
            .map(|line| u64::from(points(tables, view.halves(line))) << (16 * line))
            .sum();
        Around { centre: cell, mask }
    }
}

/// A range of patterns.
pub(crate) trait Wanted: std::ops::RangeBounds<Pattern> {}

impl<R: std::ops::RangeBounds<Pattern>> Wanted for R {}
