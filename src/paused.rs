//! Long work written as a future, only so that it can pause: it waits for nothing.

use std::{
    pin::Pin,
    task::{Context, Poll, Waker},
};

/// Work that is done a slice at a time.
pub struct Paused<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Paused<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Does one more slice of the work. It must not be called again once it has given its result.
    pub fn resume(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }
}

/// Does all the work at once.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = std::pin::pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// Ends the current slice of work.
pub fn pause() -> impl Future<Output = ()> {
    let mut has_paused = false;
    std::future::poll_fn(move |_| {
        if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }
    })
}
