//! The folder of a training run.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use board2048::Network;
use board2048::training::Learner;
use serde::{Deserialize, Serialize};

use crate::files::{read, write};
use crate::plot::Plot;

/// Above the largest network's checkpoint: eight tuples of 16⁶ weights, at 12 bytes each.
const MAX_CHECKPOINT_BYTES: usize = 1_700_000_000;

/// Where a run stood at one of its checkpoints.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Point {
    /// Time spent learning, without the measuring and saving between.
    pub seconds: f64,
    pub moves: u64,
    /// The mean score without search.
    pub score: f64,
}

/// A folder that this process alone is training in.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        let lock = fs::create_dir_all(path)
            .and_then(|()| File::create(path.join("lock")))
            .with_context(|| format!("cannot write in {}", path.display()))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another run is training in {}", path.display());
        }
        Ok(Self { path: path.to_owned(), _lock: lock })
    }

    /// The learner and the learning curve of the last checkpoint, if there is one.
    pub fn resume(&self) -> Result<Option<(Learner, Vec<Point>)>> {
        let path = self.path.join("checkpoint");
        let load = || {
            let bytes = read(&path, MAX_CHECKPOINT_BYTES)?;
            let (learner, notes) = Learner::from_checkpoint(&bytes)?;
            anyhow::Ok((learner, serde_json::from_slice(notes)?))
        };
        let resumed = path.try_exists()?.then(load).transpose();
        resumed.with_context(|| format!("cannot resume from {}", path.display()))
    }

    /// The checkpoint holds all that a run goes on from, so a kill at any moment leaves a whole one.
    pub fn save_checkpoint(&self, learner: &Learner, curve: &[Point]) -> Result<()> {
        write(&self.path.join("checkpoint"), &learner.to_checkpoint(&serde_json::to_vec(curve)?))
    }

    /// Writes the weights and the plot, and returns the size of the weights.
    pub fn save_results(&self, network: &Network, curve: &[Point]) -> Result<usize> {
        let weights = network.to_bytes();
        write(&self.path.join("weights.net"), &weights)?;
        let points = curve.iter().map(|point| (point.moves as f64 / 1e6, point.score)).collect();
        let plot = Plot {
            title: "2048 without search",
            x_label: "million moves learnt from",
            y_label: "mean score",
            lines: vec![("mean score", points)],
        };
        write(&self.path.join("curve.svg"), plot.to_svg()?.as_bytes())?;
        Ok(weights.len())
    }
}
