//! A file of boards: decides each one's form by its first line, and holds it to its title.

use super::grid::{self, Head};
use super::lines::{Line, Lines};
use super::sink::Sink;
use super::symbols::{Cells, DIGITS, Symbols, USUAL};
use super::{fast, lex, list, titles};
use crate::failure::{Place, Result, quoted};

const ROW: &str = "; if that is a row, --symbols declares its cells";
const INVERT: &str = "--invert swaps . and *, which this board does not use; \
    for 1 as blocked, use --symbols blocked=1";
const LEGEND: &str = " gives a symbol another meaning than it has; declare that with --symbols, \
    or begin the line with //";
const MORE_CELLS: &str = " names cells that would be left out; draw them on the board, \
    give them with --queen or --block, or begin the line with //";

pub fn read(lines: &mut Lines, sink: &mut Sink) -> Result {
    let (symbols, mut title) = (&lines.options.symbols, None::<Line>);
    // Words above the next board that give its digits another meaning.
    let mut legend = None;
    loop {
        if legend.is_none() && fast::boards(lines, sink)? {
            title = None;
        }
        let Some(line) = lines.next()? else {
            heed(&mut lines.comments, &mut legend, symbols)?;
            let no_board = |line: Line| {
                line.place
                    .refuse(lex::expected("a board", &line.text) + ROW)
            };
            return title.map_or(Ok(()), no_board);
        };
        let (place, start) = (line.place.clone(), Start::of(&line, lines));
        if start == Start::End {
            return lines.close(&place);
        } else if start == Start::Title {
            lines.leave_out(&line)?;
            lines.comments.push((line.text.clone(), place));
            heed(&mut lines.comments, &mut legend, symbols)?;
            title = Some(line);
            continue;
        }
        // The first number of a file may be no size of a board at all.
        let number = line.text.trim_matches(lex::is_padding);
        let is_first = sink.cases.found == 0 && !lines.options.has_cases && lex::is_digits(number);
        let mut hint = is_first.then(|| hint(number, lines.options.command));
        let read = board(lines, line, start, &mut hint, &mut |comments, board| {
            heed(comments, &mut legend, symbols)?;
            match &legend {
                Some((words, above)) if board.families == DIGITS => {
                    above.refuse(list::other_digits(words))
                }
                _ if symbols.invert && board.families & USUAL == 0 => place.refuse(INVERT),
                _ => sink.cells(&board.cells, &place),
            }
        });
        read.map_err(|failure| failure.with_hint(hint))?;
        (title, legend, lines.idle) = (None, None, 0);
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
    /// A list, from this byte on.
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

/// The comments so far, and a board.
type Visit<'a> = &'a mut dyn FnMut(&mut Vec<(String, Place)>, Cells) -> Result;

/// Reads the board, or the list of boards, that begins on `line`. It drops the `hint` for a
/// refusal once a size has proved to be one.
fn board(
    lines: &mut Lines,
    mut line: Line,
    mut start: Start,
    hint: &mut Option<String>,
    visit: Visit,
) -> Result {
    let (options, place, mut size) = (lines.options, line.place.clone(), None);
    // `100` is a row of three cells, unless a row of a hundred follows it.
    if start == Start::Row
        && let Ok(wide @ 100..=111) = line.text.trim().parse()
        && let Some(below) = lines.next_if(|below| below.width() == wide)?
    {
        lines.put_back(below);
        start = Start::Size;
    }
    if start == Start::OneLine {
        let size = place.locate(options.grid_size(lex::split_word(&line.text).0))?;
        let cells = place.locate(line.rest(&options.symbols).row)?;
        if cells.len() != size * size {
            let (all, found) = (size * size, cells.len());
            return place.refuse(format!(
                "the size {size} takes {all} cells on its line or none, not {found}"
            ));
        }
        return visit(&mut lines.comments, cells);
    } else if start == Start::Size {
        let stated =
            place.locate(options.grid_size(lex::stated_size(&line.text).unwrap_or_default()))?;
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
            lines
                .comments
                .push((line.text[..from].replace(char::is_numeric, ""), place));
            lines.join_list(&mut line)?;
            return list::read(&line, from, size, options, &mut |cells| {
                visit(&mut lines.comments, cells)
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
    visit(&mut lines.comments, cells)
}

fn hint(number: &str, command: &str) -> String {
    let on = if command == "check" { " --on" } else { "" };
    format!(
        "; if {number} counts the boards, add --cases; for the open board, write \
        queentab {command}{on} {number}, or for a file of sizes add --input sizes"
    )
}

/// Takes titles and comments, and keeps or refuses those that say something about the board.
fn heed(
    remarks: &mut Vec<(String, Place)>,
    legend: &mut Option<(String, Place)>,
    symbols: &Symbols,
) -> Result {
    remarks.retain(|(words, _)| !words.starts_with("//"));
    for (words, place) in remarks.drain(..) {
        if titles::lists_cells(&words) {
            return place.refuse(quoted(words.trim()) + MORE_CELLS);
        } else if titles::contradicts(&words, symbols) {
            return place.refuse(quoted(words.trim()) + LEGEND);
        } else if titles::names_ones(&words) {
            *legend = Some((words, place));
        }
    }
    Ok(())
}
