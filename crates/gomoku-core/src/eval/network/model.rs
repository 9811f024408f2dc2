//! A network laid out for one rule, with Black's channels first whoever is to move.

use std::array::from_fn;

use super::layout::*;
use super::{CHANNELS, HIDDEN, Network};
use crate::eval::pattern::{Role, Tables};
use crate::support::simd::Shorts;
use crate::{Colour, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Channels(pub(super) [Shorts; CHANNELS / 16]);

impl Channels {
    pub(super) const ZERO: Self = Self([[0; 16]; CHANNELS / 16]);
}

/// The first `16 * N` values of `value`, as vectors.
fn vectors<const N: usize>(value: impl Fn(usize) -> i16) -> [Shorts; N] {
    from_fn(|vector| from_fn(|lane| value(16 * vector + lane)))
}

/// The part of the network that belongs to one colour.
#[repr(C, align(64))]
pub(super) struct Side {
    pub(super) hidden_rows: [[Shorts; CHANNELS / 16]; HIDDEN],
    pub(super) hidden_bias: [i16; HIDDEN],
    pub(super) policy_rows: [[Shorts; HIDDEN / 16]; CHANNELS],
    pub(super) policy_bias: [i16; CHANNELS],
    pub(super) value_row: [i16; HIDDEN],
    pub(super) value_bias: i16,
    /// By `Code::feature`.
    pub(super) rows: Vec<Channels>,
}

pub(super) struct Model(pub(super) [Side; 2]);

impl Model {
    pub(super) fn new(network: &Network, rule: Rule) -> Self {
        Self([Colour::Black, Colour::White].map(|colour| {
            let role = Role::of(rule, colour);
            let weights = network.weights(role as usize);
            let own = |channel: usize| (channel + colour as usize * CHANNELS / 2) % CHANNELS;
            let at = |start, row: usize, channel| weights[start + row * CHANNELS + own(channel)];
            let features = Tables::of(role).features[1..].iter().map(|&(shape, pattern)| {
                Channels(vectors(|c| {
                    let sum = at(SHAPE_ROWS.start, shape.0.into(), c)
                        + at(PATTERN_ROWS.start, pattern as usize, c);
                    sum.clamp(-LIMIT, LIMIT)
                }))
            });
            Side {
                rows: [Channels::ZERO].into_iter().chain(features).collect(),
                hidden_rows: from_fn(|h| vectors(|c| at(HIDDEN_ROWS.start, h, c))),
                hidden_bias: from_fn(|h| weights[HIDDEN_BIAS][h]),
                policy_rows: from_fn(|c| vectors(|h| weights[POLICY_ROWS][own(c) * HIDDEN + h])),
                policy_bias: from_fn(|c| at(POLICY_BIAS.start, 0, c)),
                value_row: from_fn(|h| weights[VALUE_ROW][h]),
                value_bias: weights[VALUE_BIAS],
            }
        }))
    }
}
