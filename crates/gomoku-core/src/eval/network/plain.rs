//! The network written plainly, from the stored weights and the present position alone. The
//! incremental vector code is held to it.

use std::array::from_fn;

use super::Network;
use super::layout::*;
use crate::eval::position::{Cell, Position};

/// The value for the side to move, then the logit of each empty cell.
pub(crate) fn outputs(network: &Network, position: &Position) -> Vec<i32> {
    let us = position.to_move();
    let weights = network.weights_of(position.role(us));
    let weight = |place: usize| i32::from(weights[place]);
    let dot = |row: usize, inputs: &[i32]| {
        let products = inputs.iter().enumerate().map(|(at, input)| weight(row + at) * input);
        products.fold(0, i32::wrapping_add)
    };
    let clip = |value: i32| value.clamp(0, CEILING * HIDDEN_ONE - 1);

    let cells = activated_channels(network, position);
    let pooled: [i32; CHANNELS] = from_fn(|channel| {
        let total: i32 = cells.iter().map(|channels| channels[channel]).sum();
        clip(total * HIDDEN_ONE / ACTIVE_ONE / POOL)
    });
    let hidden: [i32; HIDDEN] = from_fn(|unit| {
        let sum = dot(HIDDEN_ROWS.start + unit * CHANNELS, &pooled).div_euclid(ONE);
        clip(sum + weight(HIDDEN_BIAS.start + unit) * BIAS_GAIN * HIDDEN_ONE / ONE)
    });
    let value = dot(VALUE_ROW.start, &hidden) / HIDDEN_ONE + weight(VALUE_BIAS);
    let policy_weights: [i32; CHANNELS] = from_fn(|channel| {
        let sum = dot(POLICY_ROWS.start + channel * HIDDEN, &hidden).div_euclid(HIDDEN_ONE);
        (sum + weight(POLICY_BIAS.start + channel)).clamp(i16::MIN.into(), i16::MAX.into())
    });
    let logits = cells.iter().map(|channels| {
        let sum: i32 = channels.iter().zip(policy_weights).map(|(a, b)| a * b).sum();
        sum.div_euclid(ACTIVE_ONE * ONE / POLICY_GAIN / NAT)
    });
    [value * VALUE_GAIN * VALUE_PER_LOGIT / ONE].into_iter().chain(logits).collect()
}

/// The channels of each empty cell, with those of the side to move first.
fn activated_channels(network: &Network, position: &Position) -> Vec<[i32; CHANNELS]> {
    let us = position.to_move();
    let sides = [(us, 0), (us.opponent(), CHANNELS / 2)].map(|(colour, turn)| {
        let role = position.role(colour);
        (colour, turn, network.weights_of(role), Vec::from_iter(feature_rows(role)))
    });
    let channels = |cell: Cell| {
        let mut sums = [0; CHANNELS];
        for (colour, turn, weights, rows) in &sides {
            let features = (0..4).map(|line| position.view(*colour, cell).code(line).feature());
            for [shape, pattern] in features.filter(|&at| at > 0).map(|at| rows[at - 1]) {
                for channel in 0..CHANNELS {
                    let term = weights[shape + channel] + weights[pattern + channel];
                    sums[(channel + turn) % CHANNELS] += i32::from(term.clamp(-LIMIT, LIMIT));
                }
            }
        }
        sums.map(|sum| sum.clamp(0, ONE - 1).pow(2) / (ONE * ONE / ACTIVE_ONE))
    };
    position.empty_cells().map(channels).collect()
}
