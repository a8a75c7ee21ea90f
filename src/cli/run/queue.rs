//! Answers a stream of boards, in order.
//!
//! A board that a table answers quickly is answered at once. Others queue up until the command
//! would wait for input, so that the threads can share them.

use super::answerer::Answerer;
use super::plans;
use super::threads::Threads;
use super::wide_count::Shard;
use crate::drawing::{Drawing, Question};
use crate::failure::Result;
use crate::input::Batch;
use crate::output::Output;

pub struct Queue<'a, 'o> {
    question: Question,
    answerer: Answerer,
    output: &'a mut Output<'o>,
    threads: Threads,
    waiting: Vec<Drawing>,
    counts: Vec<u32>,
    /// The share of the current file that has been answered.
    share_done: f64,
}

impl<'a, 'o> Queue<'a, 'o> {
    pub fn new(question: Question, output: &'a mut Output<'o>, threads: Threads) -> Self {
        Queue {
            question,
            answerer: Answerer::new(question),
            output,
            threads,
            waiting: Vec::new(),
            counts: Vec::new(),
            share_done: 0.0,
        }
    }

    #[inline]
    pub fn add(&mut self, batch: Batch) -> Result {
        match batch {
            Batch::One(drawing) => {
                if self.waiting.is_empty()
                    && let Some(answer) = self.answerer.at_once(drawing)
                {
                    return self.output.number(&answer.into());
                }
                self.answerer.expect(drawing);
                self.waiting.push(*drawing);
            }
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
            Batch::Masks { .. } => self.waiting.extend(batch.drawings()),
            // Such a board takes all the threads. Only its solutions are ever asked for.
            Batch::Wide(board) => {
                self.settle(None)?;
                let count = Shard::WHOLE.count(board, self.threads, self.output.bar.restart())?;
                self.output.number(&count.into())?;
            }
        }
        Ok(())
    }

    /// Answers the queue, and sends everything out. The bar spans a whole file, but only the
    /// queue of a pipe, whose length is not known.
    pub fn settle(&mut self, share_read: Option<f64>) -> Result {
        let (question, threads, bar) = (self.question, self.threads, self.output.bar);
        let progress = match share_read {
            Some(read) => bar.whole().between(self.share_done, read),
            None => bar.restart(),
        };
        self.share_done = share_read.unwrap_or(0.0);

        let (answerer, queue) = (&self.answerer, std::mem::take(&mut self.waiting));
        let per_job = |drawing: &Drawing| answerer.boards_per_job(drawing.size());
        let (total, mut done) = (effort(question, &queue), 0.0);
        self.output.flush()?;
        // A run is boards that share jobs, or else one board that is many jobs.
        for run in queue.chunk_by(|a, b| per_job(a).and(per_job(b)).is_some()) {
            let share = effort(question, run) / total;
            let progress = progress.between(done, done + share);
            done += share;
            let mut print = |answer: Result<u64>| self.output.number(&answer?.into());
            if let Some(boards) = run.iter().filter_map(per_job).min() {
                let jobs: Vec<&[Drawing]> = run.chunks(boards).collect();
                let answer = |drawing: &Drawing| answerer.answer(drawing);
                let work = |job: usize| Vec::from_iter(jobs[job].iter().map(answer));
                let take = |answers: Vec<Result<u64>>| answers.into_iter().try_for_each(&mut print);
                threads.run(jobs.len(), progress, work, take)?;
            } else {
                print(plans::count(&run[0], question, threads, progress))?;
            }
            self.output.flush()?;
        }
        bar.whole().show(self.share_done);
        Ok(())
    }
}

/// A rough measure of the boards' time, for the bar.
fn effort(question: Question, drawings: &[Drawing]) -> f64 {
    let growth: f64 = match question {
        Question::Solutions => 6.0,
        Question::Pairs => 30.0,
    };
    drawings
        .iter()
        .map(|it| growth.powi(it.size() as i32))
        .sum()
}
