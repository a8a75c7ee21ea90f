//! Answers a stream of boards, in order.
//!
//! A board within the tables is answered at once. Larger ones queue up until the command would
//! wait for input, so that the threads can share them.

use crate::drawing::{Drawing, Question};
use crate::failure::Result;
use crate::output::Output;
use crate::solve;
use crate::threads::Threads;
use std::cell::RefCell;

/// Up to this size, a board is one job. A larger one is cut into many.
const ONE_JOB: usize = 12;
/// Room for the placements of any such board.
const ONE_JOB_WORDS: usize = 1 << 15;

pub struct Queue<'a, 'o> {
    question: Question,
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
                for (count, &blocked) in self.counts.iter_mut().zip(blocked) {
                    *count = queentab::count_solutions(size, blocked).unwrap_or_default();
                }
            }
        }
        self.counts
            .iter()
            .try_for_each(|&count| self.output.number(&u64::from(count).into()))
    }

    pub fn add(&mut self, drawing: &Drawing) -> Result {
        if drawing.size() > 8 || !self.waiting.is_empty() {
            self.waiting.push(*drawing);
            return Ok(());
        }
        self.output
            .number(&answer_alone(self.question, drawing)?.into())
    }

    /// Queue the queue, and sends everything out. The bar spans a whole file, but only the
    /// queue of a pipe, whose length is not known.
    pub fn settle(&mut self, share_read: Option<f64>) -> Result {
        let bar = self.output.bar;
        let progress = match share_read {
            Some(read) => bar.whole().between(self.share_done, read),
            None => bar.restart(),
        };
        self.share_done = share_read.unwrap_or(0.0);

        let (question, queue) = (self.question, std::mem::take(&mut self.waiting));
        let effort = |drawings: &[Drawing]| {
            drawings
                .iter()
                .map(|drawing| effort(question, drawing))
                .sum::<f64>()
        };
        let (total, mut done) = (effort(&queue), 0.0);
        self.output.flush()?;
        for run in queue.chunk_by(|a, b| a.size().max(b.size()) <= ONE_JOB) {
            let (before, output) = (done, &mut *self.output);
            done += effort(run);
            let (threads, progress) =
                (self.threads, progress.between(before / total, done / total));
            let mut print = |answer: Result<u64>| output.number(&answer?.into());
            match (run, question) {
                ([large], Question::Solutions) if large.size() > ONE_JOB => {
                    print(solve::count_solutions(&large.board(), threads, progress))
                }
                ([large], Question::Pairs) if large.size() > ONE_JOB => {
                    print(solve::count_pairs(&large.boards(), threads, progress))
                }
                _ => threads.run(
                    run.len(),
                    progress,
                    |job| answer_alone(question, &run[job]),
                    print,
                ),
            }?;
            self.output.flush()?;
        }
        bar.whole().show(self.share_done);
        Ok(())
    }
}

/// Queue a board up to `ONE_JOB` on this thread.
fn answer_alone(question: Question, drawing: &Drawing) -> Result<u64> {
    thread_local!(static TABLE: RefCell<Vec<u64>> = RefCell::new(vec![0; ONE_JOB_WORDS]));
    if question == Question::Solutions {
        return Ok(drawing.board().count_solutions());
    }
    let boards = drawing.boards();
    Ok(boards
        .count_pairs()
        .or_else(|_| TABLE.with_borrow_mut(|table| boards.count_pairs_in(table)))?)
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
