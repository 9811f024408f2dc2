//! The `summary.json` of a finished generation.

use std::path::Path;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::{files, text};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Summary {
    version: u32,
    pub value_loss: f64,
    pub policy_loss: f64,
    /// Against the best network before it.
    pub score: f64,
}

impl Summary {
    pub fn new(value_loss: f64, policy_loss: f64, score: f64) -> Self {
        Self { version: VERSION, value_loss, policy_loss, score }
    }

    pub fn read(path: &Path) -> Result<Self> {
        files::load(path, files::MB, Self::parse)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let summary: Self = text::versioned_json(bytes, VERSION)?;
        ensure!((0.0..=1.0).contains(&summary.score), "the score is not from 0 to 1");
        Ok(summary)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        Ok(serde_json::to_vec(self)?)
    }

    pub fn passed(&self) -> bool {
        self.score >= 0.5
    }
}
