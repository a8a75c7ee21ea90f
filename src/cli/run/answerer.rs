//! Answers one board of a stream on the calling thread: from a table, once its size has come often.

use super::memory::{with_scratch, zeros};
use crate::drawing::{Drawing, Question};
use crate::failure::Result;
use queentab::{Board, Table};

/// Up to this size, a board is one job. A larger one is cut into many, unless it has a table.
const ONE_JOB: usize = 12;
/// Room for the placements of any such board.
const ONE_JOB_WORDS: usize = 1 << 15;
/// Making a table takes no longer than searching this many boards of the usual kind.
const TABLE_PAYS: u8 = 16;

pub struct Answerer {
    question: Question,
    /// For each size, how many boards have come, up to `TABLE_PAYS`.
    seen: [u8; Board::MAX_SIZE + 1],
    tables: [Option<Table>; Board::MAX_SIZE + 1],
}

impl Answerer {
    pub fn new(question: Question) -> Answerer {
        Answerer {
            question,
            seen: Default::default(),
            tables: Default::default(),
        }
    }

    /// Notes that a board has come, and makes the table of its size when that pays.
    pub fn expect(&mut self, drawing: &Drawing) {
        let size = drawing.size();
        let has_use_for_table = || match self.question {
            Question::Solutions => size <= 13,
            Question::Pairs => size <= 12 && drawing.without_queens().is_some(),
        };
        if size > 8 && self.seen[size] < TABLE_PAYS && has_use_for_table() {
            self.seen[size] += 1;
            if self.seen[size] == TABLE_PAYS {
                self.tables[size] = open_table(self.question, size).ok();
            }
        }
    }

    /// How many boards of a size make a job that is worth a thread, or `None` if one is many jobs.
    pub fn boards_per_job(&self, size: usize) -> Option<usize> {
        match (self.question, size) {
            (_, ..=8) => Some(1024),
            _ if self.tables[size].is_none() => (size <= ONE_JOB).then_some(1),
            (Question::Solutions, ..=12) | (Question::Pairs, ..=10) => Some(1024),
            (Question::Solutions, _) | (Question::Pairs, 11) => Some(64),
            (Question::Pairs, _) => Some(4),
        }
    }

    /// The answer, if it takes less time than handing the board to another thread would.
    #[inline]
    pub fn at_once(&self, drawing: &Drawing) -> Option<u64> {
        match (self.question, drawing.size()) {
            (Question::Solutions, ..=11) | (Question::Pairs, ..=9) => self.look_up(drawing),
            _ => None,
        }
    }

    /// The board must be at most one job.
    pub fn answer(&self, drawing: &Drawing) -> Result<u64> {
        let count_pairs = |buffer: &mut [u64]| Ok(drawing.boards().count_pairs_in(buffer)?);
        match (self.look_up(drawing), self.question) {
            (Some(answer), _) => Ok(answer),
            (None, Question::Solutions) => Ok(drawing.board().count_solutions()),
            (None, Question::Pairs) => with_scratch(ONE_JOB_WORDS, count_pairs),
        }
    }

    /// The answer from a table: a built-in one, or one that was made for the stream.
    #[inline]
    fn look_up(&self, drawing: &Drawing) -> Option<u64> {
        match (self.question, &self.tables[drawing.size()]) {
            (Question::Solutions, Some(table)) => table.count_solutions(&drawing.board()).ok(),
            (Question::Solutions, None) => {
                (drawing.size() <= 8).then(|| drawing.board().count_solutions())
            }
            (Question::Pairs, Some(table)) => table.count_pairs(drawing.without_queens()?).ok(),
            (Question::Pairs, None) => drawing.boards().count_pairs().ok(),
        }
    }
}

/// It lasts as long as the command. Without the memory for it, the boards are searched.
fn open_table(question: Question, size: usize) -> Result<Table> {
    let open = Board::open(size)?;
    let room = |words: usize| zeros(words).map(Vec::leak);
    Ok(match question {
        Question::Solutions => open.solution_table_in(room(open.solution_table_words())?)?,
        Question::Pairs => open.table_in(room(open.table_words())?)?,
    })
}
