//! Spreads jobs over threads, and takes their results in order.

use super::memory::try_room;
use crate::failure::{Failure, Result};
use crate::output::progress::Progress;
use std::collections::VecDeque;
use std::ops::AddAssign;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, PoisonError};
use std::thread;

/// How many results may wait for an earlier one, for each thread. It bounds the memory.
const BACKLOG: usize = 32;
/// Twice its stack, in bytes.
const ROOM_FOR_A_THREAD: usize = 4 << 20;
const PANICKED: &str = "stopped by a fault in queentab itself; the answers so far stand";

/// The threads to use, the calling one included.
#[derive(Clone, Copy)]
pub struct Threads(usize);

impl Threads {
    /// One thread for each core, but at most `limit`.
    pub fn new(limit: Option<u64>) -> Threads {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Threads(limit.map_or(cores, |limit| limit.min(cores as u64) as usize))
    }

    pub fn count(self) -> usize {
        self.0
    }

    pub fn at_most(self, limit: usize) -> Threads {
        Threads(self.0.min(limit).max(1))
    }

    /// [`map`](Threads::map) on the numbers below `jobs`, which fill `progress`.
    pub fn run<T: Send>(
        self,
        jobs: usize,
        progress: Progress,
        work: impl Fn(usize) -> T + Sync,
        mut take: impl FnMut(T) -> Result,
    ) -> Result {
        let mut done: usize = 0;
        self.at_most(jobs).map(0..jobs, work, |result| {
            take(result)?;
            done += 1;
            progress.show(done as f64 / jobs as f64);
            Ok(())
        })
    }

    /// The total of all the jobs' shares.
    pub fn sum<T: AddAssign + Default + Send>(
        self,
        jobs: usize,
        progress: Progress,
        share: impl Fn(usize) -> Result<T> + Sync,
    ) -> Result<T> {
        let mut total = T::default();
        self.run(jobs, progress, share, |share| share.map(|it| total += it))?;
        Ok(total)
    }

    /// Runs `work` on each job, and gives the results to `take`, in order and on the calling
    /// thread. Stops when `take` fails, or at a job that panicked.
    pub fn map<J: Send, T: Send>(
        self,
        jobs: impl Iterator<Item = J>,
        work: impl Fn(J) -> T + Sync,
        take: impl FnMut(T) -> Result,
    ) -> Result {
        self.map_on(thread::Builder::new, jobs, work, take)
    }

    fn map_on<J: Send, T: Send>(
        self,
        builder: fn() -> thread::Builder,
        jobs: impl Iterator<Item = J>,
        work: impl Fn(J) -> T + Sync,
        mut take: impl FnMut(T) -> Result,
    ) -> Result {
        // The jobs that nobody has begun, each with the channel for its result.
        let waiting: Mutex<VecDeque<(J, SyncSender<thread::Result<T>>)>> = Mutex::default();
        let waiting = || waiting.lock().unwrap_or_else(PoisonError::into_inner);
        let work_on_one = || {
            let (job, result) = waiting().pop_front()?;
            result
                .send(panic::catch_unwind(AssertUnwindSafe(|| work(job))))
                .ok()
        };
        thread::scope(|scope| {
            // If a thread cannot start, the others do its share. One that had memory for its
            // stack but for nothing more would abort the command.
            let start_helper = |_| {
                try_room::<u8>(ROOM_FOR_A_THREAD).ok()?;
                let (wake, woken) = mpsc::sync_channel(1);
                let help = || {
                    woken
                        .into_iter()
                        .for_each(|()| while work_on_one().is_some() {})
                };
                builder().spawn_scoped(scope, help).ok().map(|_| wake)
            };
            // A helper ends when its channel is dropped.
            let helpers: Vec<SyncSender<()>> = (1..self.0).map_while(start_helper).collect();
            let (mut jobs, mut results) = (jobs.fuse(), VecDeque::<Receiver<_>>::new());
            loop {
                for job in jobs.by_ref().take(BACKLOG * self.0 - results.len()) {
                    let (sender, result) = mpsc::sync_channel(1);
                    waiting().push_back((job, sender));
                    results.push_back(result);
                }
                // A full channel means that the helper will look for work anyway.
                helpers.iter().for_each(|wake| _ = wake.try_send(()));
                let Some(next) = results.pop_front() else {
                    return Ok(());
                };
                let result = loop {
                    match next.try_recv() {
                        Err(_) if work_on_one().is_some() => {}
                        ready => break ready.or_else(|_| next.recv()),
                    }
                };
                let taken = match result {
                    Ok(Ok(result)) => take(result),
                    _ => Err(Failure::Unable(PANICKED.into())),
                };
                taken.inspect_err(|_| waiting().clear())?;
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn doubled(builder: fn() -> thread::Builder, broken: usize) -> (Vec<usize>, Result) {
        let mut taken = Vec::new();
        let work = |job| {
            assert_ne!(job, broken);
            2 * job
        };
        let outcome = Threads(4).map_on(builder, 0..500, work, |result| {
            taken.push(result);
            Ok(())
        });
        (taken, outcome)
    }

    #[test]
    fn a_panic_on_any_thread_is_a_failure_after_the_earlier_results() {
        for broken in (0..500).step_by(13) {
            let (taken, outcome) = doubled(thread::Builder::new, broken);
            assert!(taken.into_iter().eq((0..broken).map(|job| 2 * job)));
            assert!(matches!(outcome, Err(Failure::Unable(_))));
        }
    }

    #[test]
    fn threads_that_cannot_start_leave_their_work_to_the_others() {
        let no_room = || thread::Builder::new().stack_size(usize::MAX / 4);
        assert!(no_room().spawn(|| ()).is_err());
        let (taken, outcome) = doubled(no_room, usize::MAX);
        assert!(taken.into_iter().eq((0..500).map(|job| 2 * job)) && outcome.is_ok());
    }
}
