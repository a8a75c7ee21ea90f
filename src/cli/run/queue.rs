//! Answers a stream of boards, in order.
//!
//! A board that a table answers quickly is answered at once. Others queue up until the command
//! would wait for input, so that the threads can share them.

use crate::output::Output;
use crate::run::answerer::Answerer;
use crate::run::plans;
use crate::run::threads::Threads;
use crate::run::wide_count::Shard;
use crate::shared::drawing::{Drawing, Question};
use crate::shared::failure::Result;
use crate::shared::listed_board::ListedBoard;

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

    pub fn add_masks(&mut self, size: usize, blocked: &[u64]) -> Result {
        if !self.waiting.is_empty() {
            self.waiting.extend(
                blocked
                    .iter()
                    .map(|&blocked| Drawing::from_mask(size, blocked)),
            );
            return Ok(());
        }
        self.counts.resize(blocked.len(), 0);
        match self.question {
            Question::Pairs => queentab::count_pairs_batch(size, blocked, &mut self.counts)?,
            Question::Solutions => {
                queentab::count_solutions_batch(size, blocked, &mut self.counts)?
            }
        }
        self.counts
            .iter()
            .try_for_each(|&count| self.output.number(&u64::from(count).into()))
    }

    pub fn add(&mut self, drawing: &Drawing) -> Result {
        if self.waiting.is_empty()
            && let Some(answer) = self.answerer.at_once(drawing)
        {
            return self.output.number(&answer.into());
        }
        self.answerer.expect(drawing);
        self.waiting.push(*drawing);
        Ok(())
    }

    /// Such a board takes all the threads. Only its solutions are ever asked for.
    pub fn add_wide(&mut self, board: &ListedBoard) -> Result {
        self.settle(None)?;
        let count = Shard::WHOLE.count(board, self.threads, self.output.bar.restart())?;
        self.output.number(&count.into())
    }

    /// Answers the queue, and sends everything out. The bar spans a whole file, but only the
    /// queue of a pipe, whose length is not known.
    pub fn settle(&mut self, share_read: Option<f64>) -> Result {
        let bar = self.output.bar;
        let progress = match share_read {
            Some(read) => bar.whole().between(self.share_done, read),
            None => bar.restart(),
        };
        self.share_done = share_read.unwrap_or(0.0);

        let (question, answerer, queue) = (
            self.question,
            &self.answerer,
            &std::mem::take(&mut self.waiting),
        );
        let per_job = |drawing: &Drawing| answerer.boards_per_job(drawing.size());
        let effort = |drawings: &[Drawing]| {
            drawings
                .iter()
                .map(|drawing| effort(question, drawing))
                .sum::<f64>()
        };
        let (total, mut done) = (effort(queue), 0.0);
        self.output.flush()?;
        for run in queue.chunk_by(|a, b| per_job(a).and(per_job(b)).is_some()) {
            let (before, output) = (done, &mut *self.output);
            done += effort(run);
            let (threads, progress) =
                (self.threads, progress.between(before / total, done / total));
            let mut print = |answer: Result<u64>| output.number(&answer?.into());
            match (run.iter().filter_map(per_job).min(), question) {
                (None, Question::Solutions) => {
                    print(plans::count_solutions(&run[0].board(), threads, progress))
                }
                (None, Question::Pairs) => {
                    print(plans::count_pairs(&run[0].boards(), threads, progress))
                }
                (Some(boards), _) => {
                    let jobs: Vec<&[Drawing]> = run.chunks(boards).collect();
                    let work = |job: usize| -> Vec<Result<u64>> {
                        jobs[job]
                            .iter()
                            .map(|drawing| answerer.answer(drawing))
                            .collect()
                    };
                    threads.run(jobs.len(), progress, work, |answers| {
                        answers.into_iter().try_for_each(&mut print)
                    })
                }
            }?;
            self.output.flush()?;
        }
        bar.whole().show(self.share_done);
        Ok(())
    }
}

/// A rough measure of a board's time, for the bar.
fn effort(question: Question, drawing: &Drawing) -> f64 {
    let growth: f64 = if question == Question::Pairs {
        30.0
    } else {
        6.0
    };
    growth.powi(drawing.size() as i32)
}
