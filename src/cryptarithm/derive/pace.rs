//! Counts the work done, so that reasoning can pause and can give up without reading a clock.

use std::cell::Cell;

use crate::paused::pause;

/// A unit of work is about one trial of a digit. This many take about a millisecond natively.
const SLICE: u64 = 2_000;

#[derive(Default)]
pub struct Pace {
    spent: Cell<u64>,
    paused_at: Cell<u64>,
}

impl Pace {
    pub fn spend(&self, work: usize) {
        self.spent.set(self.spent.get() + work as u64);
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Hands control back to the caller once a slice of work is done.
    pub async fn pause_if_due(&self) {
        if self.spent() >= self.paused_at.get() + SLICE {
            self.paused_at.set(self.spent());
            pause().await;
        }
    }
}
