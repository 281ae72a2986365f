//! Runs a job to its end, or to its time limit.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use super::report::Exit;
use crate::{
    engine::{Event, Job, Status},
    refusal::Refusal,
};

/// How often a job under a time limit hands over its events and its totals.
const SLICE: Duration = Duration::from_millis(50);
/// How long after the limit the last slice is waited for.
const GRACE: Duration = Duration::from_millis(200);

/// Hands each event of the job to `handle`.
pub fn drive(
    start: impl FnOnce() -> Result<Box<dyn Job>, Refusal> + Send + 'static,
    time_limit: Option<Duration>,
    handle: &mut dyn FnMut(Event),
) -> Result<Exit, Refusal> {
    if let Some(limit) = time_limit {
        return drive_within(start, limit, handle);
    }
    let (mut job, mut events) = (start()?, Vec::new());
    loop {
        let status = job.advance(&mut events);
        events.drain(..).for_each(&mut *handle);
        if status == Status::Done {
            return Ok(Exit::Answered);
        }
    }
}

/// One calculation on huge numbers can outlast any limit, so the job works on a thread that can be
/// left behind. Only the wait for the job counts, not the wait for a slow reader of the output.
fn drive_within(
    start: impl FnOnce() -> Result<Box<dyn Job>, Refusal> + Send + 'static,
    limit: Duration,
    handle: &mut dyn FnMut(Event),
) -> Result<Exit, Refusal> {
    let (sender, slices) = mpsc::sync_channel(0);
    thread::spawn(move || match start() {
        Ok(mut job) => loop {
            let (events, status) = work(&mut *job, SLICE.min(limit));
            if sender.send(Ok((events, status))).is_err() || status == Status::Done {
                break;
            }
        },
        Err(refusal) => _ = sender.send(Err(refusal)),
    });
    let mut left = limit;
    loop {
        let since = Instant::now();
        let (events, status) = match slices.recv_timeout(left.saturating_add(GRACE)) {
            Ok(slice) => slice?,
            Err(RecvTimeoutError::Timeout) => return Ok(Exit::Unfinished),
            Err(RecvTimeoutError::Disconnected) => panic!("the job's thread has panicked"),
        };
        left = left.saturating_sub(since.elapsed());
        events.into_iter().for_each(&mut *handle);
        match status {
            Status::Done => return Ok(Exit::Answered),
            Status::Working if left.is_zero() => return Ok(Exit::Unfinished),
            Status::Working => {}
        }
    }
}

/// An unfinished slice ends on the running totals, so that they match what has been listed.
fn work(job: &mut dyn Job, slice: Duration) -> (Vec<Event>, Status) {
    let (since, mut events) = (Instant::now(), Vec::new());
    while job.advance(&mut events) == Status::Working {
        if since.elapsed() >= slice {
            job.report(&mut events);
            return (events, Status::Working);
        }
    }
    (events, Status::Done)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its first slice lasts until the sender is dropped.
    struct Stuck(mpsc::Receiver<()>);

    impl Job for Stuck {
        fn advance(&mut self, _events: &mut Vec<Event>) -> Status {
            _ = self.0.recv();
            Status::Done
        }
    }

    #[test]
    fn a_job_that_never_pauses_is_given_up() {
        let (_release, stuck) = mpsc::channel();
        let start = || Ok(Box::new(Stuck(stuck)) as Box<dyn Job>);
        assert_eq!(drive(start, Some(Duration::ZERO), &mut |_| {}), Ok(Exit::Unfinished));
    }
}
