//! Lines to the answers that `check` marks: columns, lists of columns, or grids.

use super::boards::{Boards, Placed};
use super::line_kind::{Kind, Line};
use super::lines::Lines;
use super::symbols::Symbols;
use super::tokens::{Token, is_number, words_of};
use crate::shared::failure::{Place, Result, quoted};
use crate::shared::listed_board::ListedBoard;

const UNMARKED: &str = "a line with no answer on it is left out, and gets no mark";

pub enum Answer {
    /// Each row's column, as written. A pair has two lists, and black comes first.
    Columns(Vec<Vec<i64>>),
    Grid(ListedBoard),
}

/// The next answer and where it begins, until the input ends.
pub fn next(
    lines: &mut Lines,
    boards: &mut Boards,
    in_pairs: bool,
) -> Result<Option<(Answer, Place)>> {
    let symbols = lines.symbols;
    let solved = |(grid, place): Placed| (Answer::Grid(grid), place);
    loop {
        if boards.lists.depth == 0 {
            let mut unanswered: Option<Place> = None;
            lines.skip_titles("an answer", "", |line| {
                if is_title(line) && stands_for_an_answer(line) {
                    unanswered.get_or_insert_with(|| line.place.clone());
                }
                is_title(line)
            })?;
            if let Some(place) = unanswered {
                lines.note(&place, UNMARKED)?;
            }
            if !lines.peek(0)?.is_some_and(has_list) {
                break;
            }
        }
        let is_pair = lines
            .peek(0)?
            .is_some_and(|line| line.text.contains("\"white\""));
        let outermost = lines
            .peek(0)?
            .filter(|_| boards.lists.depth == 0)
            .map(|line| line.place.clone());
        let Some(list) = boards.lists.next(lines, 0)? else {
            if let Some(place) = outermost {
                lines.note(&place, UNMARKED)?;
            }
            continue;
        };
        if !are_columns(words_of(&list.words), symbols) {
            return Ok(Some(solved(boards.listed(lines, list, None)?)));
        }
        lines.progress();
        let mut lists = vec![columns(&list.words, &list.place)?];
        let goes_on = boards.lists.depth > 0 || lines.is_mid_line();
        if lists[0].len() == 2 && goes_on {
            return list
                .place
                .refuse("expected each row's column, found coordinates");
        }
        if (in_pairs || is_pair)
            && goes_on
            && let Some(white) = boards.lists.next(lines, 0)?
        {
            lists.push(columns(&white.words, &white.place)?);
        }
        return Ok(Some((Answer::Columns(lists), list.place)));
    }
    // A lone number, or `1 2 3 4`, heads a grid if there is one below it, and is else an answer.
    let heads_grid = match lines.peek(0)?.map(|line| line.kind) {
        Some(Kind::Size(size @ 1..)) => lines.peek(1)?.is_some_and(|below| {
            below.cells == Some(size) && !are_columns(below.tokens.words(), symbols)
        }),
        Some(Kind::Header(width)) => lines.peek(1)?.is_some_and(|below| {
            let cells = below.tokens.words().filter(|word| !is_number(word));
            symbols.count(cells) == Some(width)
        }),
        _ => false,
    };
    let has_columns =
        |line: &Line| !heads_grid && are_columns(words_of(after_label(line)), symbols);
    let Some(line) = lines.next_if(|line| has_columns(line) || line.kind == Kind::Title)? else {
        return Ok(boards.next(lines)?.map(solved));
    };
    lines.progress();
    // A bar stands between black and white, except in a table.
    let text = after_label(&line);
    let parts = text.split(|symbol| symbol == '|' && !text.starts_with('|'));
    let lists: Result<_> = parts.map(|part| columns(part, &line.place)).collect();
    Ok(Some((Answer::Columns(lists?), line.place)))
}

/// No answer may go unmarked as a title, so that holds at most two numbers in a row.
fn is_title(line: &Line) -> bool {
    let numbers: Vec<bool> = words_of(after_label(line)).map(is_number).collect();
    line.kind == Kind::Title
        && !has_list(line)
        && !numbers.windows(3).any(|three| three == [true; 3])
}

/// As `Bob: none` and `No solution` do.
fn stands_for_an_answer(line: &Line) -> bool {
    let first = words_of(&line.text)
        .next()
        .unwrap_or_default()
        .to_lowercase();
    ["no", "none", "impossible"].contains(&first.as_str())
        || line.text.contains(':') && words_of(after_label(line)).any(|word| !is_number(word))
}

fn has_list(line: &Line) -> bool {
    let tokens: Vec<Token> = line.tokens.unpadded().take(16).collect();
    let names_columns = |three: &[Token]| matches!(*three, [Token::Name, Token::Open, Token::Word(word)] if is_number(word));
    line.begins_list() || tokens.windows(3).any(names_columns)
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
