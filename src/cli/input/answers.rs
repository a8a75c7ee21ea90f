//! Lines to the answers that `check` marks: columns, lists of columns, or grids.

use super::boards::Boards;
use super::line::{Kind, Line};
use super::lines::Lines;
use super::symbols::Symbols;
use super::tokens::{Token, is_number, words_of};
use crate::drawing::Drawing;
use crate::failure::{Place, Result, quoted};

pub enum Answer {
    /// Each row's column, as written. A pair has two lists, and black comes first.
    Columns(Vec<Vec<i64>>),
    Grid(Box<Drawing>),
}

/// The next answer and where it begins, until the input ends.
pub fn next(
    lines: &mut Lines,
    boards: &mut Boards,
    in_pairs: bool,
) -> Result<Option<(Answer, Place)>> {
    let symbols = lines.symbols;
    while boards.lists.depth > 0
        || lines
            .skip_titles("an answer", is_title)
            .and_then(|_| lines.peek(0))?
            .is_some_and(has_list)
    {
        let start = lines.place().clone();
        let Some(list) = boards.lists.next(lines, 0, &start)? else {
            continue;
        };
        if !are_columns(list.words.iter().map(String::as_str), symbols) {
            let (grid, place) = boards.listed(lines, list, None)?;
            return Ok(Some((Answer::Grid(grid.into()), place)));
        }
        let mut lists = vec![columns(&list.words.join(" "), &list.place)?];
        if in_pairs
            && (boards.lists.depth > 0 || lines.has_rest())
            && let Some(white) = boards.lists.next(lines, 0, &start)?
        {
            lists.push(columns(&white.words.join(" "), &white.place)?);
        }
        return Ok(Some((Answer::Columns(lists), list.place)));
    }
    let is_size = lines
        .peek(0)?
        .is_some_and(|line| matches!(line.kind, Kind::Size(1..)))
        && lines.peek(1)?.is_some_and(|below| {
            below.cells.is_some() && !are_columns(below.tokens.words(), symbols)
        });
    if let Some(line) =
        lines.next_if(|line| !is_size && are_columns(words_of(after_label(line)), symbols))?
    {
        lines.progress();
        let parts = after_label(&line).split('|');
        let lists: Result<_> = parts.map(|part| columns(part, &line.place)).collect();
        return Ok(Some((Answer::Columns(lists?), line.place)));
    }
    let grid = boards.next(lines)?;
    Ok(grid.map(|(grid, place)| (Answer::Grid(grid.into()), place)))
}

/// No answer may go unmarked as a title, so that holds at most two numbers in a row.
fn is_title(line: &Line) -> bool {
    let numbers: Vec<bool> = words_of(after_label(line)).map(is_number).collect();
    line.kind == Kind::Title
        && !has_list(line)
        && !numbers.windows(3).any(|three| three == [true; 3])
}

fn has_list(line: &Line) -> bool {
    let tokens: Vec<Token> = line
        .tokens
        .iter()
        .filter(|&token| token != Token::Separator)
        .collect();
    let opens_columns = |three: &[Token]| match *three {
        [Token::Name, Token::Open, Token::Word(word)] => is_number(word),
        _ => false,
    };
    line.kind == Kind::List
        || matches!(tokens[..], [Token::Open | Token::Close, ..] if line.kind != Kind::Title)
        || tokens.windows(3).any(opens_columns)
}

/// What follows `Solution 1:`.
fn after_label(line: &Line) -> &str {
    line.text.rsplit([':', '=']).next().unwrap_or_default()
}

/// Digits are columns, unless `--symbols` has made them cells.
fn are_columns<'a>(mut words: impl Iterator<Item = &'a str> + Clone, symbols: &Symbols) -> bool {
    let has_digits = symbols
        .declared
        .iter()
        .any(|(symbol, _)| symbol.is_ascii_digit());
    let is_row = has_digits && symbols.count(words.clone()).is_some();
    !is_row && words.next().is_some_and(|word| word.parse::<i64>().is_ok())
}

fn columns(text: &str, place: &Place) -> Result<Vec<i64>> {
    let mut words: Vec<&str> = words_of(text).collect();
    // Some judges run the digits together.
    if let [word] = words[..]
        && is_number(word)
        && (4..=10).contains(&word.len())
    {
        words = word.split_inclusive(|_| true).collect();
    }
    let refusal = |word| place.refuse(format!("expected a column, found {}", quoted(word)));
    words
        .into_iter()
        .map(|word| word.parse().or_else(|_| refusal(word)))
        .collect()
}
