//! The two designs of network, behind one face.

use fearless_simd::Simd;

use super::horizon::Horizon;
use super::neural::features::{self, ACTIVE};
use super::neural::layers::chance;
use super::neural::net::{Net, Slot};
use super::position::Position;
use super::tuples::tables::Tables;
use crate::Directions;

#[derive(PartialEq)]
pub(crate) enum Judge {
    Tuples(Tables),
    Neural(Box<Net>),
}

impl Judge {
    pub(crate) fn horizon(&self) -> Horizon {
        match self {
            Self::Tuples(_) => Horizon::LONG,
            Self::Neural(net) => net.horizon,
        }
    }

    pub(crate) fn weights(&self) -> usize {
        match self {
            Self::Tuples(tables) => tables.weights.len(),
            Self::Neural(net) => net.weights(),
        }
    }

    /// The chance of survival of each afterstate in `wanted`. The other values mean nothing.
    #[inline(always)]
    pub(crate) fn values<S: Simd>(
        &self,
        simd: S,
        afterstates: &[Position; 4],
        wanted: Directions,
    ) -> [f32; 4] {
        let mut waiting = wanted;
        match self {
            Self::Tuples(tables) => {
                let mut values = [0.0; 4];
                while let Some(direction) = waiting.pop_first() {
                    values[direction as usize] =
                        tables.value(simd, afterstates[direction as usize]);
                }
                values
            }
            Self::Neural(net) => {
                let mut slots = [[Slot::NONE; ACTIVE]; 4];
                while let Some(direction) = waiting.pop_first() {
                    slots[direction as usize] =
                        net.look_up(&features::find(simd, afterstates[direction as usize]));
                }
                let mut outputs = [0; 4];
                waiting = wanted;
                while let Some(direction) = waiting.pop_first() {
                    outputs[direction as usize] = net.output(simd, &slots[direction as usize]);
                }
                outputs.map(chance)
            }
        }
    }
}
