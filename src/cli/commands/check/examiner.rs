//! Gives each answer its board, tells totals from answers, and tests claims that there is none.

use super::listed::Listed;
use super::marker::{Marker, Verdict};
use super::report::Report;
use crate::arguments::Arguments;
use crate::drawing::Question;
use crate::failure::{Failure, Place, Result};
use crate::input::{Answer, Entry, Form, Label, Options};
use crate::listed_board::ListedBoard;
use crate::output::Output;
use crate::run::plans;
use crate::run::solving::{self, Search};
use crate::run::threads::Threads;
use std::time::Duration;

/// With more solutions than this, counting a board's pairs takes seconds.
const MOST_TO_PAIR: u64 = 500_000;

/// A number alone on a line, while it could still be a total, and the answer that it is otherwise.
type Number = (u64, Answer, Place);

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
        arguments: &Arguments,
        options: &'a Options,
        boards: Vec<ListedBoard>,
        output: &'a mut Output<'o>,
        threads: Threads,
    ) -> Result<Self> {
        let (is_strict, is_all) = (arguments.has("--strict"), arguments.has("--all"));
        let has_turns = boards.len() > 1 || is_strict && !is_all;
        Ok(Examiner {
            report: Report::new(output, if has_turns { boards.len() } else { 0 }),
            options,
            search: Search {
                question: options.question.unwrap_or(Question::Solutions),
                seed: 0,
                timeout: arguments.timeout()?.unwrap_or(Duration::MAX),
                threads,
            },
            boards,
            open: None,
            listed: is_all.then(Listed::default),
            is_strict,
            next_turn: 0,
            first_label: None,
            answers: 0,
            totals: [None, None],
        })
    }

    pub fn take(&mut self, entry: Entry, place: &Place) -> Result {
        if let Entry::Answer(next, _) | Entry::Number(next, _) = &entry {
            // The first line's number is an answer if it has a digit for each column of the next.
            let [first, last] = &mut self.totals;
            let first = first.take_if(|own| self.answers == 0 && own.1.size() == next.size());
            for (_, answer, place) in [first, last.take()].into_iter().flatten() {
                self.mark(&answer, Label::default(), &place)?;
            }
        }
        let is_first = self.answers == 0 && self.totals[0].is_none();
        match entry {
            Entry::Answer(answer, label) => self.mark(&answer, label, place),
            Entry::Number(answer, value) => {
                // A wrong answer on the first line must not pass its board on to the second.
                let takes_turn = self.report.has_turns() && value != self.boards.len() as u64;
                if self.is_strict || is_first && takes_turn || self.is_right(&answer) {
                    return self.mark(&answer, Label::default(), place);
                }
                self.totals[usize::from(!is_first)] = Some((value, answer, place.clone()));
                Ok(())
            }
            Entry::Comment => self
                .report
                .wrong(place, "with --strict, a file holds only answers"),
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
        board.is_some_and(|board| self.marked(board, answer).is_ok())
    }

    fn marked(&self, board: &ListedBoard, answer: &Answer) -> Verdict<Vec<u32>> {
        let base = self.options.base;
        Marker { board, base }.mark(answer, self.search.question)
    }

    fn end_file(&mut self, end: &Place) -> Result {
        let (answers, has_turns) = (self.answers, self.report.has_turns());
        for (value, answer, place) in std::mem::take(&mut self.totals).into_iter().flatten() {
            let no_total = format!("{place}: {value} is no answer, and not the total");
            let answer = if answer.size() > 1 {
                answer
            } else {
                Answer::Wrong(no_total)
            };
            if value != answers && (has_turns || self.count()? != Some(value)) {
                self.mark(&answer, Label::default(), &place)?;
            }
        }
        // With turns or with `--all`, the last lines say what is missing.
        let says_later = has_turns || self.listed.is_some() && self.board().is_some();
        if std::mem::take(&mut self.answers) == 0 && !says_later {
            let reason = format!("{} holds no answer", end.file);
            return self.report.add(None, Err(reason));
        }
        Ok(())
    }

    /// With `--all`, accounts for the answers that are missing.
    pub fn finish(&mut self) -> Result {
        let board = self.board().and_then(ListedBoard::drawing);
        let Some((listed, board)) = self.listed.take().zip(board) else {
            return Ok(());
        };
        self.report.flush()?;
        let (question, noun) = (self.search.question, self.search.question.noun());
        let Some(first) = listed.first_missing(&board, question, self.options.base) else {
            return Ok(());
        };
        let reason = match self.count()?.map(|total| total - listed.len()) {
            Some(1) => format!("1 {noun} is missing: {first}"),
            Some(missing) => format!("{missing} {noun}s are missing; the first is {first}"),
            None => format!("most pairs are missing; the first is {first}"),
        };
        self.report.add(None, Err(reason))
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
        let (question, threads, bar) = (
            self.search.question,
            self.search.threads,
            self.report.output.bar,
        );
        let blacks = || plans::count_solutions(&board.boards().black(), threads, bar.restart());
        if question == Question::Pairs && blacks()? > MOST_TO_PAIR {
            return Ok(None);
        }
        plans::count(&board, question, threads, bar.restart()).map(Some)
    }

    fn mark(&mut self, answer: &Answer, label: Label, place: &Place) -> Result {
        self.answers += 1;
        let turn = self.report.has_turns().then(|| self.turn(label, answer));
        if let Some(turn) = turn.filter(|&turn| !self.report.awaits(turn)) {
            let (number, all) = (turn.wrapping_add(1), self.boards.len());
            let reason = match turn < all {
                true => format!("this is a second answer for board {number}"),
                false => format!("this is an answer for board {number}, but --on has {all}"),
            };
            return self.report.wrong(place, &reason);
        }
        let board = turn.unwrap_or(0);
        let verdict = match self.verdict(answer, label.size, board, place) {
            Err(Failure::Refused(cause)) if self.is_strict => Err(cause),
            verdict => verdict?,
        };
        self.report.add(turn, verdict)
    }

    /// The board that the next answer is for, from 0.
    fn turn(&mut self, label: Label, answer: &Answer) -> usize {
        let (next, all) = (self.next_turn, self.boards.len());
        let fits = |turn, size| self.report.awaits(turn) && self.boards[turn].size as u64 == size;
        // In a file of sizes, a bare number may be the size too.
        let has_sizes = self.options.form == Some(Form::Sizes);
        let is_size = |&own: &u64| has_sizes && (own == answer.size() as u64 || fits(next, own));
        let size = label.size.or(label.number.filter(is_size));
        let size = size.filter(|_| !label.names_board);
        let of_size = size.and_then(|size| (next..all).chain(0..all).find(|&at| fits(at, size)));
        let turn = match (of_size, label.number) {
            (None, Some(number)) if self.boards.len() > 1 => {
                number.wrapping_sub(*self.first_label.get_or_insert(number.min(1))) as usize
            }
            _ => of_size.unwrap_or(self.next_turn),
        };
        self.next_turn = turn.wrapping_add(1);
        turn
    }

    /// `size` is the one that the label states.
    fn verdict(
        &mut self,
        answer: &Answer,
        size: Option<u64>,
        turn: usize,
        place: &Place,
    ) -> Result<Verdict> {
        let is_claim = matches!(answer, Answer::NoneExists);
        if let Answer::Wrong(reason) = answer {
            return Ok(Err(reason.clone()));
        } else if self.boards.is_empty() && is_claim && size.is_none() {
            return place.refuse("to mark a claim that there is none, add --on");
        } else if self.boards.is_empty() && (self.open.is_none() || self.listed.is_none()) {
            let size = size.unwrap_or(answer.size() as u64).to_string();
            let open = ListedBoard::open(place.locate(self.options.size(&size))?);
            self.open = Some(place.locate(self.options.mark(open))?);
        }
        let board = self.open.as_ref().unwrap_or_else(|| &self.boards[turn]);
        if is_claim {
            return test_claim(board, self.search, &mut self.report);
        }
        let marked = self.marked(board, answer);
        Ok(match &mut self.listed {
            Some(listed) => marked.and_then(|columns| listed.add(&columns)),
            None => marked.map(drop),
        })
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
