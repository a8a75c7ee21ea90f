//! One run of a program on one test, and its verdict.

use super::process::{Ending, Run};
use crate::commands::problem::Test;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    /// The words are right, but the lines are not.
    PresentationError,
    WrongAnswer,
    TimeLimit,
    RuntimeError,
}

pub struct Trial {
    pub test: Test,
    pub run: Run,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        let (answer, words) = (self.test.answer(), self.run.output.split_ascii_whitespace());
        match self.run.ending {
            Ending::Exited(status) if !status.success() => Verdict::RuntimeError,
            Ending::Exited(_) if self.lines().eq(answer.lines()) => Verdict::Accepted,
            Ending::Exited(_) if words.eq(answer.lines()) => Verdict::PresentationError,
            Ending::Exited(_) | Ending::TooMuchOutput => Verdict::WrongAnswer,
            Ending::OutOfTime | Ending::Overdue(_) => Verdict::TimeLimit,
        }
    }

    /// The output as a judge compares it: no white space ends a line, and no empty line the whole.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        let lines = self.run.output.trim_ascii_end().lines();
        lines.map(str::trim_ascii_end)
    }
}
