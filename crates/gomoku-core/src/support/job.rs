//! Work that is written as an `async fn` only so that its caller can step it.

use std::pin::Pin;
use std::sync::{Mutex, PoisonError};
use std::task::{Context, Poll, Waker};

/// A future on the heap, which is also how an `async fn` can call itself.
pub(crate) type Boxed<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// Work in progress, and then its result.
pub(crate) enum Job<T> {
    /// The mutex is never locked. It only makes a job `Sync`, whatever its future holds.
    Working(Mutex<Boxed<'static, T>>),
    Done(T),
}

impl<T> Job<T> {
    pub(crate) fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self::Working(Mutex::new(Box::pin(work)))
    }

    /// Works until the next [`yield_now`]. The work's memory is freed as soon as there is a result.
    pub(crate) fn step(&mut self) -> Option<&T> {
        if let Self::Working(work) = self {
            let work = work.get_mut().unwrap_or_else(PoisonError::into_inner);
            let mut context = Context::from_waker(Waker::noop());
            if let Poll::Ready(result) = work.as_mut().poll(&mut context) {
                *self = Self::Done(result);
            }
        }
        self.result()
    }

    pub(crate) fn result(&self) -> Option<&T> {
        match self {
            Self::Working(_) => None,
            Self::Done(result) => Some(result),
        }
    }
}

/// Ends the step. The next step goes on from here.
pub(crate) async fn yield_now() {
    let mut has_yielded = false;
    let once = |_: &mut Context| {
        if std::mem::replace(&mut has_yielded, true) { Poll::Ready(()) } else { Poll::Pending }
    };
    std::future::poll_fn(once).await;
}
