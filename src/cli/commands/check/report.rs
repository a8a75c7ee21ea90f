//! Prints the verdicts on one file, in the order of the boards, and keeps its score.

use super::marker::Verdict;
use crate::failure::{Failure, Place, Result};
use crate::output::Output;
use crate::run::memory;

/// So many verdicts may wait for the last board's. Any more are only counted.
const MOST_WAITING: usize = 1000;

pub struct Report<'a, 'o> {
    pub output: &'a mut Output<'o>,
    /// What each line begins with. With `--scores`, no verdict is printed.
    prefix: Option<String>,
    /// A verdict for each board that takes exactly one answer, and how many of those are printed.
    turns: Vec<Option<Verdict>>,
    printed: usize,
    /// The verdicts that are of no board. They wait, so that line k is the verdict on board k.
    others: Vec<Verdict>,
    unlisted: u64,
    pub right: u64,
    /// The answers that are wrong, missing or extra.
    pub wrong: u64,
}

impl<'a, 'o> Report<'a, 'o> {
    pub fn new(output: &'a mut Output<'o>, prefix: Option<String>, turns: usize) -> Result<Self> {
        memory::try_room::<Option<Verdict>>(turns)?;
        Ok(Report {
            output,
            prefix,
            turns: vec![None; turns],
            printed: 0,
            others: Vec::new(),
            unlisted: 0,
            right: 0,
            wrong: 0,
        })
    }

    pub fn has_turns(&self) -> bool {
        !self.turns.is_empty()
    }

    pub fn is_silent(&self) -> bool {
        self.prefix.is_none()
    }

    /// Whether there is such a board, and it has no verdict yet.
    pub fn awaits(&self, turn: usize) -> bool {
        self.turns.get(turn).is_some_and(Option::is_none)
    }

    /// Adds the verdict on the answer at `place`.
    pub fn mark(&mut self, turn: Option<usize>, verdict: Verdict, place: &Place) -> Result {
        self.add(
            turn,
            verdict.map_err(|reason| format!("line {}: {reason}", place.line)),
        )
    }

    pub fn add(&mut self, turn: Option<usize>, verdict: Verdict) -> Result {
        self.right += u64::from(verdict.is_ok());
        self.wrong += u64::from(verdict.is_err());
        match turn {
            Some(turn) => self.turns[turn] = Some(verdict),
            None if self.others.len() == MOST_WAITING => self.unlisted += 1,
            None => self.others.push(verdict),
        }
        while let Some(Some(verdict)) = self.turns.get_mut(self.printed) {
            let verdict = std::mem::replace(verdict, Ok(()));
            self.printed += 1;
            self.print(verdict)?;
        }
        if self.printed < self.turns.len() {
            return Ok(());
        } else if self.unlisted > 0 {
            let more = std::mem::take(&mut self.unlisted);
            self.others
                .push(Err(format!("there are {more} more extra answers")));
        }
        let mut others = std::mem::take(&mut self.others).into_iter();
        others.try_for_each(|verdict| self.print(verdict))
    }

    /// Marks the boards that got no answer. If the file was not read to its end, that stops at the
    /// last board that got one.
    pub fn mark_missing(&mut self, is_whole: bool) -> Result {
        let last = self.turns.iter().rposition(|own| own.is_some() || is_whole);
        for turn in 0..last.map_or(0, |last| last + 1) {
            if self.awaits(turn) {
                self.add(
                    Some(turn),
                    Err(format!("there is no answer for board {}", turn + 1)),
                )?;
            }
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result {
        let flushed = self.output.flush();
        self.unless_closed(flushed)
    }

    /// Prints the line of `--scores`.
    pub fn score(&mut self, file: &str) -> Result {
        let (right, due) = (self.right, self.right + self.wrong);
        let printed = self.output.text(format_args!("{right} of {due}: {file}\n"));
        self.unless_closed(printed)
    }

    fn print(&mut self, verdict: Verdict) -> Result {
        let printed = match (&self.prefix, verdict) {
            (None, _) => Ok(()),
            (Some(prefix), Ok(())) => self
                .output
                .lines(|text| text.extend(prefix.bytes().chain(*b"ok\n"))),
            (Some(prefix), Err(reason)) => {
                self.output.text(format_args!("{prefix}wrong: {reason}\n"))
            }
        };
        self.unless_closed(printed)
    }

    /// The status speaks for all answers, so a closed pipe stops nothing while all are right.
    fn unless_closed(&self, written: Result) -> Result {
        match written {
            Err(Failure::Enough) if self.wrong == 0 => Ok(()),
            outcome => outcome,
        }
    }
}
