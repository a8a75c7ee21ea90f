//! Spreads jobs over threads, and takes their results in order.

use crate::output::progress::Progress;
use crate::shared::failure::{Failure, Result};
use std::collections::VecDeque;
use std::hint::black_box;
use std::iter::{Fuse, Peekable};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// How many results may wait for an earlier one, for each thread. It bounds the memory.
const BACKLOG: usize = 32;
/// Twice its stack, in bytes.
const ROOM_FOR_A_THREAD: usize = 4 << 20;

/// The threads to use, the calling one included.
#[derive(Clone, Copy)]
pub struct Threads(usize);

impl Threads {
    /// One thread for each core, but at most `limit`.
    pub fn new(limit: Option<u64>) -> Threads {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Threads(cores).at_most(limit.map_or(cores, |limit| limit.min(cores as u64) as usize))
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

    /// Runs `work` on each job, and gives the results to `take`, in order and on the calling
    /// thread. Stops when `take` fails, or at a job that panicked.
    pub fn map<J: Send, T: Send>(
        self,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J) -> T + Sync,
        take: impl FnMut(T) -> Result,
    ) -> Result {
        self.map_on(thread::Builder::new, jobs, work, take)
    }

    fn map_on<J: Send, T: Send>(
        self,
        builder: fn() -> thread::Builder,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J) -> T + Sync,
        mut take: impl FnMut(T) -> Result,
    ) -> Result {
        let pool = Pool {
            state: Mutex::new(State {
                jobs: jobs.fuse().peekable(),
                taken: 0,
                results: VecDeque::new(),
                is_stopped: false,
            }),
            changed: Condvar::new(),
            backlog: BACKLOG * self.0,
        };
        thread::scope(|scope| {
            let _stop_helpers = StopOnDrop(&pool);
            for _ in 1..self.0 {
                // If a thread cannot start, the others do its share. One that had memory for its
                // stack but for nothing more would abort the command.
                if black_box(&mut Vec::<u8>::new())
                    .try_reserve(ROOM_FOR_A_THREAD)
                    .is_err()
                {
                    break;
                }
                let _ = builder().spawn_scoped(scope, || pool.help(&work));
            }
            while let Some(result) = pool.next_result(&work) {
                let cause = "stopped by a fault in queentab itself; the answers so far stand";
                take(result.map_err(|_| Failure::Unable(cause.into()))?)?;
            }
            Ok(())
        })
    }
}

struct Pool<I: Iterator, T> {
    state: Mutex<State<I, T>>,
    changed: Condvar,
    backlog: usize,
}

struct State<I: Iterator, T> {
    jobs: Peekable<Fuse<I>>,
    taken: usize,
    /// A slot for each job from `taken` on that has begun.
    results: VecDeque<Option<thread::Result<T>>>,
    is_stopped: bool,
}

type Locked<'a, I, T> = MutexGuard<'a, State<I, T>>;

impl<I: Iterator, T> Pool<I, T> {
    fn lock(&self) -> Locked<'_, I, T> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn help(&self, work: &impl Fn(I::Item) -> T) {
        let mut state = self.lock();
        while !state.is_stopped && state.jobs.peek().is_some() {
            state = self.work_or_wait(state, work);
        }
    }

    fn next_result(&self, work: &impl Fn(I::Item) -> T) -> Option<thread::Result<T>> {
        let mut state = self.lock();
        while !state.results.is_empty() || state.jobs.peek().is_some() {
            if let Some(result) = state.results.front_mut().and_then(Option::take) {
                state.results.pop_front();
                state.taken += 1;
                self.changed.notify_all();
                return Some(result);
            }
            state = self.work_or_wait(state, work);
        }
        None
    }

    fn work_or_wait<'a>(
        &'a self,
        mut state: Locked<'a, I, T>,
        work: &impl Fn(I::Item) -> T,
    ) -> Locked<'a, I, T> {
        let has_room = state.results.len() < self.backlog;
        let Some(job) = state.jobs.next_if(|_| has_room) else {
            return self
                .changed
                .wait(state)
                .unwrap_or_else(PoisonError::into_inner);
        };
        let number = state.taken + state.results.len();
        state.results.push_back(None);
        drop(state);
        // A slot that stayed empty would be waited for without end.
        let result = panic::catch_unwind(AssertUnwindSafe(|| work(job)));
        let mut state = self.lock();
        let slot = number - state.taken;
        state.results[slot] = Some(result);
        self.changed.notify_all();
        state
    }
}

struct StopOnDrop<'a, I: Iterator, T>(&'a Pool<I, T>);

impl<I: Iterator, T> Drop for StopOnDrop<'_, I, T> {
    fn drop(&mut self) {
        self.0.lock().is_stopped = true;
        self.0.changed.notify_all();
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
