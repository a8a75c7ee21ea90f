//! Prints the verdicts, in the order of the boards, and remembers whether one was wrong.

use super::marker::Verdict;
use crate::failure::{Failure, Place, Result};
use crate::output::Output;

pub struct Report<'a, 'o> {
    pub output: &'a mut Output<'o>,
    /// A verdict for each board that takes exactly one answer.
    turns: Vec<Option<Verdict>>,
    /// How many of those are printed.
    printed: usize,
    /// The verdicts that are of no board. They wait, so that line k is the verdict on board k.
    others: Vec<Verdict>,
    any_wrong: bool,
}

impl<'a, 'o> Report<'a, 'o> {
    pub fn new(output: &'a mut Output<'o>, turns: usize) -> Self {
        Report {
            output,
            turns: vec![None; turns],
            printed: 0,
            others: Vec::new(),
            any_wrong: false,
        }
    }

    pub fn has_turns(&self) -> bool {
        !self.turns.is_empty()
    }

    /// Whether there is such a board, and it has no verdict yet.
    pub fn awaits(&self, turn: usize) -> bool {
        self.turns.get(turn).is_some_and(Option::is_none)
    }

    pub fn add(&mut self, turn: Option<usize>, verdict: Verdict) -> Result {
        self.any_wrong |= verdict.is_err();
        match turn {
            Some(turn) => self.turns[turn] = Some(verdict),
            None => self.others.push(verdict),
        }
        while let Some(Some(verdict)) = self.turns.get_mut(self.printed) {
            let verdict = std::mem::replace(verdict, Ok(()));
            self.printed += 1;
            self.print(verdict)?;
        }
        if self.printed < self.turns.len() {
            return Ok(());
        }
        let mut others = std::mem::take(&mut self.others).into_iter();
        others.try_for_each(|verdict| self.print(verdict))
    }

    /// A verdict on a line that is for no board.
    pub fn wrong(&mut self, place: &Place, reason: &str) -> Result {
        self.add(None, Err(format!("{place}: {reason}")))
    }

    pub fn flush(&mut self) -> Result {
        let flushed = self.output.flush();
        self.unless_closed(flushed)
    }

    /// Marks the boards that got no answer, and gives the command's outcome. If reading has failed,
    /// that stops at the last board that got one.
    pub fn close(mut self, read: Result) -> Result {
        let last = self
            .turns
            .iter()
            .rposition(|verdict| verdict.is_some() || read.is_ok());
        let printed =
            (0..last.map_or(0, |last| last + 1)).try_for_each(|turn| match self.awaits(turn) {
                true => self.add(
                    Some(turn),
                    Err(format!("there is no answer for board {}", turn + 1)),
                ),
                false => Ok(()),
            });
        match read.and(printed).and(self.flush()) {
            Ok(()) | Err(Failure::Enough) if self.any_wrong => Err(Failure::Wrong),
            outcome => outcome,
        }
    }

    fn print(&mut self, verdict: Verdict) -> Result {
        let printed = match verdict {
            Ok(()) => self.output.lines(|buffer| buffer.extend(b"ok\n")),
            Err(reason) => self.output.text(format_args!("wrong: {reason}\n")),
        };
        self.unless_closed(printed)
    }

    /// The status speaks for all answers, so a closed pipe stops nothing while all are right.
    fn unless_closed(&self, written: Result) -> Result {
        match written {
            Err(Failure::Enough) if !self.any_wrong => Ok(()),
            outcome => outcome,
        }
    }
}
