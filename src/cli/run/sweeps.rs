//! Counts the boards of one size from one search, once the library says that this pays.

use super::memory::zeros;
use super::threads::Threads;
use crate::drawing::{Drawing, Question};
use crate::failure::Result;
use crate::output::progress::Progress;
use queentab::{Sweep, SweepPlan};

pub struct Sweeper {
    plan: SweepPlan,
    /// It lasts as long as the command.
    sweep: Option<Sweep<'static>>,
}

impl Sweeper {
    /// `None` if the library has no sweep for this.
    pub fn new(question: Question, size: usize) -> Option<Sweeper> {
        let plan = match question {
            Question::Solutions => SweepPlan::solutions(size).ok()?,
            Question::Pairs => SweepPlan::pairs(size).ok()?,
        };
        Some(Sweeper { plan, sweep: None })
    }

    /// Makes the sweep if it now pays, and tells whether there is one. Without the memory for it,
    /// there is none.
    pub fn prepare(&mut self, drawings: &[&Drawing], threads: Threads, bar: Progress) -> bool {
        let (plan, boards) = (&mut self.plan, drawings.iter().map(|it| it.board()));
        if self.sweep.is_none()
            && plan.pays_for(boards, threads.count())
            && let Ok(buffer) = zeros(plan.words())
        {
            self.sweep = bar.pulse_during(|| plan.sweep_in(buffer.leak())).ok();
        }
        self.sweep.is_some()
    }

    /// The counts of these boards. There must be a sweep.
    pub fn count(
        &self,
        drawings: &[&Drawing],
        threads: Threads,
        progress: Progress,
    ) -> Result<Vec<u64>> {
        let (plan, sweep) = (&self.plan, self.sweep.as_ref().expect("it was prepared"));
        let jobs: Vec<&[&Drawing]> = drawings.chunks(plan.boards_per_job()).collect();
        let work = |job: usize| {
            let boards = Vec::from_iter(jobs[job].iter().map(|it| it.board()));
            let mut counts = vec![0; boards.len()];
            sweep.count(&boards, &mut counts).map(|()| counts)
        };
        let mut all: Vec<u64> = Vec::new();
        threads.run(jobs.len(), progress, work, |counts| {
            all.extend(counts?);
            Ok(())
        })?;
        Ok(all)
    }
}
