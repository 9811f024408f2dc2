//! The weights of a fresh network.

use gomoku_core::unstable::layout::*;
use gomoku_core::unstable::{BlockKind, mix};

/// The middle of some weights, and how far they lie from it at most.
#[derive(Clone, Copy)]
struct Spread(f32, f32);

const SHAPE: Spread = Spread(0.0, 0.03);
const PATTERN: Spread = Spread(0.0, 0.2);
/// A second layer starts by adding its inputs up, since one whose sums are negative never learns.
const GATE: Spread = Spread(0.25, 0.2);
const KERNEL: Spread = Spread(0.15, 0.15);
const HIDDEN: Spread = Spread(0.0, 0.2);
const HIDDEN_BIAS: Spread = Spread(0.2, 0.0);
const OUTPUT: Spread = Spread(0.0, 0.1);

/// One role's weights. A run that is resumed checks that it began with the same network, so these
/// must never change.
pub(super) fn random_weights(layout: &Layout, seed: u64) -> Vec<f32> {
    const STEPS: u64 = 1000;
    let mut spreads = vec![OUTPUT; layout.length];
    let fill_table = |table: &mut [Spread], patterns| {
        table.fill(patterns);
        table[..SHAPE_ROWS * BLOCK].fill(SHAPE);
    };
    for block in &layout.blocks {
        fill_table(&mut spreads[block.table.clone()], PATTERN);
        let second_layer = &mut spreads[block.second_layer.clone()];
        match block.kind {
            BlockKind::Plain => {}
            BlockKind::Near => {
                second_layer.fill(Spread(0.0, 0.0));
                second_layer[..(KERNEL_ROWS - 1) * BLOCK].fill(KERNEL);
            }
            BlockKind::Line => fill_table(second_layer, GATE),
        }
    }
    for layer in layout.hidden {
        spreads[layer.rows()].fill(HIDDEN);
        spreads[layer.biases()].fill(HIDDEN_BIAS);
    }
    spreads[layout.length_without_swings()..].fill(Spread(0.0, 0.0));
    let noise = |index: u64| (mix(mix(seed) ^ index) % (2 * STEPS + 1)) as f32 / STEPS as f32 - 1.0;
    (0..).zip(spreads).map(|(index, Spread(middle, reach))| middle + reach * noise(index)).collect()
}
