//! Where each layer lies among the weights of one role, and the scales of the network's integers.

use std::ops::Range;

use super::dimensions::{self, BlockKind, Dimensions};
use crate::eval::pattern::{LINE_SHAPES, Pattern, Role, Tables};

/// The channels of a block. The first half are a colour's own, and the second half its opponent's.
pub const BLOCK: usize = dimensions::BLOCK;

/// A table has a row of channels for each shape of a line, and then one for each pattern.
pub const SHAPE_ROWS: usize = LINE_SHAPES;
pub(super) const TABLE_ROWS: usize = SHAPE_ROWS + Pattern::ALL.len();

/// A kernel has a row for the point itself, for the four beside it and for the four at its corners,
/// and then a bias. The rows of both colours' roles are added, and a bias above 0 counts as 0, so
/// that empty space adds nothing on a board of any size.
pub const KERNEL_ROWS: usize = 4;

/// Where one block's weights lie.
#[derive(Clone, Debug)]
pub struct BlockLayout {
    /// What its second layer does.
    pub kind: BlockKind,
    /// The table of the first layer.
    pub table: Range<usize>,
    /// A near block's kernel, or a line block's table of gates.
    pub second_layer: Range<usize>,
    /// Where its totals start among the head's inputs: the first layer's, and then any second's.
    pub first_total: usize,
}

/// Where a fully connected layer lies: a row of outputs for each input, and then a row of biases.
#[derive(Clone, Copy, Debug)]
pub struct Dense {
    start: usize,
    /// How many inputs it has.
    pub inputs: usize,
    /// How many outputs it has.
    pub outputs: usize,
}

impl Dense {
    /// The places of all the inputs' rows.
    pub fn rows(self) -> Range<usize> {
        self.start..self.start + self.inputs * self.outputs
    }

    /// The place of one weight.
    pub fn weight(self, input: usize, output: usize) -> usize {
        self.start + input * self.outputs + output
    }

    /// The places of the biases.
    pub fn biases(self) -> Range<usize> {
        self.rows().end..self.rows().end + self.outputs
    }
}

/// The weights of one role, in the order of these fields.
#[derive(Clone, Debug)]
pub struct Layout {
    /// What all the rest follows from.
    pub dimensions: Dimensions,
    /// Each block in turn.
    pub blocks: Vec<BlockLayout>,
    /// The first reads the blocks' totals. The second reads the first, and may have no units.
    pub hidden: [Dense; 2],
    /// From the first hidden layer, a weight with which the policy reads each layer's channels.
    pub policy: Dense,
    /// From both hidden layers, the value.
    pub value: Dense,
    /// From both hidden layers, the logarithms of how far a search is expected to raise the value,
    /// and to lower it. Weights of zero give the usual swing everywhere.
    pub swings: [Dense; 2],
    /// The number of weights.
    pub length: usize,
}

impl Layout {
    /// The layout of a network of these dimensions.
    pub fn new(dimensions: Dimensions) -> Self {
        let mut length = 0;
        let mut take = |count: usize| {
            length += count;
            length - count..length
        };
        let mut totals = 0;
        let mut blocks = Vec::new();
        for kind in dimensions.blocks() {
            let (layers, second_rows) = match kind {
                BlockKind::Plain => (1, 0),
                BlockKind::Near => (2, KERNEL_ROWS),
                BlockKind::Line => (2, TABLE_ROWS),
            };
            let table = take(TABLE_ROWS * BLOCK);
            let second_layer = take(second_rows * BLOCK);
            blocks.push(BlockLayout { kind, table, second_layer, first_total: totals });
            totals += layers * BLOCK;
        }
        let mut dense =
            |inputs, outputs| Dense { start: take((inputs + 1) * outputs).start, inputs, outputs };
        let [first, second] = dimensions.hidden_units();
        let hidden = [dense(totals, first), dense(first, second)];
        let policy = dense(first, totals);
        let value = dense(first + second, 1);
        let swings = [(); 2].map(|()| dense(first + second, 1));
        Self { dimensions, blocks, hidden, policy, value, swings, length }
    }

    /// The number of weights that come before those of the swings.
    pub fn length_without_swings(&self) -> usize {
        self.swings[0].start
    }
}

/// Where in a table the two rows that add up to a feature start: its shape's and its pattern's.
/// There is a pair for each feature of the role but the first, which is the blank line and adds
/// nothing.
pub fn feature_rows(role: Role) -> impl Iterator<Item = [usize; 2]> {
    Tables::of(role).features[1..].iter().map(|&(shape, pattern)| {
        [usize::from(shape.0) * BLOCK, (SHAPE_ROWS + pattern as usize) * BLOCK]
    })
}

/// A channel as the other colour numbers it.
pub const fn opposite(channel: usize) -> usize {
    channel ^ (BLOCK / 2)
}

/// The stored weight that means 1.
pub const ONE: i32 = 2048;
/// No weight, and no feature's row, lies farther from zero than this, so that no sum overflows.
pub const LIMIT: i16 = 4095;
/// What means 1 in a point's activated channels.
pub const ACTIVE_ONE: i32 = 512;
/// What means 1 in the hidden layer's inputs and outputs.
pub(super) const HIDDEN_ONE: i32 = 1024;

/// The board's totals are divided by this on their way to the hidden layer.
pub const POOL: i32 = 8;
/// The hidden layer's inputs and outputs are clipped to this.
pub const CEILING: i32 = 8;
/// A hidden unit's bias counts this many times, so that it can offset the largest inputs.
pub const BIAS_GAIN: i32 = 8;
/// The gain from the last layer to the value's logit, and to the swings' logarithms.
pub const VALUE_GAIN: i32 = 2;
/// The gain from the last layer to the policy's logits.
pub const POLICY_GAIN: i32 = 4;

/// A value is the logit of the winning chance, times this.
pub const VALUE_PER_LOGIT: i32 = 200;
/// A policy logit of 1, and so the unit of any logarithm of a probability.
pub const NAT: i32 = 256;

/// The swing whose logarithm is 0, in the units of a value.
pub const USUAL_SWING: i32 = 100;
/// A swing's logarithm of 1.
pub const SWING_STEPS_PER_NAT: i32 = 8;
