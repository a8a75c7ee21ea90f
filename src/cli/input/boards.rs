//! Lines to boards. The first line of a board decides its form.

use super::grid::Grid;
use super::line_kind::{self, Kind, Line};
use super::lines::Lines;
use super::lists::{FlatList, Lists};
use super::records;
use super::titles::{self, Due};
use super::tokens::{Token, is_number};
use crate::shared::failure::{Failure, Place, Result, quoted};
use crate::shared::listed_board::ListedBoard;
use queentab::{Board, Cell};

const CASES: &str = "; if the first number counts the cases, add --cases";

/// A board, and where it begins.
pub type Placed = (ListedBoard, Place);

#[derive(Default)]
pub struct Boards {
    pub lists: Lists,
    /// Until then, a number could be a count of cases.
    pub has_begun: bool,
    /// The last header. A diagram may repeat it below its rows.
    header: String,
}

impl Boards {
    /// The next board, with what the options add to it, until the input ends.
    pub fn next(&mut self, lines: &mut Lines) -> Result<Option<Placed>> {
        if let Some(board) = self.next_in_list(lines)? {
            return Ok(Some(board));
        }
        let board = self.unmarked(lines)?;
        board.map(|board| marked(board, lines)).transpose()
    }

    /// The same, but only until the brackets that are open close.
    pub fn next_in_list(&mut self, lines: &mut Lines) -> Result<Option<Placed>> {
        if self.lists.depth > 0
            && let Some(first) = self.lists.first_of_board(lines)?
        {
            return marked(self.listed(lines, first, None)?, lines).map(Some);
        }
        Ok(None)
    }

    fn unmarked(&mut self, lines: &mut Lines) -> Result<Option<Placed>> {
        if lines.options.record.is_some() {
            return records::next(lines);
        }
        let is_footer = lines.ahead_is(0, |line| line.text == self.header)?;
        if is_footer && lines.peek(1)?.is_none() {
            return Ok(None);
        }
        let title = titles::skip(lines, Due::Board)?;
        let at_top = !std::mem::replace(&mut self.has_begun, true) && !lines.options.has_cases;
        let may_count = at_top && may_count_cases(lines)?;
        match self.below_title(lines, title, may_count) {
            Err(Failure::Refused(cause)) if may_count => Err(Failure::Refused(cause + CASES)),
            board => board,
        }
    }

    fn below_title(
        &mut self,
        lines: &mut Lines,
        mut title: Option<Line>,
        may_count: bool,
    ) -> Result<Option<Placed>> {
        let Some(start) = lines.peek(0)?.map(|line| line.place.clone()) else {
            return Ok(None);
        };
        let size = size(lines, title.as_ref())?;
        if size == Some(0) {
            return lines.close(&start).map(|()| None);
        } else if let Some(size) = size {
            title = lines.next_if(|line| line.kind == Kind::Header(size))?;
        }
        if lines.ahead_is(0, Line::begins_list)? {
            return match self.lists.first_of_board(lines)? {
                Some(first) => Ok(Some((self.listed(lines, first, size)?.0, start))),
                None => start.refuse("expected a board, found a list with no rows"),
            };
        }
        let mut grid = Grid::new(lines.options, size, start.clone());
        let read = match (size, title) {
            (Some(size), None) => below_size(lines, &mut grid, size, may_count),
            (_, title) => self.below_header_or_title(lines, &mut grid, title),
        };
        // Where 1 marks a queen or a hole, one alone in its row looks like a size.
        let is_mark = size == Some(1) && lines.symbols().cell('1') != Some(Cell::Free);
        if is_mark || matches!(read, Err(Failure::Refused(_))) {
            grid.refuse_blanks()?;
        }
        read?;
        Ok(Some((grid.board(), start)))
    }

    /// Without a size or a header to hold it to, a board may have lost a row or a column.
    fn below_header_or_title(
        &mut self,
        lines: &mut Lines,
        grid: &mut Grid,
        title: Option<Line>,
    ) -> Result {
        let (symbols, has_labels) = (lines.symbols(), has_row_labels(lines, title.as_ref())?);
        let cells = lines.peek(0)?.and_then(|line| line.cells);
        if let Some(header) = &title
            && let Kind::Header(width) = header.kind
            && (has_labels || cells == Some(width) || !titles::has_words(header, symbols))
        {
            grid.size = Some(width);
            self.header = header.text.clone();
            return grid.read_rows(lines, has_labels);
        }
        grid.read_rows(lines, false)?;
        grid.doubt_blanks(lines)?;
        if grid.size == Some(1) && lines.options.marking.is_none() {
            return grid.refuse("a board of one cell needs its size, 1, above it");
        }
        let Some(title) = title.filter(|title| titles::width_as_row(title, symbols) == grid.size)
        else {
            return Ok(());
        };
        let cause = "is either a title or a mistyped row; a size line below a title settles it";
        title.place.refuse(quoted(&title.text) + " " + cause)
    }

    /// The board that `first` is, or is the first row of.
    pub fn listed(
        &mut self,
        lines: &mut Lines,
        first: FlatList,
        size: Option<usize>,
    ) -> Result<Placed> {
        let start = first.place.clone();
        let mut grid = Grid::new(lines.options, size, start.clone());
        self.lists.read_board(lines, first, &mut grid)?;
        Ok((grid.board(), start))
    }
}

/// If the first row is a line of its own, so is every row. Otherwise line breaks are free.
fn below_size(lines: &mut Lines, grid: &mut Grid, size: usize, may_count: bool) -> Result {
    let start = grid.place.clone();
    // A lone `#` is an empty comment here, unless each cell has a line of its own.
    while size > 1
        && lines.ahead_is(0, |line| line.text == "#")?
        && lines.ahead_is(1, |below| below.cells != Some(1))?
    {
        lines.next()?;
    }
    let is_size = |line: &Line| match line.kind {
        _ if [Some(size), Some(size * size)].contains(&line.cells) => false,
        Kind::Size(2..) => may_count || line.cells.is_none(),
        kind => kind == Kind::SizeAndMore && may_count && line.cells.is_some(),
    };
    let Some(first) = lines.peek(0)?.filter(|line| !is_size(line)) else {
        return start.refuse(lines.options.no_cells(size));
    };
    if first.kind != Kind::Rest && (size == 1 || first.cells == Some(size)) {
        return grid.read_rows(lines, false);
    }
    let widths = grid.read_flow(lines, size)?;
    if !may_count || !are_boards(lines, &widths, size)? {
        return Ok(());
    }
    let cause = format!("the rows below {size} do not have {size} cells");
    let width = widths[0];
    let is_even = widths.iter().all(|&own| own == width);
    let is_wrapped = is_even && width < size && size.is_multiple_of(width) && !grid.has_gaps;
    if !is_wrapped || lines.ahead_is(0, |below| below.cells == Some(width))? {
        return start.refuse(cause);
    }
    lines.note(&start, format!("{cause}, and are read as wrapped{CASES}"))
}

fn marked((board, start): Placed, lines: &Lines) -> Result<Placed> {
    let board = lines.options.mark(board);
    Ok((board.or_else(|cause| start.refuse(cause))?, start))
}

/// Takes the size that the next line begins with, if it does.
fn size(lines: &mut Lines, title: Option<&Line>) -> Result<Option<usize>> {
    // A row's number looks like a size.
    if has_row_labels(lines, title)? {
        return Ok(None);
    }
    let limit = lines.options.limit.for_grids();
    // `10 10` is a row of four cells too, if the next line is one.
    let has_four = |line: &Line| line.cells == Some(4);
    let is_twice = |line: &Line| matches!(line.kind, Kind::Size(_)) && has_four(line);
    let is_row = lines.ahead_is(0, is_twice)? && lines.ahead_is(1, has_four)?;
    let has_size = |line: &Line| match line.kind {
        Kind::Rest => matches!(line.tokens.first(), Some(Token::Word(_))),
        kind => matches!(kind, Kind::Size(_) | Kind::SizeAndMore) && !is_row,
    };
    let Some(mut line) = lines.next_if(has_size)? else {
        return Ok(None);
    };
    let (word, place) = (line.take_size(), &line.place);
    let size = match line_kind::size(&word).filter(|&size| size <= limit.0) {
        Some(size) if size > 0 || line.tokens.first().is_none() => size,
        _ if line.kind == Kind::Rest && lines.symbols().are_cells(&word) => {
            return place.refuse("the board is complete, but more cells follow");
        }
        Some(size) => size,
        None => return place.refuse(limit.not_a_size(&word)),
    };
    lines.put_back(line);
    Ok(Some(size))
}

/// Whether the next line, below a header, begins with a label for its row.
fn has_row_labels(lines: &mut Lines, title: Option<&Line>) -> Result<bool> {
    let (Some(header), symbols) = (title, lines.symbols()) else {
        return Ok(false);
    };
    let is_indented = |line: &Line| line.text.starts_with([',', ';', '\t']);
    Ok(matches!(header.kind, Kind::Header(_))
        && lines.ahead_is(0, |row| {
            let cells = symbols.count(row.tokens.words().skip(1));
            cells.map(Kind::Header) == Some(header.kind) || is_indented(header) && !is_indented(row)
        })?)
}

/// Whether the next line is a lone number, and the one below begins a board of its own.
fn may_count_cases(lines: &mut Lines) -> Result<bool> {
    let first = lines.peek(0)?.into_iter();
    let words: Vec<&str> = first.flat_map(|line| line.tokens.words()).take(2).collect();
    let width = match words[..] {
        // A number such as `110` is a row too.
        [word] if is_number(word) && !word.starts_with('0') => {
            line_kind::size(word).or(Some(word.len()))
        }
        _ => return Ok(false),
    };
    let symbols = lines.symbols();
    lines.ahead_is(1, |below| match below.kind {
        _ if titles::is_prose(below, symbols) => true,
        Kind::Row => below.cells != width && below.cells.is_some_and(|n| n <= Board::MAX_SIZE),
        kind => below.cells != width || matches!(kind, Kind::Size(2..)),
    })
}

/// Whether lines of these widths, and those to come, could be `count` boards without sizes.
fn are_boards(lines: &mut Lines, mut widths: &[usize], count: usize) -> Result<bool> {
    let (mut boards, next) = (0, usize::from(lines.is_mid_line()));
    while let Some(&size) = widths.first() {
        let (rows, rest) = widths.split_at(size.min(widths.len()));
        if !(2..=Board::MAX_SIZE).contains(&size) || rows.iter().any(|&width| width != size) {
            return Ok(false);
        } else if rows.len() < size {
            return lines.ahead_is(next, |line| line.cells == Some(size));
        }
        (boards, widths) = (boards + 1, rest);
    }
    let symbols = lines.symbols();
    let goes_on = |line: &Line| line.kind == Kind::Row || titles::is_prose(line, symbols);
    Ok(boards == count || lines.ahead_is(next, goes_on)?)
}
