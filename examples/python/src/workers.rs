//! Shares jobs among threads, and stops on Ctrl-C.

use pyo3::{PyResult, Python};
use std::num::NonZero;
use std::sync::Mutex;
use std::thread::{self, Builder};
use std::time::{Duration, Instant};

/// Asking Python about signals takes its lock, which another thread may be slow to give up.
const SIGNALS_EVERY: Duration = Duration::from_millis(50);

/// The threads of one call. The calling thread is one of them, and must not hold Python's lock.
pub struct Workers {
    /// There is never more than one thread for each core either.
    most: usize,
    cores: Option<usize>,
    asked_for_signals: Instant,
}

impl Workers {
    pub fn new(most: Option<NonZero<usize>>) -> Workers {
        Workers {
            most: most.map_or(usize::MAX, NonZero::get),
            cores: None,
            asked_for_signals: Instant::now(),
        }
    }

    /// How many threads there are for so many jobs.
    pub fn threads(&mut self, jobs: usize) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        match jobs.min(self.most) {
            // Counting the cores reads files, which takes longer than a small call does.
            0 | 1 => 1,
            wanted => wanted.min(*self.cores.get_or_insert_with(cores)),
        }
    }

    /// From now on, uses at most that many threads.
    pub fn limit(&mut self, most: usize) {
        self.most = self.most.min(most);
    }

    /// What `work` makes of each job, in their order. After an error or a signal, no job is begun.
    pub fn map<J, T: Send>(
        &mut self,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J) -> PyResult<T> + Sync,
    ) -> PyResult<Vec<T>> {
        let threads = self.threads(jobs.size_hint().1.unwrap_or(usize::MAX));
        let waiting = Mutex::new(Some(jobs.enumerate()));
        let next = || waiting.lock().ok()?.as_mut()?.next();
        let take_jobs = |between_jobs: &mut dyn FnMut() -> PyResult<()>| {
            let done = std::iter::from_fn(next).map(|(number, job)| {
                between_jobs()?;
                Ok((number, work(job)?))
            });
            let done: PyResult<Vec<(usize, T)>> = done.collect();
            done.inspect_err(|_| _ = waiting.lock().map(|mut jobs| jobs.take()))
        };
        let mut done = thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let start = |_| {
                Builder::new()
                    .spawn_scoped(scope, || take_jobs(&mut || Ok(())))
                    .ok()
            };
            let others = Vec::from_iter((1..threads).map_while(start));
            let mut done = take_jobs(&mut || self.check_signals())?;
            for other in others {
                done.extend(other.join().expect("no job panics")?);
            }
            PyResult::Ok(done)
        })?;
        done.sort_unstable_by_key(|&(number, _)| number);
        Ok(done.into_iter().map(|(_, result)| result).collect())
    }

    fn check_signals(&mut self) -> PyResult<()> {
        if self.asked_for_signals.elapsed() >= SIGNALS_EVERY {
            Python::try_attach(|py| py.check_signals()).transpose()?;
            self.asked_for_signals = Instant::now();
        }
        Ok(())
    }
}
