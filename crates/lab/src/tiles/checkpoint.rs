//! All that a training run goes on from: the model, and its learning curve as JSON notes.

use anyhow::Result;
use board2048::unstable::Model;
use serde::{Deserialize, Serialize};

use crate::files::MB;
use crate::plot::Plot;

/// Above the largest network's checkpoint: eight tuples of 16⁶ weights, at 12 bytes each.
pub const MAX_BYTES: usize = 1600 * MB;

/// Where a run stood at one of its checkpoints.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Point {
    /// Time spent learning, without the measuring and saving between.
    pub seconds: f64,
    pub moves: u64,
    /// The mean score without search.
    pub score: f64,
}

pub fn parse(bytes: &[u8]) -> Result<(Model, Vec<Point>)> {
    let (model, notes) = Model::from_checkpoint(bytes)?;
    Ok((model, serde_json::from_slice(notes)?))
}

pub fn to_bytes(model: &Model, curve: &[Point]) -> Result<Vec<u8>> {
    Ok(model.to_checkpoint(&serde_json::to_vec(curve)?))
}

/// The learning curve, as SVG.
pub fn plot(curve: &[Point]) -> Result<String> {
    let points = curve.iter().map(|point| (point.moves as f64 / 1e6, point.score)).collect();
    let plot = Plot {
        title: "2048 without search",
        x_label: "million moves learnt from",
        y_label: "mean score",
        lines: vec![("mean score", points)],
    };
    plot.to_svg()
}
