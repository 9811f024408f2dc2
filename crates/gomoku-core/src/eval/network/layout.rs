//! The network's dimensions, where each layer lies among the weights of one role, and the scales
//! of its integers.

use std::ops::Range;

use crate::eval::pattern::{LINE_SHAPES, Pattern, Role, Tables};

/// The numbers that each point has. The first half are a colour's own, and the second half its
/// opponent's.
pub const CHANNELS: usize = 64;
/// The units of the hidden layer.
pub const HIDDEN: usize = 32;

const fn after(previous: Range<usize>, length: usize) -> Range<usize> {
    previous.end..previous.end + length
}

/// A row of channels for each shape of a line.
pub const SHAPE_ROWS: Range<usize> = 0..LINE_SHAPES * CHANNELS;
/// A row of channels for each pattern of a line.
pub const PATTERN_ROWS: Range<usize> = after(SHAPE_ROWS, Pattern::ALL.len() * CHANNELS);
/// A row of channels for each hidden unit.
pub const HIDDEN_ROWS: Range<usize> = after(PATTERN_ROWS, HIDDEN * CHANNELS);
/// A bias for each hidden unit.
pub const HIDDEN_BIAS: Range<usize> = after(HIDDEN_ROWS, HIDDEN);
/// A row of hidden units for each channel.
pub const POLICY_ROWS: Range<usize> = after(HIDDEN_BIAS, CHANNELS * HIDDEN);
/// A bias for each channel.
pub const POLICY_BIAS: Range<usize> = after(POLICY_ROWS, CHANNELS);
/// A weight for each hidden unit.
pub const VALUE_ROW: Range<usize> = after(POLICY_BIAS, HIDDEN);
/// The place of the value's one bias.
pub const VALUE_BIAS: usize = VALUE_ROW.end;
/// The number of weights that one role has.
pub const LENGTH: usize = VALUE_BIAS + 1;

/// Where the two rows that add up to a feature start: its shape's and its pattern's. There is a
/// pair for each feature of the role but the first, which is the blank line and adds nothing.
pub fn feature_rows(role: Role) -> impl Iterator<Item = [usize; 2]> {
    Tables::of(role).features[1..].iter().map(|&(shape, pattern)| {
        [
            SHAPE_ROWS.start + usize::from(shape.0) * CHANNELS,
            PATTERN_ROWS.start + pattern as usize * CHANNELS,
        ]
    })
}

/// The stored weight that means 1.
pub const ONE: i32 = 2048;
/// No weight, and no feature's row, lies farther from zero than this, so that no sum overflows.
pub const LIMIT: i16 = 4095;
/// What means 1 in a point's activated channels.
pub(super) const ACTIVE_ONE: i32 = 512;
/// What means 1 in the hidden layer's inputs and outputs.
pub(super) const HIDDEN_ONE: i32 = 1024;

/// The board's totals are divided by this on their way to the hidden layer.
pub const POOL: i32 = 8;
/// The hidden layer's inputs and outputs are clipped to this.
pub const CEILING: i32 = 8;
/// A hidden unit's bias counts this many times, so that it can offset the largest inputs.
pub const BIAS_GAIN: i32 = 8;
/// The gain from the last layer to the value's logit.
pub const VALUE_GAIN: i32 = 2;
/// The gain from the last layer to the policy's logits.
pub const POLICY_GAIN: i32 = 4;

/// A value is the logit of the winning chance, times this.
pub const VALUE_PER_LOGIT: i32 = 200;
/// A policy logit of 1, and so the unit of any logarithm of a probability.
pub const NAT: i32 = 256;
