//! The points that matter on the lines through a cell.

use std::ops::RangeBounds;

use super::around::{Bearing, LINE_BITS};
use super::{Around, Cell, Position};
use crate::Colour;
use crate::eval::pattern::{Pattern, Tables, Threats};

impl Position {
    /// The empty cells that share a possible five of `colour` with the empty `cell`, and under
    /// the rules that look at a five's ends, those one step farther.
    pub(crate) fn in_sight(&self, colour: Colour, cell: Cell) -> Around {
        Around { centre: cell, mask: self.view(colour, cell).sight() }
    }

    /// Whether a stone of `colour` on `cell` would leave it a move with one of the `threats` in
    /// sight of that cell. This is much cheaper than playing the stone.
    pub(crate) fn leads_to(&self, colour: Colour, cell: Cell, threats: Threats) -> bool {
        let tables = self.tables[colour as usize];
        Bearing::each(self.view(colour, cell).sight()).any(|bearing| {
            let view = self.view(colour, bearing.of(cell)).after(bearing.reversed(), true, tables);
            view.threats(tables).intersects(threats)
        })
    }

    /// Where a stone of `colour` would turn its later move on `cell` into a four.
    pub(crate) fn four_makers(
        &self,
        colour: Colour,
        cell: Cell,
    ) -> impl Iterator<Item = Cell> + use<> {
        let view = self.view(colour, cell);
        let tables = self.tables[colour as usize];
        let makes_four = move |&bearing: &Bearing| {
            view.after(bearing, true, tables).pattern(bearing.line()) >= Pattern::Four
        };
        Bearing::each(view.sight()).filter(makes_four).map(move |bearing| bearing.of(cell))
    }

    /// With a stone of `colour` on `cell`: where one more improves a line of the `wanted` patterns
    /// (a four to a five, an open three to an open four, a three to a four).
    pub(crate) fn extending_points(
        &self,
        colour: Colour,
        cell: Cell,
        wanted: impl RangeBounds<Pattern>,
    ) -> Around {
        self.key_points(colour, cell, wanted, |tables, rays| tables.key_points(rays).extending)
    }

    /// Where an enemy stone would weaken a line of the `wanted` patterns that `colour` can make
    /// at `cell`.
    pub(crate) fn blocking_points(
        &self,
        colour: Colour,
        cell: Cell,
        wanted: impl RangeBounds<Pattern>,
    ) -> Around {
        self.key_points(colour, cell, wanted, |tables, rays| tables.key_points(rays).blocking)
    }

    fn key_points(
        &self,
        colour: Colour,
        cell: Cell,
        wanted: impl RangeBounds<Pattern>,
        points: impl Fn(&Tables, u16) -> u16,
    ) -> Around {
        let view = self.view(colour, cell);
        let tables = self.tables[colour as usize];
        let mask = (0..4)
            .filter(|&line| wanted.contains(&view.pattern(line)))
            .map(|line| u64::from(points(tables, view.rays_of(line))) << (LINE_BITS * line))
            .sum();
        Around { centre: cell, mask }
    }
}
