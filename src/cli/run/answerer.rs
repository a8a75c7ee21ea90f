//! Answers one board of a stream on the calling thread: from a table, once its size has come often.

use crate::run::plans;
use crate::shared::drawing::{Drawing, Question};
use crate::shared::failure::Result;
use queentab::{Board, Table};
use std::cell::RefCell;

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
            Question::Pairs => size <= 12 && one_board(drawing).is_some(),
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
        let largest = if self.question == Question::Pairs {
            9
        } else {
            11
        };
        (drawing.size() <= largest).then(|| self.look_up(drawing))?
    }

    /// The board must be at most one job.
    pub fn answer(&self, drawing: &Drawing) -> Result<u64> {
        thread_local!(static BUFFER: RefCell<Vec<u64>> = RefCell::new(vec![0; ONE_JOB_WORDS]));
        Ok(match (self.look_up(drawing), self.question) {
            (Some(answer), _) => answer,
            (None, Question::Solutions) => drawing.board().count_solutions(),
            (None, Question::Pairs) => {
                BUFFER.with_borrow_mut(|buffer| drawing.boards().count_pairs_in(buffer))?
            }
        })
    }

    /// The answer from a table: a built-in one, or one that was made for the stream.
    fn look_up(&self, drawing: &Drawing) -> Option<u64> {
        match (self.question, &self.tables[drawing.size()]) {
            (Question::Solutions, Some(table)) => table.count_solutions(&drawing.board()).ok(),
            (Question::Solutions, None) => {
                (drawing.size() <= 8).then(|| drawing.board().count_solutions())
            }
            (Question::Pairs, Some(table)) => table.count_pairs(&one_board(drawing)?).ok(),
            (Question::Pairs, None) => drawing.boards().count_pairs().ok(),
        }
    }
}

/// The board of both colours, unless given queens make them differ.
#[inline]
fn one_board(drawing: &Drawing) -> Option<Board> {
    let boards = drawing.boards();
    (boards.black() == boards.white()).then(|| boards.black())
}

/// It lasts as long as the command. Without the memory for it, the boards are searched.
fn open_table(question: Question, size: usize) -> Result<Table> {
    let open = Board::open(size)?;
    let room = |words: usize| plans::zeros(words).map(Vec::leak);
    Ok(match question {
        Question::Solutions => open.solution_table_in(room(open.solution_table_words())?)?,
        Question::Pairs => open.table_in(room(open.table_words())?)?,
    })
}
