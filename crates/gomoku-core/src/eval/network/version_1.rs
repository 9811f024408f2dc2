//! Weight files of version 1, whose network is two plain blocks under one hidden layer.
//!
//! Each role's weights are `i16`s: a row of 64 channels for each shape and pattern, a row of
//! channels and then a bias for each hidden unit, a row of units and then a bias for each channel's
//! reader, and the value's row and bias. A row has 32 channels of the colour's own, and then 32 of
//! its opponent's.

use super::layout::{BLOCK, Layout, TABLE_ROWS};
use crate::eval::pattern::Role;

const CHANNELS: usize = 2 * BLOCK;
const HALF_BLOCK: usize = BLOCK / 2;

/// The number that each stored channel has among the blocks' channels.
fn channels() -> impl Iterator<Item = usize> {
    (0..CHANNELS).map(|stored| {
        let (colour, number) = (stored / BLOCK, stored % BLOCK);
        number / HALF_BLOCK * BLOCK + colour * HALF_BLOCK + number % HALF_BLOCK
    })
}

/// The place in `layout` of each stored weight of a role.
fn places(layout: &Layout) -> Vec<usize> {
    let ([hidden, _], policy, value) = (layout.hidden, layout.policy, layout.value);
    let mut places = Vec::new();
    for row in 0..TABLE_ROWS {
        let start = |channel: usize| layout.blocks[channel / BLOCK].table.start + row * BLOCK;
        places.extend(channels().map(|channel| start(channel) + channel % BLOCK));
    }
    for unit in 0..hidden.outputs {
        places.extend(channels().map(|channel| hidden.weight(channel, unit)));
    }
    places.extend(hidden.biases());
    for channel in channels() {
        places.extend((0..policy.inputs).map(|unit| policy.weight(unit, channel)));
    }
    places.extend(channels().map(|channel| policy.biases().start + channel));
    places.extend(value.rows().chain(value.biases()));
    places
}

/// The weights in `body`, rearranged for `layout` without its swings. `None` if it has another
/// length.
pub(super) fn read(body: &[u8], layout: &Layout) -> Option<Vec<i16>> {
    let length = layout.length_without_swings();
    let count = Role::COUNT * length;
    if body.len() != count * size_of::<i16>() {
        return None;
    }
    let places = places(layout);
    let mut weights = vec![0; count];
    let roles = body.as_chunks().0.chunks(length);
    for (weights, stored) in weights.chunks_mut(length).zip(roles) {
        for (&place, &bytes) in places.iter().zip(stored) {
            weights[place] = i16::from_le_bytes(bytes);
        }
    }
    Some(weights)
}

/// What [`read`] takes.
pub(super) fn write(weights: &[i16], layout: &Layout) -> Vec<u8> {
    let places = places(layout);
    let roles = weights.chunks(places.len());
    roles.flat_map(|role| places.iter().flat_map(|&place| role[place].to_le_bytes())).collect()
}
