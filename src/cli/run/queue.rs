//! Answers a stream of boards, in order.
//!
//! The built-in tables answer a board up to 8×8 at once. Larger ones queue up until the command
//! would wait for input, so that a sweep can take many at a time, and the threads can share them.

use super::memory::with_scratch;
use super::plans::{self, QUICK_SIZE};
use super::sweeps::Sweeper;
use super::threads::Threads;
use super::wide_count::Shard;
use crate::drawing::{Drawing, Question};
use crate::failure::Result;
use crate::input::Batch;
use crate::output::Output;
use crate::output::progress::Progress;
use queentab::Board;
use std::iter::zip;

/// From this size on, counting a board can take longer than reading it, so threads help.
const SLOWER_THAN_READING: usize = 11;
/// So many of those are read from a file at once. They keep a large machine busy, and take 3 MB.
const GATHERED: usize = 1 << 14;
/// Room for the solutions of any board that is quick to search.
const QUICK_WORDS: usize = 1 << 15;

/// A board whose answer has not been printed, and that answer once it is known.
type Waiting = (Drawing, Option<u64>);

pub struct Queue<'a, 'o> {
    question: Question,
    output: &'a mut Output<'o>,
    threads: Threads,
    /// One for each size.
    sweepers: [Option<Sweeper>; Board::MAX_SIZE + 1],
    waiting: Vec<Waiting>,
    counts: Vec<u32>,
    /// The share of the current file that has been answered.
    share_done: f64,
}

impl<'a, 'o> Queue<'a, 'o> {
    pub fn new(question: Question, output: &'a mut Output<'o>, threads: Threads) -> Self {
        Queue {
            question,
            output,
            threads,
            sweepers: std::array::from_fn(|size| Sweeper::new(question, size)),
            waiting: Vec::new(),
            counts: Vec::new(),
            share_done: 0.0,
        }
    }

    #[inline]
    pub fn add(&mut self, batch: Batch) -> Result {
        match batch {
            Batch::One(drawing) => match look_up(drawing, self.question) {
                Some(answer) if self.waiting.is_empty() => self.output.number(&answer.into())?,
                answer => self.waiting.push((*drawing, answer)),
            },
            Batch::Masks { size, blocked } if self.waiting.is_empty() => {
                let count = match self.question {
                    Question::Solutions => queentab::count_solutions_batch,
                    Question::Pairs => queentab::count_pairs_batch,
                };
                self.counts.resize(blocked.len(), 0);
                count(size, blocked, &mut self.counts)?;
                for &count in &self.counts {
                    self.output.number(&u64::from(count).into())?;
                }
            }
            Batch::Masks { .. } => {
                let answered = |drawing: Drawing| (drawing, look_up(&drawing, self.question));
                self.waiting
                    .extend(batch.drawings().into_iter().map(answered));
            }
            // Such a board takes all the threads. Only its solutions are ever asked for.
            Batch::Wide(board) => {
                self.settle(None)?;
                let count = Shard::WHOLE.count(board, self.threads, self.output.bar.restart())?;
                self.output.number(&count.into())?;
            }
        }
        Ok(())
    }

    /// Answers the queue and sends everything out, unless more of a file should be read first. The
    /// bar spans a whole file, but only the queue of a pipe, whose length is not known.
    pub fn settle(&mut self, share_read: Option<f64>) -> Result {
        self.output.flush()?;
        let (bar, first) = (self.output.bar, self.waiting.first());
        let is_slow = first.is_some_and(|(drawing, _)| drawing.size() >= SLOWER_THAN_READING);
        let progress = match share_read {
            Some(..1.0) if is_slow && self.waiting.len() < GATHERED => return Ok(()),
            Some(read) => bar.whole().between(self.share_done, read),
            None => bar.restart(),
        };
        self.share_done = share_read.unwrap_or(0.0);

        let mut queue = std::mem::take(&mut self.waiting);
        let stretches = &mut Stretches::new(self.question, &queue, progress);
        self.sweep(&mut queue, stretches)?;
        self.search_and_print(&queue, stretches)?;
        queue.clear();
        self.waiting = queue;
        bar.whole().show(self.share_done);
        Ok(())
    }

    /// Answers the boards of each size for which a sweep pays.
    fn sweep(&mut self, queue: &mut [Waiting], stretches: &mut Stretches) -> Result {
        let mut by_size: [Vec<usize>; Board::MAX_SIZE + 1] = Default::default();
        for (at, (drawing, answer)) in queue.iter().enumerate() {
            // A sweep has one board for both colours.
            let has_two = self.question == Question::Pairs && drawing.without_queens().is_none();
            if answer.is_none() && !has_two {
                by_size[drawing.size()].push(at);
            }
        }
        for (places, sweeper) in zip(by_size, &mut self.sweepers) {
            let drawings = Vec::from_iter(places.iter().map(|&at| &queue[at].0));
            if let Some(sweeper) = sweeper.as_mut().filter(|_| !places.is_empty())
                && sweeper.prepare(&drawings, self.threads, stretches.whole)
            {
                let progress = stretches.next(drawings.iter().copied());
                let counts = sweeper.count(&drawings, self.threads, progress)?;
                zip(places, counts).for_each(|(at, count)| queue[at].1 = Some(count));
            }
        }
        Ok(())
    }

    /// Searches the boards that have no answer yet, and prints each answer as soon as it is next.
    fn search_and_print(&mut self, queue: &[Waiting], stretches: &mut Stretches) -> Result {
        let (question, threads) = (self.question, self.threads);
        // If no sweep paid for so many boards, they are tight ones.
        let are_tight = question == Question::Solutions && unanswered(queue).count() >= 256;
        let is_quick = |(drawing, answer): &Waiting| {
            answer.is_some() || are_tight || drawing.size() <= QUICK_SIZE
        };
        let search = |(drawing, answer): &Waiting| match (*answer, question) {
            (Some(answer), _) => Ok(answer),
            (None, Question::Solutions) => Ok(drawing.board().count_solutions()),
            (None, Question::Pairs) => with_scratch(QUICK_WORDS, |room| {
                Ok(drawing.boards().count_pairs_in(room)?)
            }),
        };
        // A run is boards that take one thread each, or else one board that takes them all.
        for run in queue.chunk_by(|a, b| is_quick(a) && is_quick(b)) {
            let progress = stretches.next(unanswered(run));
            let mut print = |answer: Result<u64>| self.output.number(&answer?.into());
            if is_quick(&run[0]) {
                let jobs = Vec::from_iter(run.split_inclusive(|(_, answer)| answer.is_none()));
                let work = |job: usize| Vec::from_iter(jobs[job].iter().map(search));
                let take = |answers: Vec<Result<u64>>| answers.into_iter().try_for_each(&mut print);
                threads.run(jobs.len(), progress, work, take)?;
            } else {
                print(plans::count(&run[0].0, question, threads, progress))?;
            }
            self.output.flush()?;
        }
        Ok(())
    }
}

fn unanswered(queue: &[Waiting]) -> impl Iterator<Item = &Drawing> {
    queue.iter().filter(|it| it.1.is_none()).map(|it| &it.0)
}

/// Shares out the bar among a queue's boards, by a rough measure of their time.
struct Stretches<'a> {
    whole: Progress<'a>,
    /// The share of one board of each size.
    shares: [f64; Board::MAX_SIZE + 1],
    done: f64,
}

impl<'a> Stretches<'a> {
    fn new(question: Question, queue: &[Waiting], whole: Progress<'a>) -> Self {
        let growth: f64 = match question {
            Question::Solutions => 6.0,
            Question::Pairs => 30.0,
        };
        let times = std::array::from_fn(|size| growth.powi(size as i32));
        let total: f64 = unanswered(queue).map(|it| times[it.size()]).sum();
        let (shares, done) = (times.map(|time| time / total.max(1.0)), 0.0);
        Stretches {
            whole,
            shares,
            done,
        }
    }

    fn next<'d>(&mut self, drawings: impl Iterator<Item = &'d Drawing>) -> Progress<'a> {
        let from = self.done;
        self.done += drawings.map(|it| self.shares[it.size()]).sum::<f64>();
        self.whole.between(from, self.done)
    }
}

/// The answer from the built-in tables, if they have it.
#[inline]
fn look_up(drawing: &Drawing, question: Question) -> Option<u64> {
    match question {
        _ if drawing.size() > 8 => None,
        Question::Solutions => Some(drawing.board().count_solutions()),
        Question::Pairs => drawing.boards().count_pairs().ok(),
    }
}
