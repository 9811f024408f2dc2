//! A number for each weight of a network: the weights themselves, or the gradients along them.

use fearless_simd::Simd;
use gomoku_core::unstable::layout::{BlockLayout, Layout};
use gomoku_core::unstable::{BlockKind, Role};

use super::features::FeatureTable;

/// The tables of one block, by feature.
pub(super) struct BlockTables {
    pub(super) first_layer: FeatureTable,
    /// Only a line block has them.
    pub(super) gates: Option<FeatureTable>,
}

impl BlockTables {
    /// Each table, and where it starts among a role's weights.
    fn each(&mut self, block: &BlockLayout) -> impl Iterator<Item = (&mut FeatureTable, usize)> {
        let gates = self.gates.as_mut().map(|gates| (gates, block.second_layer.start));
        [(&mut self.first_layer, block.table.start)].into_iter().chain(gates)
    }
}

pub(super) struct Parameters {
    /// By role, in the order of the layout.
    pub(super) stored: [Vec<f32>; Role::COUNT],
    /// By block. A pass uses these in place of the stored tables.
    pub(super) tables: Vec<BlockTables>,
}

impl Parameters {
    pub(super) fn zero(layout: &Layout) -> Self {
        let tables = layout.blocks.iter().map(|block| BlockTables {
            first_layer: FeatureTable::zero(),
            gates: (block.kind == BlockKind::Line).then(FeatureTable::zero),
        });
        Self { stored: Role::ALL.map(|_| vec![0.0; layout.length]), tables: tables.collect() }
    }

    /// Makes the tables from the stored weights, within `limit` of zero.
    #[inline(always)]
    pub(super) fn gather(&mut self, simd: impl Simd, layout: &Layout, limit: f32) {
        for (tables, block) in self.tables.iter_mut().zip(&layout.blocks) {
            for (table, start) in tables.each(block) {
                for (role, stored) in Role::ALL.into_iter().zip(&self.stored) {
                    table.gather(simd, role, &stored[start..], limit);
                }
            }
        }
    }

    /// Moves the gradients in the tables to the stored weights that they were made from.
    #[inline(always)]
    pub(super) fn scatter(&mut self, simd: impl Simd, layout: &Layout) {
        for (tables, block) in self.tables.iter_mut().zip(&layout.blocks) {
            for (table, start) in tables.each(block) {
                for (role, stored) in Role::ALL.into_iter().zip(&mut self.stored) {
                    table.scatter(simd, role, &mut stored[start..]);
                }
            }
        }
    }
}
