//! `solve`: one answer for each board, at any size.

use crate::arguments::Arguments;
use crate::failure::{Failure, Result, counted};
use crate::input::{Batch, Options};
use crate::listed_board::ListedBoard;
use crate::output::Output;
use crate::output::wide_answer::{Format, Printer};
use crate::run::solving::{Search, Verdict};
use crate::run::threads::Threads;
use queentab::wide::{Outcome, Solver, WideBoard};
use std::time::Duration;

const FORMATS: [(&str, Format); 3] = [
    ("columns", Format::Columns),
    ("json", Format::Json),
    ("grid", Format::Grid),
];

/// Boards up to this size take little memory, so they wait for others to share the threads with.
const SMALL: u32 = 1000;

pub fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    let question = super::question(arguments);
    let options =
        Options::parse(arguments, Some(question))?.up_to(WideBoard::MAX_SIZE as usize, "");
    let (format, timeout) = (arguments.format(&FORMATS)?, arguments.timeout()?);
    let solving = &mut Solving {
        search: Search {
            question,
            seed: arguments.seed()?,
            timeout: timeout.unwrap_or(Duration::MAX),
            threads,
        },
        printer: Printer {
            format,
            base: options.base as u32,
            is_first: true,
        },
        output,
        waiting: Vec::new(),
        unknown: 0,
    };
    super::for_each_batch(arguments, &options, solving, Solving::settle, Solving::add)?;
    let (boards, most) = (counted(solving.unknown, "board"), Solver::MAX_OPEN_ROWS);
    Err(Failure::Unable(match timeout {
        _ if solving.unknown == 0 => return Ok(()),
        Some(_) => format!("the time ran out on {boards}"),
        None => format!(
            "gave up on {boards}: the search is exact only where at most {most} rows lack a queen; \
             --timeout SECONDS tries for longer"
        ),
    }))
}

struct Solving<'a, 'o> {
    search: Search,
    printer: Printer,
    output: &'a mut Output<'o>,
    waiting: Vec<ListedBoard>,
    unknown: u64,
}

impl Solving<'_, '_> {
    fn add(&mut self, batch: Batch) -> Result {
        if let Batch::Wide(board) = batch
            && board.size > SMALL
        {
            self.settle(None)?;
            return self.answer(board, None);
        }
        self.waiting.extend(super::listed(batch));
        Ok(())
    }

    /// Answers the boards that wait, and sends everything out. Each gets a short try on one thread.
    fn settle(&mut self, _share_read: Option<f64>) -> Result {
        let (boards, search) = (std::mem::take(&mut self.waiting), self.search);
        let jobs = boards.chunks((boards.len() / 64).clamp(1, 256));
        let (threads, mut in_order) = (search.threads.at_most(jobs.len()), boards.iter());
        let try_briefly = |job: &[ListedBoard]| match boards.len() {
            1 => vec![Ok(None)],
            _ => job.iter().map(|board| search.briefly(board)).collect(),
        };
        threads.map(jobs, try_briefly, |verdicts| {
            self.output.bar.whole().pulse();
            let mut answers = verdicts.into_iter().zip(&mut in_order);
            answers.try_for_each(|(verdict, board)| self.answer(board, verdict?))
        })?;
        self.output.flush()
    }

    /// Prints a board's verdict. If it has none yet, it gets all threads and all its time.
    fn answer(&mut self, board: &ListedBoard, verdict: Option<Verdict>) -> Result {
        let (outcome, columns) = match verdict {
            Some(verdict) => verdict,
            None => {
                self.output.flush()?;
                let progress = self.output.bar.whole();
                progress.pulse_during(|| self.search.in_full(board))?
            }
        };
        self.unknown += u64::from(outcome == Outcome::Unknown);
        match outcome {
            Outcome::Found => self.printer.answer(self.output, board, &columns),
            Outcome::Impossible => self.printer.word(self.output, "none"),
            Outcome::Unknown => self.printer.word(self.output, "unknown"),
        }
    }
}
