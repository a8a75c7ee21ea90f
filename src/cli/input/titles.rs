//! What a title is, where it is skipped, and when that takes a note.

use super::labels;
use super::line_kind::{self, Kind, Line, letters_or_words};
use super::lines::{Lines, TOO_LONG};
use super::symbols::Symbols;
use super::tokens::{Token, is_bracket, is_number, is_value, words_of};
use crate::shared::failure::{Result, quoted};

const SYMBOLS: &str = "; if that is a row, --symbols declares its cells";
const SQUARE: &str = "these lines are left out as titles; if they are rows, see --symbols";
const BRACKETS: &str = "a line with brackets, but no board in them, is left out as a title";

/// What has to follow the titles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Due {
    Count,
    Size,
    Board,
    /// A board on a line, for `--input`.
    Record,
    FirstAnswer,
    /// Or the end of the input, since a solver may print statistics there.
    NextAnswer,
}

/// Skips titles, and returns the last.
pub fn skip(lines: &mut Lines, due: Due) -> Result<Option<Line>> {
    let (mut last, mut alike, mut doubt) = (None::<Line>, 0, None);
    while let Some(line) = lines.next()? {
        if is_hashes(&line) {
            continue;
        } else if !is_title(&line, due, last.is_none(), lines)? {
            lines.unread(line);
            doubt.map_or(Ok(()), |(place, text)| lines.note(&place, text))?;
            return Ok(last);
        } else if line.is_cut {
            return line.place.refuse(TOO_LONG);
        }
        // Rows in unknown letters are titles too, one below the other and all of one width.
        let width = row_width(&line);
        alike = 1 + alike * usize::from(last.as_ref().map(row_width) == Some(width));
        let is_square = width.is_some_and(|width| width > 1 && alike >= width.min(3));
        let heads_grid =
            due == Due::Board && matches!(line.kind, Kind::Header(_)) && last.is_none();
        if lines.options.marking.is_some() && !heads_grid {
            lines.leave_out(&line.place, &line.text)?;
        } else if doubt.is_none() {
            let text = is_square.then(|| SQUARE.into());
            doubt = Some(line.place.clone()).zip(text.or_else(|| note(&line, due, lines)));
        }
        last = Some(line);
    }
    let Some(Line { place, text, .. }) = last.filter(|_| due != Due::NextAnswer) else {
        return Ok(None);
    };
    let (noun, hint) = match due {
        Due::Count => ("a count of cases", ""),
        Due::Size => ("a size", ""),
        Due::Board => ("a board", SYMBOLS),
        Due::Record => ("a board", ""),
        Due::FirstAnswer | Due::NextAnswer => ("an answer", ""),
    };
    let title = quoted(&text);
    place.refuse(format!("expected {noun} in or below {title}{hint}"))
}

fn is_title(line: &Line, due: Due, is_first: bool, lines: &mut Lines) -> Result<bool> {
    let is_prose = is_prose(line, lines.symbols());
    let is_header = matches!(line.kind, Kind::Header(_));
    let is_heading = is_prose || is_header && !line.tokens.words().all(is_number);
    // A lone letter is a heading above sizes, even one that is a cell elsewhere.
    let is_letter = matches!(line.text.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z']);
    Ok(match due {
        Due::Count => is_heading,
        // Below a heading, `NaN` is a size that is missing.
        Due::Size if !is_first && has_value(line, lines.symbols()) => is_heading,
        Due::Size => is_heading || is_letter || only_looks_like_data(line, lines)?,
        Due::Board => is_prose || is_header || only_looks_like_data(line, lines)?,
        Due::Record => is_heading && !has_hexadecimal(line),
        Due::FirstAnswer | Due::NextAnswer => {
            let marking = lines.options.marking.unwrap_or_default();
            let (label, answer) = labels::split(&line.text);
            let is_answer = labels::has_three_numbers(answer)
                || !label.is_empty() && labels::is_run_together(answer.trim())
                || marking.claim(&line.text).is_some()
                || has_list(line, lines.symbols());
            !marking.is_strict && !is_answer && (is_prose || is_heading && marking.form.is_some())
        }
    })
}

/// What to say about a title that could have been data.
fn note(title: &Line, due: Due, lines: &Lines) -> Option<String> {
    let sizes = 1..=lines.options.limit.0;
    let is_size = |word| line_kind::size(word).is_some_and(|size| sizes.contains(&size));
    let mut numbers = title.text.split(|c: char| !c.is_ascii_digit());
    let has_data = title.kind == Kind::SizeAndMore
        || words_of(&title.text).filter(|word| is_number(word)).count() > 1;
    Some(match due {
        Due::Size if numbers.any(is_size) => {
            quoted(&title.text) + " is left out as a title, numbers and all"
        }
        Due::Record if has_data => {
            "a line with words among its numbers is left out as a title".into()
        }
        _ if has_value(title, lines.symbols()) => quoted(&title.text) + " is left out as a title",
        _ if title.kind == Kind::List || title.text.starts_with("{\"") => BRACKETS.into(),
        _ => return None,
    })
}

/// Whether it reads as words, and as no size, header or list of rows.
pub fn is_prose(line: &Line, symbols: &Symbols) -> bool {
    let is_open = matches!(line.kind, Kind::Row | Kind::SizeAndMore | Kind::Bracketed);
    is_open && (line.cells.is_none() || line.has_brackets) && has_words(line, symbols)
}

/// Two adjacent letters that are not cells, a letter outside ASCII, or a short heading such as
/// `n` or `Ex 1`. But a line of nearly all numbers is data with a slip in it.
pub fn has_words(line: &Line, symbols: &Symbols) -> bool {
    let words: Vec<&str> = words_of(&line.text).collect();
    let is_letter = |c: char| (c.is_alphabetic() || c == '\u{FFFD}') && !symbols.is_cell(c);
    let has_letters =
        |word: &&str| word.split(|c| !is_letter(c)).any(|run| run.len() >= 2) && !is_value(word);
    let is_word = |word: &str| word.trim_end_matches('.').chars().all(char::is_alphabetic);
    let is_heading = matches!(words[..], [first] | [first, _] if first.contains(is_letter) && is_word(first) && !is_value(first));
    let numbers = words.iter().filter(|word| is_number(word)).count();
    (numbers < 3 || 4 * numbers < 3 * words.len()) && words.iter().any(has_letters)
        || is_heading && !line.text.contains('=') && width_as_row(line, symbols).is_none()
}

/// Whether its letters could be those of a mask, as in `0xff` and `8 ff`.
fn has_hexadecimal(line: &Line) -> bool {
    let is_mask = |word: &str| word.bytes().all(|byte| byte.is_ascii_hexdigit());
    let words: Vec<&str> = words_of(&line.text).collect();
    line.text.to_lowercase().contains("0x")
        || matches!(words[..], [size, mask] if is_number(size) && is_mask(mask))
}

/// Whether a word such as `NaN` or `True` stands in it, and it is no row of cells.
fn has_value(line: &Line, symbols: &Symbols) -> bool {
    let numbers = line.tokens.words().filter(|word| is_number(word)).count();
    let is_row = line.cells > Some(1) || numbers >= 3 || width_as_row(line, symbols).is_some();
    !is_row && words_of(&line.text).any(is_value)
}

/// As `NaN 8` does, and `Halls (101, 110)`, and `{ draft` with no list below it.
fn only_looks_like_data(line: &Line, lines: &mut Lines) -> Result<bool> {
    let symbols = lines.symbols();
    if line.kind != Kind::List {
        return Ok(has_value(line, symbols) && (line.cells.is_none() || !line.has_brackets));
    }
    let listed = line.text.trim_start_matches(|c| !is_bracket(c) && c != '=');
    if listed.contains(['"', '\'', '=']) || !has_words(line, symbols) && !has_value(line, symbols) {
        return Ok(false);
    }
    let opened = line.tokens.count(Token::Open);
    if opened > line.tokens.count(Token::Close) {
        let is_item = |text: &str| text.contains(['"', '\'', ':']) || text.ends_with(',');
        return lines.ahead_is(0, |below| !below.has_brackets && !is_item(&below.text));
    }
    // A list of rows is a square, and has no word beside it but its name.
    let (inside, after) = listed.rsplit_once(is_bracket).unwrap_or_default();
    let cells = words_of(inside).flat_map(str::chars).count();
    let follows_word = matches!(line.tokens.first(), Some(Token::Word(_)));
    let has_word = follows_word || after.contains(char::is_alphabetic);
    Ok(has_word || opened == 1 && cells.isqrt().pow(2) != cells)
}

/// Whether a list begins on the line, where answers are due.
pub fn has_list(line: &Line, symbols: &Symbols) -> bool {
    let tokens: Vec<Token> = line.tokens.unpadded().take(16).collect();
    let names_columns = |three: &[Token]| matches!(*three, [Token::Name(_), Token::Open, Token::Word(word)] if is_number(word));
    line.begins_list() && !is_prose(line, symbols) || tokens.windows(3).any(names_columns)
}

/// The width that the line would have as a row, if it is mostly cells.
pub fn width_as_row(line: &Line, symbols: &Symbols) -> Option<usize> {
    let parts = letters_or_words(&words_of(&line.text).collect::<Vec<_>>());
    let cells = parts.iter().filter(|part| symbols.are_cells(part)).count();
    (2 * cells > parts.len()).then_some(parts.len())
}

/// The number of its symbols, if they are all apart or all run together.
fn row_width(line: &Line) -> Option<usize> {
    let parts = letters_or_words(&words_of(&line.text).collect::<Vec<_>>());
    (parts.iter().all(|part| part.chars().count() == 1)).then_some(parts.len())
}

/// A lone `#`, or more than 16 of them: an empty comment, unless cells are due.
pub fn is_hashes(line: &Line) -> bool {
    line.text.bytes().all(|byte| byte == b'#') && !(2..=16).contains(&line.text.len())
}

/// The length of the line that `bytes` begin with, if it is plainly a title, as `Case #7:` is,
/// above any board from 4×4 up in the usual symbols. It begins with a word, and has at most two
/// other things, such as numbers or brackets, among its words.
#[inline(never)]
pub fn plain_len(bytes: &[u8]) -> Option<usize> {
    let is_comment = usize::from(bytes.starts_with(b"# "));
    let (mut at, mut others) = (2 * is_comment, is_comment);
    let (start, mut is_open) = (at, false);
    loop {
        let rest = bytes.get(at..)?;
        let letters = rest.iter().position(|byte| !byte.is_ascii_alphabetic())?;
        let is_inside = |byte: &&u8| byte.is_ascii_alphanumeric() || b"#.-_/".contains(byte);
        let len = letters + rest[letters..].iter().take_while(is_inside).count();
        let is_word = is_plain_word(&rest[..letters], len);
        if at == start && !is_word {
            return None;
        }
        others += usize::from(len > 0 && at > start && (len > letters || !is_word));
        at += len;
        match bytes.get(at)? {
            b' ' | b':' | b',' if others <= 2 && at < 200 => at += 1,
            b'(' if !is_open && bytes.get(at + 1)?.is_ascii_alphanumeric() => {
                (at, others, is_open) = (at + 1, others + 1, true);
            }
            b')' if is_open => (at, is_open) = (at + 1, false),
            b'\r' | b'\n' if !is_open && others <= 2 => return Some(at),
            _ => return None,
        }
    }
}

/// Whether a word of `len` bytes that begins with `letters` can be neither cells nor labels.
#[inline]
fn is_plain_word(letters: &[u8], len: usize) -> bool {
    let is_cell = |letter: &u8| matches!(letter | 0x20, b'b' | b'q' | b'w' | b'x');
    letters.windows(2).any(|two| !two.iter().any(is_cell))
        && (len == letters.len() || letters.len() > 3)
        && 2 * letters.iter().filter(|letter| is_cell(letter)).count() < letters.len()
        && !letters[..2].eq_ignore_ascii_case(b"ab")
        && (letters.len() > 5 || !str::from_utf8(letters).is_ok_and(is_value))
}
