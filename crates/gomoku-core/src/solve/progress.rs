//! What a solve has to show before it ends.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Proof;

#[derive(Default)]
pub(super) struct Progress {
    /// The count at the end of the last step.
    pub(super) nodes: u64,
    /// The shortest proof that has passed the check.
    pub(super) proof: Option<Proof>,
    /// The count when the first one did.
    pub(super) nodes_at_first_proof: u64,
    pub(super) is_shortest: bool,
}

/// The work writes it during a step, and the solver reads it between steps.
#[derive(Clone, Default)]
pub(super) struct SharedProgress(Arc<Mutex<Progress>>);

impl SharedProgress {
    pub(super) fn lock(&self) -> MutexGuard<'_, Progress> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
