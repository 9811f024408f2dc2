//! The random weights that a new network starts from.

use std::ops::Range;

use super::NeuralModel;
use super::dense::{Dense, SIGNAL_ONE};
use super::rows::History;
use crate::ShapeError;
use crate::network::horizon::Horizon;
use crate::network::neural::features::STAGE_FEATURES;
use crate::network::neural::layers::{BAND, UNITS};
use crate::network::neural::net::{bands_of, dense};
use crate::support::random::draw;

/// The rows of the stages start at about this, so that no channel starts switched off.
const FIRST_SIGNAL: f32 = 0.04;

impl NeuralModel {
    /// A network that knows nothing.
    ///
    /// # Errors
    /// Unless the channels are 128, 256, 384 or 512.
    pub fn new(channels: usize, seed: u64) -> Result<Self, ShapeError> {
        let bands =
            bands_of(channels).ok_or(ShapeError("a network has 128, 256, 384 or 512 channels"))?;
        let mut draws = 0..;
        let mut noise =
            || draws.next().map_or(0, |index| draw(seed, index)) as i16 as f32 / 32768.0;
        let mut model = Self::without_rows(bands, Horizon::SHORT, Dense::random(bands, &mut noise));
        for feature in 0..STAGE_FEATURES as usize {
            let channels =
                std::iter::repeat_with(|| SIGNAL_ONE * FIRST_SIGNAL * (1.0 + noise() / 2.0));
            model.add_row(feature, History::default(), channels);
        }
        Ok(model)
    }
}

impl Dense {
    /// Weights that keep signals at about the same size from layer to layer. `noise` runs from -1 to 1.
    fn random(bands: usize, mut noise: impl FnMut() -> f32) -> Self {
        let mut weights = vec![0.0; dense::count(bands)];
        let mut fill = |range: Range<usize>, inputs: usize| {
            weights[range].fill_with(|| noise() * (3.0 / inputs as f32).sqrt());
        };
        fill(dense::SECOND, UNITS);
        fill(dense::OUTPUT, 2 * UNITS);
        for band in 0..bands {
            fill(dense::first(band), bands * BAND);
            fill(dense::direct(band), 10 * bands * BAND);
        }
        Self::new(weights)
    }
}
