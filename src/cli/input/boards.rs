//! A file of boards: decides each one's form by its first line.

use super::grid::{self, Head};
use super::lines::{Line, Lines};
use super::sink::Sink;
use super::symbols::{Cells, DIGITS, USUAL};
use super::tree::Tree;
use super::{fast, lex, list, titles};
use crate::failure::{Place, Result};

const ROW: &str = "; if that is a row, --symbols declares its cells";
const INVERT: &str = "--invert swaps . and *, which this board does not use; \
    for 1 as blocked, use --symbols blocked=1";
const OPPOSITE_DIGITS: &str = "this board is mostly 0, so 1 may stand for a blocked cell; \
    say which, with --symbols blocked=1 or --symbols free=1";
const OPPOSITE_SYMBOLS: &str = "this board is mostly blocked, so its title may give the symbols \
    the opposite meaning; say which, with --invert or --symbols free=.";

pub fn read(lines: &mut Lines, sink: &mut Sink) -> Result {
    let mut title = None;
    loop {
        // The first board is never left to the fast path, since it tells what the symbols mean.
        if sink.cases.found > 0 && fast::boards(lines, sink)? {
            title = None;
        }
        let Some(line) = lines.next()? else {
            if let Some(Line { text, place, .. }) = title {
                return place.refuse(lex::expected("a board", &text) + ROW);
            }
            // The comment on a file's only board may stand below it.
            return refuse_opposite(lines, lines.has_words && sink.cases.found == 1);
        };
        let (place, start) = (line.place.clone(), Start::of(&line, lines));
        if start == Start::End {
            return lines.close(&place);
        } else if start == Start::Title {
            lines.leave_out(&line)?;
            (title, lines.has_words) = (Some(line), true);
            continue;
        }
        // If the first board fails, its number may have been meant as a count, or as an open board.
        let number = line.text.trim_matches(lex::is_padding);
        let is_first = sink.cases.found == 0 && !lines.options.has_cases && lex::is_digits(number);
        let mut hint = is_first.then(|| hint(number, lines.options.command));
        let read = board(lines, line, start, &mut hint, sink);
        read.map_err(|failure| failure.with_hint(hint))?;
        title = None;
    }
}

/// Passes a board on, unless its symbols may mean the opposite. It then seems mostly blocked.
fn give(lines: &mut Lines, sink: &mut Sink, board: Cells, has_size: bool, at: &Place) -> Result {
    let symbols = &lines.options.symbols;
    let is_settled = symbols.invert || !symbols.declared.is_empty() || sink.cases.found > 0;
    if !is_settled && board.is_mostly_blocked() {
        let has_digits = board.families == DIGITS;
        let cause = match has_digits {
            true => OPPOSITE_DIGITS,
            false => OPPOSITE_SYMBOLS,
        };
        lines.doubt = Some((at.clone(), cause));
        refuse_opposite(lines, lines.has_words || has_digits && !has_size)?;
    } else if symbols.invert && board.families & USUAL == 0 {
        return at.refuse(INVERT);
    }
    lines.progress();
    sink.cells(&board.cells, at)
}

/// Refuses a first board that is mostly blocked, if its file `may_differ` from a judge's.
fn refuse_opposite(lines: &Lines, may_differ: bool) -> Result {
    match &lines.doubt {
        Some((place, cause)) if may_differ => place.refuse(cause),
        _ => Ok(()),
    }
}

/// What a line is, where a board may begin.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    Row,
    Size,
    /// A size, and all its cells.
    OneLine,
    Header(usize),
    /// A list, which begins at this byte.
    List(usize),
    Title,
    /// The closing 0.
    End,
}

impl Start {
    fn of(line: &Line, lines: &Lines) -> Start {
        let (text, symbols) = (&line.text, &lines.options.symbols);
        let (first, rest) = lex::split_word(text);
        // `10` and `11` are sizes, but `1 1`, `01` and `100` are rows.
        let is_alone = !rest.contains(char::is_numeric);
        let is_size = line.width() < 2 || is_alone && matches!(first.as_bytes(), [b'1'..=b'9', _]);
        let is_row = line.row.as_ref().is_ok_and(Cells::is_uniform) && !is_size;
        match lex::stated_size(text).map(lex::integer) {
            _ if is_row => return Start::Row,
            Some(Some(0)) => return Start::End,
            Some(_) => return Start::Size,
            None => {}
        }
        if line.row.is_err()
            && let Some(start) = list::start(text, symbols)
        {
            Start::List(start)
        } else if let Some(width) = titles::header_width(text) {
            Start::Header(width)
        } else if line.row.is_err() && titles::is_title(text, symbols) {
            Start::Title
        } else if first.parse().is_ok_and(|size: u64| size > 1) {
            Start::OneLine
        } else {
            Start::Row
        }
    }
}

/// Reads the board, or the list of boards, that begins on `line`. It drops the `hint` once a row
/// fits the size above it, since that number was then a size after all.
fn board(
    lines: &mut Lines,
    mut line: Line,
    mut start: Start,
    hint: &mut Option<String>,
    sink: &mut Sink,
) -> Result {
    let (options, place, mut size) = (lines.options, line.place.clone(), None);
    let size_of = |word: &str| options.grid_size(options.parse_size(word)?);
    // `100` is a row of three cells, unless a row of a hundred follows it.
    if start == Start::Row
        && let Ok(wide @ 100..=111) = line.text.trim().parse()
        && let Some(below) = lines.next_if(|below| below.width() == wide)?
    {
        lines.put_back(below);
        start = Start::Size;
    }
    if start == Start::OneLine {
        let size = place.locate(size_of(lex::split_word(&line.text).0))?;
        let cells = place.locate(line.rest(&options.symbols).row)?;
        if cells.len() != size * size {
            let (all, found) = (size * size, cells.len());
            return place.refuse(format!(
                "the size {size} takes {all} cells on its line or none, not {found}"
            ));
        }
        return give(lines, sink, cells, true, &place);
    } else if start == Start::Size {
        let stated = place.locate(size_of(lex::stated_size(&line.text).unwrap_or_default()))?;
        // Below a 2, `10` is a row, but `10 10` is the size of the first of two boards.
        let is_row = |below: &Line| below.width() == stated && lex::words(&below.text).count() == 1;
        let below = lines.next_row(stated)?.filter(|below| {
            is_row(below) || !matches!(Start::of(below, lines), Start::Size | Start::End)
        });
        line = place
            .locate(below.ok_or_else(|| format!("the size {stated} has no cells after it")))?;
        (size, start) = (Some(stated), Start::of(&line, lines));
        hint.take_if(|_| line.width() == stated && stated != 2);
    }
    let head = match start {
        Start::List(from) => {
            // A name before the brackets is a title too.
            lines.has_words |= !line.text.trim_start().starts_with(lex::OPEN);
            return list::read(Tree::new(lines, line, from), size, &mut |lines, cells| {
                give(lines, sink, cells, size.is_some(), &place)
            });
        }
        Start::Header(width) if size.is_none_or(|size| size == width) => {
            let below = lines.next_row(width)?;
            line = place.locate(below.ok_or("expected a board below this header"))?;
            Head::Header(width)
        }
        _ => size.map_or(Head::None, Head::Size),
    };
    let cells = grid::read(lines, line, head)?;
    give(lines, sink, cells, size.is_some(), &place)
}

fn hint(number: &str, command: &str) -> String {
    let on = if command == "check" { " --on" } else { "" };
    format!(
        "; if {number} counts the boards, add --cases; for the open board, write \
        queentab {command}{on} {number}, or for a file of sizes add --input sizes"
    )
}
