//! The settings of the analysis, and the other people's engines that the user has added.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use serde::{Deserialize, Serialize};

use super::store::{Saved, merge_lists};

const MAX_PROGRAMS: usize = 100;

/// Names an added engine for good, so that a saved game can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgramId(u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub id: ProgramId,
    pub path: PathBuf,
}

impl Listed {
    /// Its file's name, less the start that the protocol asks of every engine.
    pub fn name(&self) -> String {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        stem.strip_prefix("pbrain-").unwrap_or(&stem).to_owned()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnalysisOptions {
    pub lines: usize,
    pub threads: usize,
    pub hash_mb: usize,
    /// The engine that analyses, unless it is ours.
    pub program: Option<ProgramId>,
}

impl AnalysisOptions {
    pub const LINES: RangeInclusive<usize> = 1..=8;
    pub const THREADS: RangeInclusive<usize> = 1..=256;
    pub const HASH_MB: [usize; 5] = [32, 128, 512, 1024, 4096];
}

impl Default for AnalysisOptions {
    fn default() -> Self {
        Self { lines: 4, threads: 1, hash_mb: Self::HASH_MB[0], program: None }
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Engines {
    pub analysis: AnalysisOptions,
    pub programs: Vec<Listed>,
}

impl Saved for Engines {
    const NAME: &str = "engines.json";

    fn merge(&mut self, base: Option<Self>, theirs: Self) -> bool {
        let base = base.unwrap_or_default();
        let Ok(theirs) = theirs.checked() else { return true };
        if self.analysis == base.analysis {
            self.analysis = theirs.analysis;
        }
        merge_lists(&mut self.programs, &base.programs, theirs.programs);
        self.programs.truncate(MAX_PROGRAMS);
        true
    }
}

impl Engines {
    pub fn checked(self) -> anyhow::Result<Self> {
        let AnalysisOptions { lines, threads, hash_mb, .. } = self.analysis;
        ensure!(AnalysisOptions::LINES.contains(&lines), "{lines} lines cannot be shown");
        ensure!(AnalysisOptions::THREADS.contains(&threads), "{threads} threads cannot be run");
        ensure!(
            AnalysisOptions::HASH_MB.contains(&hash_mb),
            "{hash_mb} MB is not a hash size on offer"
        );
        ensure!(self.programs.len() <= MAX_PROGRAMS, "it lists more than {MAX_PROGRAMS} engines");
        Ok(self)
    }

    pub fn program(&self, id: ProgramId) -> Option<&Listed> {
        self.programs.iter().find(|program| program.id == id)
    }

    /// Lists a program, unless it is there already. `unique` is a number that no other has.
    pub fn add(&mut self, path: &Path, unique: u64) -> anyhow::Result<()> {
        ensure!(path.to_str().is_some(), "its path is not Unicode text");
        ensure!(self.programs.len() < MAX_PROGRAMS, "there are {MAX_PROGRAMS} engines already");
        if self.programs.iter().all(|program| program.path != path) {
            self.programs.push(Listed { id: ProgramId(unique), path: path.to_owned() });
        }
        Ok(())
    }
}
