//! A generator's boards, each once, and first those whose answers no earlier board had.

use crate::output::progress::Progress;
use crate::run::plans;
use crate::run::threads::Threads;
use crate::shared::drawing::Question;
use crate::shared::failure::Result;
use queentab::{Board, BoardPair, Generator};
use std::collections::{HashSet, VecDeque};

/// After this many boards in a row with nothing new, there is probably nothing left.
const TRIES: usize = 20_000;

pub struct Distinct {
    generator: Generator,
    tries: usize,
    threads: Threads,
    boards: HashSet<Board>,
    /// Whose answers are compared. `None` if there is no need, or once new ones stop coming.
    question: Option<Question>,
    /// Each set of answers so far, as by [`used_cells`].
    answers: HashSet<Board>,
    /// New boards with old answers, which wait until there are no others.
    passed_over: VecDeque<Board>,
}

impl Distinct {
    pub fn new(
        generator: Generator,
        size: usize,
        question: Option<Question>,
        threads: Threads,
    ) -> Distinct {
        Distinct {
            generator,
            // Past 8×8, each size makes a try about four times dearer.
            tries: (TRIES >> (2 * size.saturating_sub(8))).max(16),
            threads,
            boards: HashSet::new(),
            question,
            answers: HashSet::new(),
            passed_over: VecDeque::new(),
        }
    }

    pub fn generator(&self) -> &Generator {
        &self.generator
    }

    pub fn next(&mut self, progress: Progress) -> Result<Option<Board>> {
        if self.question.is_none() && !self.passed_over.is_empty() {
            return Ok(self.passed_over.pop_front());
        }
        for board in self.generator.by_ref().take(self.tries) {
            self.boards.try_reserve(1)?;
            if !self.boards.insert(board) {
                continue;
            }
            let Some(question) = self.question else {
                return Ok(Some(board));
            };
            self.answers.try_reserve(1)?;
            if self
                .answers
                .insert(used_cells(board, question, self.threads, progress)?)
            {
                return Ok(Some(board));
            }
            self.passed_over.try_reserve(1)?;
            self.passed_over.push_back(board);
        }
        self.question = None;
        Ok(self.passed_over.pop_front())
    }
}

/// The board with only those cells free that some answer uses. It has the same answers, so two
/// boards have the same answers exactly if this is the same for both.
fn used_cells(
    board: Board,
    question: Question,
    threads: Threads,
    progress: Progress,
) -> Result<Board> {
    let boards = BoardPair::from(board);
    let counts = match question {
        Question::Solutions => board.cell_counts(),
        Question::Pairs => boards
            .cell_counts()
            .or_else(|_| plans::pair_heat(&boards, threads, progress))?,
    };
    Ok(Board::from_fn(board.size(), |row, column| {
        counts.get(row, column) > 0
    })?)
}
