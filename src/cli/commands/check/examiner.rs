//! Gives each answer its board, tells totals from answers, and tests claims that there is none.

use super::listed::Listed;
use super::marker::{Marker, Verdict};
use super::report::Report;
use crate::drawing::Question;
use crate::failure::{Failure, Place, Result, refuse};
use crate::input::{Answer, Entry, Form, Label, Marking, Options};
use crate::listed_board::ListedBoard;
use crate::run::solving::{self, Search};
use crate::run::{memory, plans};

/// With more solutions than this, counting a board's pairs takes seconds.
const MOST_TO_PAIR: u64 = 500_000;

/// Marking an answer takes up to so many bytes for each row of the board.
const BYTES_A_ROW: usize = 32;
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

/// A number that could still be a total, and the answer that it is otherwise.
struct Total {
    value: u64,
    answer: Answer,
    label: Label,
    place: Place,
}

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
    /// The number before the first answer, and the one after the last so far.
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

    pub fn take(&mut self, entry: Entry, place: &Place) -> Result {
        let (answer, label, value, is_alone) = match entry {
            Entry::Comment(reason) => return self.report.mark(None, Err(reason.into()), place),
            Entry::Answer(answer, label) => (answer, label, None, false),
            Entry::Number(value, answer) => (answer, Label::default(), Some(value), true),
            Entry::Figure(value, answer, label) => (answer, label, Some(value), false),
        };
        let (is_strict, has_turns) = (self.exam.marking.is_strict, self.report.has_turns());
        self.lone_numbers = if is_alone && answer.size() == 1 {
            self.lone_numbers + 1
        } else {
            0
        };
        if self.lone_numbers > 2 && !is_strict && !has_turns && !self.is_right(&answer) {
            return place.refuse(ONE_A_LINE);
        }
        // A figure such as `Year: 2026` must not take the board that the first answer names.
        let is_held = self.answers == 0 && label.names_board && has_turns;
        if is_held && self.totals[0].is_none() {
            self.totals.swap(0, 1);
        }
        // No total stands between answers. One above them is an answer if it is as long as the next.
        let first = self.totals[0]
            .take_if(|own| !is_held && self.answers == 0 && own.answer.size() == answer.size());
        for total in [first, self.totals[1].take()].into_iter().flatten() {
            self.mark(&total.answer, total.label, &total.place)?;
        }
        let is_first = is_alone && self.answers == 0 && self.totals[0].is_none();
        // A wrong answer on the first line must not pass its board on to the second.
        let takes_turn = is_first && has_turns && value != Some(self.exam.boards.len() as u64);
        match value {
            Some(value) if !is_strict && !takes_turn && !self.is_right(&answer) => {
                let place = place.clone();
                self.totals[usize::from(!is_first)] = Some(Total {
                    value,
                    answer,
                    label,
                    place,
                });
                Ok(())
            }
            _ => self.mark(&answer, label, place),
        }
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
        for mut total in std::mem::take(&mut self.totals).into_iter().flatten() {
            if total.answer.size() == 1 {
                let reason = format!("{} is no answer, and not the total", total.value);
                total.answer = Answer::Wrong(reason);
            }
            if total.value != answers && (has_turns || self.count(false)? != Some(total.value)) {
                self.mark(&total.answer, total.label, &total.place)?;
            }
        }
        let is_complete = self.mark_unlisted()?;
        // Only the list of a board without answers may be empty, and then the whole file must be.
        let may_be_empty = is_complete == Some(false) || is_complete.is_some() && !has_text;
        match self.answers == 0 && !has_turns && !may_be_empty {
            true => self
                .report
                .add(None, Err("the file holds no answer".into())),
            false => Ok(()),
        }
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
        let (
            Search {
                question, threads, ..
            },
            bar,
        ) = (self.exam.search, self.report.output.bar);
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
            (_, turn) => match self.verdict(answer, label.size, turn) {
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

    /// `size` is the one that the label states.
    fn verdict(&mut self, answer: &Answer, size: Option<u64>, turn: usize) -> Result<Verdict> {
        let Exam {
            options,
            boards,
            search,
            ..
        } = self.exam;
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
            return test_claim(board, *search, &mut self.report);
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
        Some(solving::Verdict::Impossible) => Ok(()),
        Some(solving::Verdict::Found(_)) => Err(format!("the board has a {noun}")),
        _ => Err("the claim could not be proved".into()),
    })
}
