//! The folder of a training run.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Result;
use board2048::Network;
use board2048::unstable::Model;

use super::checkpoint::{self, Point};
use crate::files;

const CHECKPOINT: &str = "checkpoint";
const WEIGHTS: &str = "weights.net";
const CURVE: &str = "curve.svg";

/// A folder that this process alone is training in.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        let lock = files::claim(path)?;
        for name in [CHECKPOINT, WEIGHTS, CURVE] {
            files::remove_unfinished(path, name);
        }
        Ok(Self { path: path.to_owned(), _lock: lock })
    }

    pub fn weights(&self) -> PathBuf {
        self.path.join(WEIGHTS)
    }

    /// The model and the learning curve of the last checkpoint, if there is one.
    pub fn resume(&self) -> Result<Option<(Model, Vec<Point>)>> {
        let path = self.path.join(CHECKPOINT);
        let load = || files::load(&path, checkpoint::MAX_BYTES, checkpoint::parse);
        path.try_exists()?.then(load).transpose()
    }

    /// Fails if the next checkpoint could not be saved.
    pub fn check_room(&self, model: &Model, curve: &[Point]) -> Result<()> {
        let length = checkpoint::to_bytes(model, curve)?.len();
        files::check_room(&self.path.join(CHECKPOINT), length)
    }

    /// The checkpoint holds all that a run goes on from, so a kill at any moment leaves a whole one.
    pub fn save_checkpoint(&self, model: &Model, curve: &[Point]) -> Result<()> {
        files::write(&self.path.join(CHECKPOINT), &checkpoint::to_bytes(model, curve)?)
    }

    /// Writes the weights and the plot, and returns the size of the weights.
    pub fn save_results(&self, network: &Network, curve: &[Point]) -> Result<usize> {
        let weights = network.to_bytes();
        files::write(&self.weights(), &weights)?;
        files::write(&self.path.join(CURVE), checkpoint::plot(curve)?.as_bytes())?;
        Ok(weights.len())
    }
}
