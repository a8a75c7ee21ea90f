//! A file of sizes. A board that was given in their place is refused.

use super::lines::{Line, Lines};
use super::options::Options;
use super::symbols::DIGITS;
use super::{fast, lex, list, titles};
use crate::failure::{Place, Result, quoted};

const BOARD: &str = "this is a board, not more sizes";
const SIZE: &str =
    " has a digit, so it could hold a size; keep only the sizes, or begin it with //";

/// Gives `visit` the sizes, some at a time.
pub fn read(lines: &mut Lines, mut visit: impl FnMut(&[u32], &Place) -> Result) -> Result {
    let (options, mut run) = (lines.options, Vec::new());
    let hint = match options.form {
        Some(_) => "; to read boards, leave out --input sizes",
        None => "; to count the solutions of a board, use --boards",
    };
    skip_titles(lines)?;
    while let Some(line) = lines.next()? {
        if is_board(&line, run.last().map_or(0, |&size| size as usize), lines)? {
            return line.place.refuse(BOARD.to_owned() + hint);
        }
        run.clear();
        let has_ended = add_sizes(&line.text, options, &mut run);
        visit(&run, &line.place)?;
        let is_drawn = line.width() > 2 || line.text.contains(lex::OPEN);
        let hint = if is_drawn { hint } else { "" };
        if line.place.locate(has_ended.map_err(|cause| cause + hint))? {
            return lines.close(&line.place);
        } else if !run.is_empty() {
            lines.progress();
        }
        let (taken, place) = (run.len(), lines.source.place.clone());
        lines.take_with(|text| fast::sizes(text, &mut run));
        visit(&run[taken..], &place)?;
    }
    Ok(())
}

fn skip_titles(lines: &mut Lines) -> Result {
    let symbols = &lines.options.symbols;
    let is_title = |Line { text, .. }: &Line| {
        let is_data = lex::stated_size(text).is_some() || list::start(text, symbols).is_some();
        !is_data && titles::is_title(text, symbols)
    };
    while let Some(title) = lines.next_if(is_title)? {
        if title.text.contains(char::is_numeric) {
            return title.place.refuse(quoted(title.text.trim()) + SIZE);
        }
        lines.leave_out(&title)?;
        let below = lines.next()?.ok_or(lex::expected("a size", &title.text));
        lines.put_back(title.place.locate(below)?);
    }
    Ok(())
}

/// Adds the sizes of a line to `run`, and returns whether a 0 has ended them.
fn add_sizes(text: &str, options: &Options, run: &mut Vec<u32>) -> Result<bool, String> {
    // Here `6 6` is two sizes.
    let named = lex::stated_size(text).filter(|_| text.contains(['x', 'X', '×', '=', ':']));
    let words = named.unwrap_or(text).trim_matches(lex::is_padding);
    // `1,5` could be one number, and `1. 7` a numbered line.
    if words.contains(lex::SEPARATORS) || words.contains(". ") {
        return Err(lex::expected(
            "sizes with only white space between them",
            text,
        ));
    }
    for word in words.split(lex::is_padding).filter(|word| !word.is_empty()) {
        if matches!(word, "0" | "0.0") {
            return Ok(true);
        }
        run.push(options.parse_size(word)? as u32);
    }
    Ok(false)
}

/// Whether a line is part of a board: a size and all its cells, cells that fit the size `above`, or
/// the first of two equally long rows of 0s and 1s.
fn is_board(line: &Line, above: usize, lines: &mut Lines) -> Result<bool> {
    let bits = |line: &Line| match &line.row {
        Ok(row) if row.families == DIGITS && row.words == row.len() && row.words > 1 => row.words,
        _ => 0,
    };
    let (width, words) = (bits(line), lex::words(&line.text));
    if width == 0 {
        let size: u32 = lex::split_word(&line.text).0.parse().unwrap_or(0);
        let cells = line.rest(&lines.options.symbols).width() as u64;
        return Ok(size > 1 && cells == u64::from(size).pow(2));
    } else if width == above
        || width == above * above
        || words.take(width - 1).any(|word| word == "0") && width > 2
    {
        return Ok(true);
    }
    // The closing 0 of `1 0` must not wait for another line.
    let is_closed = width == 2 && line.text.contains('0') && !line.text.contains('.');
    Ok(!is_closed && lines.next_if(|below| bits(below) == width)?.is_some())
}
