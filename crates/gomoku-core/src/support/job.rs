//! Work written as an `async fn` only so that its caller can step it.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// Work in progress, and then its result.
pub(crate) enum Job<T> {
    Working(Pin<Box<dyn Future<Output = T> + Send>>),
    Done(T),
}

impl<T> Job<T> {
    pub(crate) fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self::Working(Box::pin(work))
    }

    /// Works until the next [`pause`]. The work's memory is freed as soon as there is a result.
    pub(crate) fn step(&mut self) -> Option<&T> {
        if let Self::Working(work) = self
            && let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            *self = Self::Done(result);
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

/// Ends the step.
pub(crate) async fn pause() {
    let mut paused = false;
    let once = |_: &mut Context| {
        if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending }
    };
    std::future::poll_fn(once).await;
}
