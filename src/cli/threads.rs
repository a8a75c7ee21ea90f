//! Spreads numbered jobs over threads, and takes their results in order.

use crate::failure::Result;
use crate::progress::Progress;
use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// How many results may wait for an earlier one, for each thread. It bounds the memory.
const BACKLOG: usize = 32;

/// The threads to use.
#[derive(Clone, Copy)]
pub struct Threads(usize);

impl Threads {
    /// One thread for each core, but at most `limit`.
    pub fn new(limit: Option<u64>) -> Threads {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Threads(limit.unwrap_or(u64::MAX).min(cores as u64) as usize)
    }

    /// Runs `work(0)` to `work(jobs - 1)`, and gives each result to `take`, in that order and on
    /// the calling thread. Stops when `take` fails.
    pub fn run<T: Send>(
        self,
        jobs: usize,
        progress: Progress,
        work: impl Fn(usize) -> T + Sync,
        mut take: impl FnMut(T) -> Result,
    ) -> Result {
        let queue = Queue {
            state: Mutex::new(State {
                taken: 0,
                results: VecDeque::new(),
                end: jobs,
            }),
            changed: Condvar::new(),
            backlog: BACKLOG * self.0,
        };
        thread::scope(|scope| {
            let _stop_helpers = StopOnDrop(&queue);
            for _ in 1..self.0.min(jobs) {
                // If a thread cannot start, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || queue.help(&work));
            }
            (1..=jobs).try_for_each(|done| {
                take(queue.next_result(&work))?;
                progress.show(done as f64 / jobs as f64);
                Ok(())
            })
        })
    }
}

struct Queue<T> {
    state: Mutex<State<T>>,
    changed: Condvar,
    backlog: usize,
}

struct State<T> {
    taken: usize,
    /// A slot for each job from `taken` on that has begun.
    results: VecDeque<Option<T>>,
    /// No job begins from this number on.
    end: usize,
}

type Locked<'a, T> = MutexGuard<'a, State<T>>;

impl<T> Queue<T> {
    fn lock(&self) -> Locked<'_, T> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn help(&self, work: &impl Fn(usize) -> T) {
        let mut state = self.lock();
        while state.taken + state.results.len() < state.end {
            state = self.work_or_wait(state, work);
        }
    }

    fn next_result(&self, work: &impl Fn(usize) -> T) -> T {
        let mut state = self.lock();
        loop {
            if let Some(result) = state.results.front_mut().and_then(Option::take) {
                state.results.pop_front();
                state.taken += 1;
                self.changed.notify_all();
                return result;
            }
            state = self.work_or_wait(state, work);
        }
    }

    fn work_or_wait<'a>(
        &'a self,
        mut state: Locked<'a, T>,
        work: &impl Fn(usize) -> T,
    ) -> Locked<'a, T> {
        let job = state.taken + state.results.len();
        if job >= state.end || state.results.len() >= self.backlog {
            return self
                .changed
                .wait(state)
                .unwrap_or_else(PoisonError::into_inner);
        }
        state.results.push_back(None);
        drop(state);
        let result = work(job);
        let mut state = self.lock();
        let slot = job - state.taken;
        state.results[slot] = Some(result);
        self.changed.notify_all();
        state
    }
}

struct StopOnDrop<'a, T>(&'a Queue<T>);

impl<T> Drop for StopOnDrop<'_, T> {
    fn drop(&mut self) {
        self.0.lock().end = 0;
        self.0.changed.notify_all();
    }
}
