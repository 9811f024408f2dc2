//! A network laid out for one rule, with Black's channels first whoever is to move.

use std::array::from_fn;

use super::kernels::{Channels, Layer};
use super::layout::*;
use crate::eval::pattern::Role;
use crate::{Colour, Rule};

/// The part of the network that belongs to one colour.
pub(super) struct Side {
    /// What a line adds to a point's channels, by the feature that this colour sees in it.
    pub(super) features: Vec<Channels>,
    /// The rest is used when this colour is to move.
    pub(super) hidden: Layer<CHANNELS, HIDDEN>,
    pub(super) hidden_bias: [i16; HIDDEN],
    pub(super) policy: Layer<HIDDEN, CHANNELS>,
    pub(super) policy_bias: [i16; CHANNELS],
    pub(super) value_row: [i16; HIDDEN],
    pub(super) value_bias: i16,
}

impl Side {
    fn new(colour: Colour, role: Role, weights: &[i16]) -> Self {
        // The weights have a colour's own channels first, so White's halves change places.
        let stored = |channel: usize| (channel + colour as usize * CHANNELS / 2) % CHANNELS;
        let features = feature_rows(role).map(|[shape, pattern]| {
            let sum =
                |channel| weights[shape + stored(channel)] + weights[pattern + stored(channel)];
            Channels(from_fn(|channel| sum(channel).clamp(-LIMIT, LIMIT)))
        });
        Self {
            features: [Channels::ZERO].into_iter().chain(features).collect(),
            hidden: Layer::new(|unit, channel| {
                weights[HIDDEN_ROWS][unit * CHANNELS + stored(channel)]
            }),
            hidden_bias: from_fn(|unit| weights[HIDDEN_BIAS][unit]),
            policy: Layer::new(|channel, unit| {
                weights[POLICY_ROWS][stored(channel) * HIDDEN + unit]
            }),
            policy_bias: from_fn(|channel| weights[POLICY_BIAS][stored(channel)]),
            value_row: from_fn(|unit| weights[VALUE_ROW][unit]),
            value_bias: weights[VALUE_BIAS],
        }
    }
}

/// By colour.
pub(super) struct Model(pub(super) [Side; 2]);

impl Model {
    pub(super) fn new<'a>(rule: Rule, weights_of: impl Fn(Role) -> &'a [i16]) -> Self {
        Self(Colour::ALL.map(|colour| {
            let role = Role::of(rule, colour);
            Side::new(colour, role, weights_of(role))
        }))
    }
}
