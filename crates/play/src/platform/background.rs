//! Work that must not hold up a frame, but must be done before the program ends.

use std::sync::{Mutex, PoisonError};
use std::thread::{Builder, JoinHandle};

static THREADS: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

/// If there can be no more threads, the work is dropped.
pub fn spawn(work: impl FnOnce() + Send + 'static) {
    let mut threads = THREADS.lock().unwrap_or_else(PoisonError::into_inner);
    threads.retain(|thread| !thread.is_finished());
    threads.extend(Builder::new().spawn(work));
}

/// Waits for all that was spawned.
pub fn finish() {
    let threads = std::mem::take(&mut *THREADS.lock().unwrap_or_else(PoisonError::into_inner));
    threads.into_iter().for_each(|thread| drop(thread.join()));
}
