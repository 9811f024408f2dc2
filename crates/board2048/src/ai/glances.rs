//! The values of the boards that one search has judged. Many lines lead to the same board, and
//! each round passes through the boards of the last.

use fearless_simd::Simd;

use super::space::Space;
use super::table::TranspositionTable;
use crate::Directions;

/// Boards repeat, so the table needs fewer entries than the search has effort.
const EFFORT_PER_ENTRY: u32 = 2;
/// Every glance is filed under this reach, since 0 marks an unused entry.
const REACH: i32 = 1;

pub(super) struct Glances(TranspositionTable);

impl Glances {
    pub(super) fn new(effort: u32) -> Self {
        Self(TranspositionTable::new(effort / EFFORT_PER_ENTRY))
    }

    /// What [`Space::values`] gives, without judging again a board that is still in the table.
    #[inline(always)]
    pub(super) fn values<S: Simd, Boards: Space>(
        &mut self,
        simd: S,
        space: &Boards,
        afterstates: &[Boards::State; 4],
        mut wanted: Directions,
    ) -> [f32; 4] {
        let mut values = [0.0; 4];
        let mut keys = [0; 4];
        let mut unknown = Directions::NONE;
        while let Some(direction) = wanted.pop_first() {
            let index = direction as usize;
            keys[index] = Boards::key(&afterstates[index]);
            let known = self.0.get(keys[index], REACH);
            values[index] = known.unwrap_or_default();
            unknown.insert_if(direction, known.is_none());
        }
        if !unknown.is_empty() {
            let judged = space.values(simd, afterstates, unknown);
            while let Some(direction) = unknown.pop_first() {
                let index = direction as usize;
                values[index] = judged[index];
                self.0.set(keys[index], REACH, judged[index]);
            }
        }
        values
    }
}
