//! Gives each answer its board, tells totals from answers, and tests claims that there is none.

use super::listed::Listed;
use super::marker::{Marker, Verdict};
use super::report::Report;
use crate::drawing::Question;
use crate::failure::{Failure, Place, Result, refuse};
use crate::input::{About, Answer, Form, Label, Marking, Options};
use crate::listed_board::ListedBoard;
use crate::run::solving::Search;
use crate::run::{memory, plans};
use queentab::wide::Outcome;

/// With more solutions than this, counting a board's pairs takes seconds.
const MOST_TO_PAIR: u64 = 500_000;

/// Marking an answer takes up to so many bytes for each row of the board.
const BYTES_A_ROW: usize = 24;
const ONE_A_LINE: &str = "these numbers stand one below the other; if they are the columns of an \
    answer, join them on one line";

/// What each file is marked against.
pub struct Exam<'a> {
    pub options: Options,
    pub marking: Marking<'a>,
    pub search: Search,
    /// Those of `--on`.
    pub boards: Vec<ListedBoard>,
    pub is_all: bool,
}

impl Exam<'_> {
    /// The number of boards that take exactly one answer each.
    pub fn turns(&self) -> usize {
        let has_turns = self.boards.len() > 1 || self.marking.is_strict && !self.is_all;
        if has_turns { self.boards.len() } else { 0 }
    }
}

/// A line that could still be a total, and the answer that it is otherwise.
type Total = (Answer, About, Place);

/// Marks one file.
pub struct Examiner<'a, 'o> {
    pub report: Report<'a, 'o>,
    exam: &'a Exam<'a>,
    /// Without `--on`, the open board of the last answer's size, or with `--all` of the first's.
    open: Option<ListedBoard>,
    listed: Option<Listed>,
    /// The board that an answer without a number is for.
    next_turn: usize,
    /// The number that labels give the first board: 1, unless the first label has 0.
    first_label: Option<u64>,
    answers: u64,
    /// The lines whose mark waits, since they may be totals: one above the answers, and one below.
    totals: [Option<Total>; 2],
    /// How many of the last lines were one short number each.
    lone_numbers: usize,
}

impl<'a, 'o> Examiner<'a, 'o> {
    pub fn new(exam: &'a Exam, report: Report<'a, 'o>) -> Self {
        Examiner {
            report,
            exam,
            open: None,
            listed: exam.is_all.then(Listed::default),
            next_turn: 0,
            first_label: None,
            answers: 0,
            totals: [None, None],
            lone_numbers: 0,
        }
    }

    pub fn take(&mut self, answer: Answer, about: About, place: &Place) -> Result {
        if let Answer::Comment(reason) = answer {
            return self.report.mark(None, Err(reason.into()), place);
        }
        let (is_strict, has_turns) = (self.exam.marking.is_strict, self.report.has_turns());
        let is_lone = about.is_alone && answer.size() == 1;
        self.lone_numbers = if is_lone { self.lone_numbers + 1 } else { 0 };
        if self.lone_numbers > 2 && !is_strict && !has_turns && !self.is_right(&answer) {
            return place.refuse(ONE_A_LINE);
        }
        let [first, last] = &mut self.totals;
        if self.answers == 0 && has_turns && about.label.names_board {
            // A line such as `Year: 2026` is marked last, so that it leaves this answer its board.
            *first = first.take().or_else(|| last.take());
        } else if self.answers == 0 && last.is_none() {
            // A number above the answers is one of them if it has a digit for each column.
            *last = first.take_if(|own| own.0.size() == answer.size());
        }
        // No total stands between two answers.
        if let Some((answer, about, place)) = last.take() {
            self.mark(&answer, about.label, &place)?;
        }
        let is_first = about.is_alone && self.answers == 0 && self.totals[0].is_none();
        // A wrong answer on the first line must not pass its board on to the second.
        let takes_turn = is_first && has_turns && about.total != Some(self.exam.turns() as u64);
        let is_unreadable = matches!(answer, Answer::Wrong(_)) && about.label.number.is_none();
        let may_wait = about.total.is_some() || is_unreadable && has_turns && self.answers == 0;
        if !may_wait || is_strict || takes_turn || self.is_right(&answer) {
            return self.mark(&answer, about.label, place);
        }
        self.totals[usize::from(!is_first)] = Some((answer, about, place.clone()));
        Ok(())
    }

    /// Whether a number such as 2413 is right as the next answer.
    fn is_right(&self, answer: &Answer) -> bool {
        let open = ListedBoard::open(answer.size());
        let board = match self.report.has_turns() {
            true => self.exam.boards.get(self.next_turn),
            false if self.exam.boards.is_empty() && self.listed.is_none() => Some(&open),
            false => self.board().or(Some(&open)),
        };
        answer.size() > 0 && board.is_some_and(|board| self.marked(board, answer).is_ok())
    }

    fn marked(&self, board: &ListedBoard, answer: &Answer) -> Verdict<Vec<u32>> {
        let base = self.exam.options.base;
        Marker { board, base }.mark(answer, self.exam.search.question)
    }

    /// At the end of the file, marks the numbers that were no totals, and says what is missing.
    pub fn finish(&mut self, has_text: bool) -> Result {
        let (answers, has_turns) = (self.answers, self.report.has_turns());
        for (mut answer, about, place) in std::mem::take(&mut self.totals).into_iter().flatten() {
            if let (1, Some(value)) = (answer.size(), about.total) {
                answer = Answer::Wrong(format!("{value} is no answer, and not the total"));
            }
            // Below the answers for another size, `n=5: 1` is no total.
            let size = self.board().map(|board| u64::from(board.size));
            let may_be_total = about.label.size.is_none_or(|own| Some(own) == size);
            let is_total = may_be_total
                && (about.total == Some(answers)
                    || !has_turns && self.count(false)? == about.total);
            if !is_total {
                self.mark(&answer, about.label, &place)?;
            }
        }
        // An empty file is the whole list of a board without answers, but a file of text is not.
        let is_settled = self
            .mark_unlisted()?
            .is_some_and(|is_whole| !is_whole || !has_text);
        if self.answers > 0 || has_turns || is_settled {
            return Ok(());
        }
        let reason = "the file holds no answer".into();
        self.report.add(None, Err(reason))
    }

    /// With `--all`, says how many answers are missing, and returns whether the list is complete.
    fn mark_unlisted(&mut self) -> Result<Option<bool>> {
        let board = self.board().and_then(ListedBoard::drawing);
        let Some((listed, board)) = self.listed.take().zip(board) else {
            return Ok(None);
        };
        self.report.flush()?;
        let question = self.exam.search.question;
        let Some(first) = listed.first_missing(&board, question, self.exam.options.base) else {
            return Ok(Some(true));
        };
        let missing = self
            .count(self.report.is_silent())?
            .map(|total| total - listed.len());
        let noun = question.noun();
        let reason = match missing {
            Some(1) => format!("1 {noun} is missing: {first}"),
            Some(missing) => format!("{missing} {noun}s are missing; the first is {first}"),
            None => format!("most pairs are missing; the first is {first}"),
        };
        // One line stands for all of them.
        self.report.wrong += missing.unwrap_or(1) - 1;
        self.report.add(None, Err(reason)).map(|()| Some(false))
    }

    /// The one board that all answers are for, or the last that one was for.
    fn board(&self) -> Option<&ListedBoard> {
        self.exam.boards.first().or(self.open.as_ref())
    }

    /// The number of that board's answers, unless it would take long and is not needed.
    fn count(&self, is_needed: bool) -> Result<Option<u64>> {
        let Some(board) = self.board().and_then(ListedBoard::drawing) else {
            return Ok(None);
        };
        let (search, bar) = (self.exam.search, self.report.output.bar);
        let (question, threads) = (search.question, search.threads);
        let blacks = || plans::count_solutions(&board.boards().black(), threads, bar.restart());
        if question == Question::Pairs && !is_needed && blacks()? > MOST_TO_PAIR {
            return Ok(None);
        }
        plans::count(&board, question, threads, bar.restart()).map(Some)
    }

    fn mark(&mut self, answer: &Answer, label: Label, place: &Place) -> Result {
        self.answers += 1;
        let (all, is_strict) = (self.exam.boards.len(), self.exam.marking.is_strict);
        let turn = self.report.has_turns().then(|| self.turn(label, answer));
        let is_extra = turn.is_some_and(|turn| !self.report.awaits(turn));
        let verdict = match (answer, turn.unwrap_or(0)) {
            (Answer::Wrong(reason), _) => Err(reason.clone()),
            // A line that names its board costs only that board, whatever it holds.
            (Answer::NeedsOption(hint), _) if is_strict || all > 1 && label.number.is_some() => {
                Err(hint.to_string())
            }
            (Answer::NeedsOption(hint), _) => return place.refuse(hint),
            (_, turn) if is_extra => Err(match turn.wrapping_add(1) {
                number if turn < all => format!("this is a second answer for board {number}"),
                number => format!("this is an answer for board {number}, but --on has {all}"),
            }),
            (_, turn) => match self.verdict(answer, label, turn) {
                Err(Failure::Refused(cause)) if is_strict => Err(cause),
                Err(Failure::Refused(cause)) => return place.refuse(cause),
                verdict => verdict?,
            },
        };
        self.report.mark(turn.filter(|_| !is_extra), verdict, place)
    }

    /// The board that the next answer is for, from 0.
    fn turn(&mut self, label: Label, answer: &Answer) -> usize {
        let (next, boards, all) = (self.next_turn, &self.exam.boards, self.exam.boards.len());
        let fits = |turn, size| self.report.awaits(turn) && boards[turn].size as u64 == size;
        // In a file of sizes, a bare number may be the size too.
        let has_sizes = self.exam.options.form == Some(Form::Sizes);
        let is_size = |&own: &u64| has_sizes && (own == answer.size() as u64 || fits(next, own));
        let size = label.size.or(label.number.filter(is_size));
        let size = size.filter(|_| !label.names_board);
        let of_size = size.and_then(|size| (next..all).chain(0..all).find(|&at| fits(at, size)));
        let turn = match (of_size, label.number) {
            (None, Some(number)) if all > 1 => {
                number.wrapping_sub(*self.first_label.get_or_insert(number.min(1))) as usize
            }
            _ => of_size.unwrap_or(self.next_turn),
        };
        self.next_turn = turn.wrapping_add(1);
        turn
    }

    fn verdict(&mut self, answer: &Answer, label: Label, turn: usize) -> Result<Verdict> {
        let (options, boards, size) = (&self.exam.options, &self.exam.boards, label.size);
        let is_claim = matches!(answer, Answer::NoneExists);
        if boards.is_empty() && is_claim && size.is_none() {
            refuse!("to mark a claim that there is none, add --on");
        } else if boards.is_empty() && (self.open.is_none() || self.listed.is_none()) {
            match options.size(size.map_or(answer.size(), |size| size as usize)) {
                Ok(size) => self.open = Some(options.open_listed(size)?),
                Err(cause) => return Ok(Err(cause)),
            }
        }
        let board = self.open.as_ref().unwrap_or_else(|| &boards[turn]);
        if is_claim {
            // A placement shows its size, but a claim has only its label for that.
            let own = u64::from(board.size);
            if let Some(size) = size.filter(|&size| size != own && !label.names_board) {
                let cause = format!("the claim is for size {size}, but the board is {own}×{own}");
                return Ok(Err(cause));
            }
            return test_claim(board, self.exam.search, &mut self.report);
        }
        memory::try_room::<u8>(BYTES_A_ROW * answer.size())?;
        match (self.marked(board, answer), &mut self.listed) {
            (Ok(columns), Some(listed)) => listed.add(&columns),
            (marked, _) => Ok(marked.map(drop)),
        }
    }
}

/// The verdict on the claim that a board has no answer.
fn test_claim(board: &ListedBoard, search: Search, report: &mut Report) -> Result<Verdict> {
    let mut found = search.briefly(board)?;
    if found.is_none() {
        report.flush()?;
        let progress = report.output.bar.whole();
        found = Some(progress.pulse_during(|| search.in_full(board))?);
    }
    let noun = search.question.noun();
    Ok(match found {
        Some((Outcome::Impossible, _)) => Ok(()),
        Some((Outcome::Found, _)) => Err(format!("the board has a {noun}")),
        _ => Err("the claim could not be proved".into()),
    })
}
