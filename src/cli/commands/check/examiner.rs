//! Gives each answer its board, tells totals from answers, and tests claims that there is none.

use super::listed::Listed;
use super::marker::{Marker, Verdict};
use super::report::Report;
use crate::input::{Answer, Entry, Form, Label, Options};
use crate::run::plans;
use crate::run::solving::{self, Search};
use crate::shared::drawing::Question;
use crate::shared::failure::{Failure, Place, Result, counted};
use crate::shared::listed_board::ListedBoard;
use queentab::Board;

/// With more solutions than this, counting a board's pairs takes seconds.
const MOST_TO_PAIR: u64 = 500_000;

/// A number alone on a line, while it could still be a total.
struct Number {
    value: u64,
    answer: Answer,
    place: Place,
}

pub struct Examiner<'a, 'o> {
    pub report: Report<'a, 'o>,
    options: &'a Options,
    search: Search,
    /// Those of `--on`.
    boards: Vec<ListedBoard>,
    /// Without `--on`, the open board of the last answer's size, or with `--all` of the first's.
    open: Option<ListedBoard>,
    listed: Option<Listed>,
    is_strict: bool,
    /// The board that an answer without a number is for.
    next_turn: usize,
    /// The number that labels give the first board: 1, unless the first label has 0.
    first_label: Option<u64>,
    /// Of the current file: how many answers it has had, and the numbers on its first and last line.
    answers: u64,
    totals: [Option<Number>; 2],
}

impl<'a, 'o> Examiner<'a, 'o> {
    pub fn new(
        report: Report<'a, 'o>,
        options: &'a Options,
        search: Search,
        boards: Vec<ListedBoard>,
        listed: Option<Listed>,
        is_strict: bool,
    ) -> Self {
        Examiner {
            report,
            options,
            search,
            boards,
            open: None,
            listed,
            is_strict,
            next_turn: 0,
            first_label: None,
            answers: 0,
            totals: [None, None],
        }
    }

    pub fn take(&mut self, entry: Entry, place: &Place) -> Result {
        if let Entry::Answer(answer, _) | Entry::Number(answer, _) = &entry {
            // The number on the first line is an answer if it has as many digits as this has columns.
            let [first, last] = &mut self.totals;
            let is_alike =
                |first: &mut Number| self.answers == 0 && first.answer.size() == answer.size();
            for number in [first.take_if(is_alike), last.take()].into_iter().flatten() {
                self.mark(&number.answer, Label::default(), &number.place)?;
            }
        }
        match entry {
            Entry::Answer(answer, label) => self.mark(&answer, label, place),
            Entry::Number(answer, value) => {
                let is_first = self.answers == 0 && self.totals[0].is_none();
                // A wrong answer on the first line must not pass its board on to the second.
                let takes_turn =
                    is_first && self.report.has_turns() && value != self.boards.len() as u64;
                if self.is_strict || takes_turn || self.is_right(&answer) {
                    return self.mark(&answer, Label::default(), place);
                }
                let place = place.clone();
                self.totals[usize::from(!is_first)] = Some(Number {
                    value,
                    answer,
                    place,
                });
                Ok(())
            }
            Entry::Comment => {
                let reason = format!("{place}: with --strict, a file holds only answers");
                self.report.add(None, Err(reason))
            }
            Entry::EndOfFile => self.end_file(place),
        }
    }

    /// Whether a lone number, such as 2413, is right as the next answer.
    fn is_right(&self, answer: &Answer) -> bool {
        let open = ListedBoard::open(answer.size());
        let board = match self.report.has_turns() {
            true => self.boards.get(self.next_turn),
            false if self.boards.is_empty() && self.listed.is_none() => Some(&open),
            false => self.board().or(Some(&open)),
        };
        let (base, question) = (self.options.base, self.search.question);
        board.is_some_and(|board| {
            answer.size() > 0 && Marker { board, base }.mark(answer, question).is_ok()
        })
    }

    fn end_file(&mut self, place: &Place) -> Result {
        let answers = self.answers;
        for Number {
            value,
            answer,
            place,
        } in std::mem::take(&mut self.totals).into_iter().flatten()
        {
            if value == answers || !self.report.has_turns() && self.count()? == Some(value) {
                continue;
            }
            let answer = match answer {
                Answer::Columns(lists) if lists[0].len() == 1 => Answer::Wrong(format!(
                    "{place}: {value} is no answer, and no total of the answers or of the board"
                )),
                columns => columns,
            };
            self.mark(&answer, Label::default(), &place)?;
        }
        match std::mem::take(&mut self.answers) {
            // These two say later what is missing.
            _ if self.report.has_turns() || self.listed.is_some() && self.board().is_some() => {
                Ok(())
            }
            0 => self
                .report
                .add(None, Err(format!("{} holds no answer", place.file))),
            _ => Ok(()),
        }
    }

    /// With `--all`, accounts for the answers that are missing.
    pub fn finish(&mut self) -> Result {
        let (question, board) = (
            self.search.question,
            self.board().and_then(ListedBoard::drawing),
        );
        let Some((listed, board)) = self.listed.take().zip(board) else {
            return Ok(());
        };
        self.report.flush()?;
        let Some(first) = listed.first_missing(&board, question, self.options.base) else {
            return Ok(());
        };
        let missing = match self.count()?.map(|total| total - listed.len()) {
            Some(1) => format!("1 {} is missing:", question.noun()),
            Some(missing) => format!(
                "{} are missing; the first is",
                counted(missing, question.noun())
            ),
            None => "most pairs are missing; the first is".into(),
        };
        self.report.add(None, Err(format!("{missing} {first}")))
    }

    /// The one board that all answers are for, or the last that one was for.
    fn board(&self) -> Option<&ListedBoard> {
        self.boards.first().or(self.open.as_ref())
    }

    /// The number of that board's answers, unless it would take long.
    fn count(&self) -> Result<Option<u64>> {
        let Some(board) = self.board().and_then(ListedBoard::drawing) else {
            return Ok(None);
        };
        let (threads, bar) = (self.search.threads, self.report.output.bar);
        let solutions = |board: Board| plans::count_solutions(&board, threads, bar.restart());
        match self.search.question {
            Question::Solutions => solutions(board.board()).map(Some),
            Question::Pairs if solutions(board.boards().black())? > MOST_TO_PAIR => Ok(None),
            Question::Pairs => {
                plans::count_pairs(&board.boards(), threads, bar.restart()).map(Some)
            }
        }
    }

    fn mark(&mut self, answer: &Answer, label: Label, place: &Place) -> Result {
        self.answers += 1;
        let turn = self.report.has_turns().then(|| self.turn(label, answer));
        if let Some(turn) = turn.filter(|&turn| !self.report.awaits(turn)) {
            let number = turn.wrapping_add(1);
            let reason = match turn < self.boards.len() {
                true => format!("{place}: this is a second answer for board {number}"),
                false => format!(
                    "{place}: this is an answer for board {number}, but --on has {}",
                    counted(self.boards.len(), "board")
                ),
            };
            return self.report.add(None, Err(reason));
        }
        let verdict = match self.verdict(answer, label, turn.unwrap_or(0), place) {
            Err(Failure::Refused(cause)) if self.is_strict => Err(cause),
            verdict => verdict?,
        };
        self.report.add(turn, verdict)
    }

    /// The board that the next answer is for, from 0.
    fn turn(&mut self, label: Label, answer: &Answer) -> usize {
        let has_size = |turn: usize, size: u64| {
            self.report.awaits(turn) && u64::from(self.boards[turn].size) == size
        };
        // In a file of sizes, a bare number may be the size too.
        let is_size =
            |&number: &u64| number == answer.size() as u64 || has_size(self.next_turn, number);
        let bare = label
            .number
            .filter(|_| self.options.form == Some(Form::Sizes))
            .filter(is_size);
        let of_size = label
            .size
            .or(bare)
            .filter(|_| !label.names_board)
            .and_then(|size| {
                (self.next_turn..self.boards.len())
                    .chain(0..self.boards.len())
                    .find(|&turn| has_size(turn, size))
            });
        let turn = match (of_size, label.number) {
            (None, Some(number)) if self.boards.len() > 1 => {
                number.wrapping_sub(*self.first_label.get_or_insert(number.min(1))) as usize
            }
            _ => of_size.unwrap_or(self.next_turn),
        };
        self.next_turn = turn.wrapping_add(1);
        turn
    }

    fn verdict(
        &mut self,
        answer: &Answer,
        label: Label,
        turn: usize,
        place: &Place,
    ) -> Result<Verdict> {
        let size = match (answer, label.size) {
            (Answer::Wrong(reason), _) => return Ok(Err(reason.clone())),
            (Answer::NoneExists, None) if self.boards.is_empty() => {
                return place.refuse("to mark a claim that there is none, add --on");
            }
            (_, size) => size.map_or(answer.size(), |size| size as usize),
        };
        let is_known = self
            .open
            .as_ref()
            .is_some_and(|open| open.size as usize == size || self.listed.is_some());
        if self.boards.is_empty() && !is_known {
            let size = self.options.size(&size.to_string());
            let open = size.and_then(|size| self.options.mark(ListedBoard::open(size)));
            self.open = Some(open.or_else(|cause| place.refuse(cause))?);
        }
        let board = self.open.as_ref().unwrap_or_else(|| &self.boards[turn]);
        if let Answer::NoneExists = answer {
            return self.test_claim(&board.clone());
        }
        let base = self.options.base;
        let marked = Marker { board, base }.mark(answer, self.search.question);
        Ok(match &mut self.listed {
            Some(listed) => marked.and_then(|columns| listed.add(&columns)),
            None => marked.map(drop),
        })
    }

    /// The verdict on the claim that a board has no answer.
    fn test_claim(&mut self, board: &ListedBoard) -> Result<Verdict> {
        let search = self.search;
        let found = match search.briefly(board)? {
            Some(found) => found,
            None => {
                self.report.flush()?;
                self.report
                    .output
                    .bar
                    .whole()
                    .pulse_during(|| search.in_full(board))?
            }
        };
        Ok(match found {
            solving::Verdict::Impossible => Ok(()),
            solving::Verdict::Found(_) => {
                Err(format!("the board has a {}", search.question.noun()))
            }
            solving::Verdict::Unknown => Err("the claim could not be proved".into()),
        })
    }
}
