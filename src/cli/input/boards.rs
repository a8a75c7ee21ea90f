//! Lines to boards. The first line of a board decides its form.

use super::grid::Grid;
use super::line::{self, Kind, Line};
use super::lines::{Lines, Taken};
use super::lists::{FlatList, Lists};
use super::options::Options;
use super::records;
use super::tokens::{Token, is_number};
use crate::drawing::Drawing;
use crate::failure::{Failure, Place, Result, quoted};
use queentab::Board;

const CASES: &str = "if the first number counts the cases, add --cases";

pub struct Boards<'a> {
    pub lists: Lists,
    /// Whether a number here could be a count of cases.
    at_top: bool,
    has_noted: bool,
    options: &'a Options,
    /// Where the last board began, and its size.
    last: Option<(Place, usize)>,
}

impl<'a> Boards<'a> {
    pub fn new(options: &'a Options) -> Boards<'a> {
        Boards {
            lists: Lists::default(),
            at_top: !options.has_cases,
            has_noted: false,
            options,
            last: None,
        }
    }

    /// Lets `read_clean` try the text, if a board of the usual symbols may begin there.
    #[inline]
    pub fn clean<T>(
        &mut self,
        lines: &mut Lines,
        read_clean: impl FnOnce(&[u8]) -> Option<(T, Taken)>,
    ) -> Option<T> {
        let is_usual = self.options.record.is_none() && self.options.symbols.declared.is_empty();
        let may_begin = is_usual && self.lists.depth == 0;
        let found = lines
            .bypass(|bytes, mid_line| (may_begin && !mid_line).then(|| read_clean(bytes))?)?;
        (self.at_top, self.last) = (false, None);
        Some(found)
    }

    /// The next board and where it begins, until the input ends.
    pub fn next(&mut self, lines: &mut Lines) -> Result<Option<(Drawing, Place)>> {
        if self.options.record.is_some() {
            return records::next(lines, self.options, &mut self.has_noted);
        } else if let Some((start, _)) = &self.last
            && self.lists.depth > 0
            && let Some(first) = self.lists.first_of_board(lines, start)?
        {
            return self.listed(lines, first, None).map(Some);
        }
        // A diagram may have its column labels below it too.
        let footer = self.last.as_ref().map(|&(_, size)| Kind::Header(size));
        let is_footer = lines.peek(0)?.is_some_and(|line| Some(line.kind) == footer);
        if is_footer && lines.peek(1)?.is_none() {
            return Ok(None);
        }
        let title = lines.skip_titles("a board", |line| {
            matches!(line.kind, Kind::Title | Kind::Header(_))
        })?;
        let may_count = std::mem::take(&mut self.at_top) && may_count_cases(lines)?;
        match self.below_titles(lines, title, may_count) {
            Err(Failure::Refused(cause)) if may_count => {
                Err(Failure::Refused(format!("{cause}; {CASES}")))
            }
            board => board,
        }
    }

    fn below_titles(
        &mut self,
        lines: &mut Lines,
        mut title: Option<Line>,
        may_count: bool,
    ) -> Result<Option<(Drawing, Place)>> {
        let Some(start) = lines.peek(0)?.map(|line| line.place.clone()) else {
            return Ok(None);
        };
        let size = if has_row_labels(lines, &title)? {
            None
        } else {
            stated_size(lines)?
        };
        if size == Some(0) {
            return lines.close(&start).map(|()| None);
        } else if let Some(size) = size {
            title = lines.next_if(|line| line.kind == Kind::Header(size))?;
        }
        let has_labels = has_row_labels(lines, &title)?;
        let mut grid = Grid::new(self.options, size, start.clone());
        let read = match (lines.peek(0)?, size) {
            (Some(line), _) if line.kind == Kind::List || matches!(line.tokens.first(), Some(Token::Open | Token::Name)) && line.kind == Kind::Rest => {
                let Some(first) = self.lists.first_of_board(lines, &start)? else {
                    return start.refuse("expected a board, found a list with no rows");
                };
                return Ok(Some((self.listed(lines, first, size)?.0, start)));
            }
            (line, Some(size)) if !has_labels && line.is_none_or(|line| is_next_size(line, size)) => {
                start.refuse(self.options.no_cells(size))
            }
            (Some(line), Some(size)) if !has_labels && (line.kind == Kind::Rest || size > 1 && line.cells != Some(size)) => {
                grid.read_flow(lines, size).and_then(|widths| match may_count && are_boards(lines, &widths, size)? {
                    true => start.refuse(format!("{size} may be a size, but the lines below it are smaller or larger boards")),
                    false => Ok(()),
                })
            }
            _ => grid.read_rows(lines, has_labels).and_then(|mut labels| {
                let in_order = line::are_labels(&labels);
                labels.reverse();
                match in_order || line::are_labels(&labels) {
                    true => Ok(()),
                    false => start.refuse("the rows have a cell more than the header, and it does not number them"),
                }
            }),
        };
        if size.is_none() || matches!(read, Err(Failure::Refused(_))) {
            grid.refuse_blanks()?;
        }
        read?;
        if size.is_none() {
            self.confirm_size(&grid, title)?;
        }
        self.finish(&grid, start).map(Some)
    }

    /// A board without a size line may have lost a row or a column.
    fn confirm_size(&self, grid: &Grid, title: Option<Line>) -> Result {
        let symbols = &self.options.symbols;
        match title {
            _ if grid.size == Some(1) && !self.options.has_answers => {
                grid.refuse("a board of one cell needs its size, 1, above it")
            }
            Some(Line {
                kind: Kind::Header(width),
                ..
            }) if grid.size == Some(width) => Ok(()),
            Some(header) if !header.is_title(symbols) => header
                .place
                .refuse("the header and the rows below it differ in width"),
            Some(title) if title.width_as_row(symbols) == grid.size => title.place.refuse(format!(
                "{} is either a title or a mistyped row; a size line below a title settles it",
                quoted(&title.text)
            )),
            _ => Ok(()),
        }
    }

    /// The board that `first` is, or is the first row of.
    pub fn listed(
        &mut self,
        lines: &mut Lines,
        first: FlatList,
        size: Option<usize>,
    ) -> Result<(Drawing, Place)> {
        let start = first.place.clone();
        let mut grid = Grid::new(self.options, size, start.clone());
        self.lists.read_board(lines, first, &mut grid)?;
        self.finish(&grid, start)
    }

    fn finish(&mut self, grid: &Grid, start: Place) -> Result<(Drawing, Place)> {
        let drawing = grid.drawing().or_else(|cause| start.refuse(cause))?;
        self.last = Some((start.clone(), drawing.size()));
        Ok((drawing, start))
    }
}

/// Takes the size that the next line begins with, if it does.
fn stated_size(lines: &mut Lines) -> Result<Option<usize>> {
    // `10 10` is a row of four cells too, if the next line is one.
    let is_twice = |line: &Line| matches!((line.kind, line.cells), (Kind::Size(_), Some(4)));
    if lines.peek(0)?.is_some_and(is_twice)
        && lines.peek(1)?.is_some_and(|next| next.cells == Some(4))
    {
        return Ok(None);
    }
    let has_size = |line: &Line| match line.kind {
        Kind::Rest => matches!(line.tokens.first(), Some(Token::Word(_))),
        kind => matches!(kind, Kind::Size(_) | Kind::SizeAndMore),
    };
    let Some(mut line) = lines.next_if(has_size)? else {
        return Ok(None);
    };
    let word = line.take_size();
    let size = match line::size(&word) {
        Ok(size) if size > 0 || line.tokens.first().is_none() => size,
        _ if line.kind == Kind::Rest && lines.symbols.are_cells(&word) => {
            return line
                .place
                .refuse("the board is complete, but more cells follow");
        }
        size => size.or_else(|cause| line.place.refuse(cause))?,
    };
    lines.put_back(line);
    Ok(Some(size))
}

/// Whether the line below a size is another size, and not that board's cells.
fn is_next_size(line: &Line, size: usize) -> bool {
    let is_size = match line.kind {
        Kind::SizeAndMore => line.cells.is_some(),
        kind => matches!(kind, Kind::Size(2..)),
    };
    is_size && line.cells != Some(size) && line.cells != Some(size * size)
}

/// Whether the next line, below a header, has a label and then a cell for each column.
fn has_row_labels(lines: &mut Lines, title: &Option<Line>) -> Result<bool> {
    let (Some(Kind::Header(width)), symbols) =
        (title.as_ref().map(|title| title.kind), lines.symbols)
    else {
        return Ok(false);
    };
    let cells = |line: &Line| symbols.count(line.tokens.words().skip(1));
    Ok(lines.peek(0)?.and_then(cells) == Some(width))
}

/// Whether the next line is a lone number, and the one below begins a board of its own.
fn may_count_cases(lines: &mut Lines) -> Result<bool> {
    let is_lone = |line: &&Line| is_number(&line.text) && !line.text.starts_with('0');
    let Some(number) = lines.peek(0)?.filter(is_lone) else {
        return Ok(false);
    };
    let width = line::size(&number.text).ok().or(number.cells);
    Ok(lines
        .peek(1)?
        .is_some_and(|below| match (below.kind, below.cells) {
            (Kind::Row, cells) => {
                cells.is_some_and(|cells| cells <= Board::MAX_SIZE) && cells != width
            }
            (kind, cells) => cells != width || matches!(kind, Kind::Size(2..)),
        }))
}

/// Whether lines of these widths, and those to come, could be `count` boards without sizes.
fn are_boards(lines: &mut Lines, mut widths: &[usize], count: usize) -> Result<bool> {
    let (mut boards, mut unfinished) = (0, None);
    while let Some(&size) = widths.first() {
        let (rows, rest) = widths.split_at(size.min(widths.len()));
        if !(2..=Board::MAX_SIZE).contains(&size) || rows.iter().any(|&width| width != size) {
            return Ok(false);
        }
        (boards, widths, unfinished) = (boards + 1, rest, (rows.len() < size).then_some(size));
    }
    let goes_on = |line: &Line| match unfinished {
        Some(_) => line.cells == unfinished,
        None => matches!(line.kind, Kind::Row | Kind::Title),
    };
    Ok(boards == count && unfinished.is_none() || lines.peek(0)?.is_some_and(goes_on))
}
