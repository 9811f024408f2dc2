//! Which formations are worth a table.

use std::collections::BTreeMap;
use std::fmt;

use crate::PackedBoard;
use crate::fast::nibbles;
use crate::network::book::walls::Walls;
use crate::network::position::Position;
use crate::training::Example;

/// Some large tiles in their places, and the afterstates with them that games have met.
pub struct Formation {
    pub(super) walls: Walls,
    /// There is at least one.
    pub(super) starts: Vec<Position>,
}

impl Formation {
    /// The formations of the crowded boards among `examples`. Those in which the most is at stake
    /// come first.
    pub fn census(examples: impl IntoIterator<Item = Example>) -> Vec<Self> {
        let mut met = BTreeMap::<Walls, (f32, Vec<Position>)>::new();
        for Example { afterstate, target, .. } in examples {
            let Some((walls, symmetry)) = Walls::upright(afterstate) else { continue };
            let cells = nibbles::transformed(afterstate.cells, symmetry);
            let afterstate = Position { cells, ..afterstate };
            if walls.layer_of(afterstate).is_some() {
                let (doubt, starts) = met.entry(walls).or_default();
                *doubt += target * (1.0 - target);
                starts.push(afterstate);
            }
        }
        let mut met = Vec::from_iter(met);
        met.sort_by(|(_, (first, _)), (_, (second, _))| second.total_cmp(first));
        met.into_iter().map(|(walls, (_, starts))| Self { walls, starts }).collect()
    }
}

/// The walls, as a board.
impl fmt::Display for Formation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        PackedBoard::from_exponents(nibbles::unpack(self.walls.cells)).ok_or(fmt::Error)?.fmt(f)
    }
}
