//! Where each layer lies among the weights of one role, and the fixed gains between layers.

use std::ops::Range;

use super::{CHANNELS, HIDDEN};
use crate::eval::pattern::{Pattern, SHAPES};

const fn after(previous: Range<usize>, length: usize) -> Range<usize> {
    previous.end..previous.end + length
}

/// A row of channels for each shape of a line, and one more for each pattern.
pub(crate) const SHAPE_ROWS: Range<usize> = 0..SHAPES * CHANNELS;
pub(crate) const PATTERN_ROWS: Range<usize> = after(SHAPE_ROWS, Pattern::ALL.len() * CHANNELS);
/// A row of channels for each hidden unit.
pub(crate) const HIDDEN_ROWS: Range<usize> = after(PATTERN_ROWS, HIDDEN * CHANNELS);
pub(crate) const HIDDEN_BIAS: Range<usize> = after(HIDDEN_ROWS, HIDDEN);
/// A row of hidden units for each channel.
pub(crate) const POLICY_ROWS: Range<usize> = after(HIDDEN_BIAS, CHANNELS * HIDDEN);
pub(crate) const POLICY_BIAS: Range<usize> = after(POLICY_ROWS, CHANNELS);
pub(crate) const VALUE_ROW: Range<usize> = after(POLICY_BIAS, HIDDEN);
pub(crate) const VALUE_BIAS: usize = VALUE_ROW.end;
pub(crate) const LENGTH: usize = VALUE_BIAS + 1;

/// A stored weight of `ONE` means 1. All lie within `±LIMIT`, so that no sum overflows.
pub(crate) const ONE: i32 = 2048;
pub(crate) const LIMIT: i16 = 4095;

/// The board's totals are divided by this on their way to the hidden layer.
pub(crate) const POOL: i32 = 8;
/// The hidden layer's inputs and outputs are clipped to this.
pub(crate) const CEILING: i32 = 8;
/// A hidden unit's bias counts this many times, so that it can offset the largest inputs.
pub(crate) const BIAS_GAIN: i32 = 8;
/// Gains from the last layers to the logits.
pub(crate) const VALUE_GAIN: i32 = 2;
pub(crate) const POLICY_GAIN: i32 = 4;
