//! What a title is, and the words in one that may not be passed over.

use super::lex::{self, is_among, is_digits};
use super::symbols::Symbols;
use queentab::Cell;

/// Whether a line reads as words, and not as data with a mistake in it.
pub fn is_title(text: &str, symbols: &Symbols) -> bool {
    let is_value =
        |word: &str| word.parse::<f64>().is_ok() || is_among(word, "true false null none na");
    let (data, words): (Vec<&str>, Vec<&str>) =
        lex::words(text).partition(|word| symbols.draws(word) || is_value(word));
    let is_letter = |symbol: char| symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER;
    // Two letters side by side, or one that takes more bytes, as in Chinese.
    let has_letters = |word: &&str| word.split(|own| !is_letter(own)).any(|run| run.len() > 1);
    // `Board 5 x 5` is a title, but `1 1 ll 1` is not.
    let is_first = usize::from(words.first().copied() == lex::words(text).next());
    let is_spaced_row = words.len() + data.len() > 2 && width(text) > 0;
    let is_data =
        data.len() >= 3 * words.len() + is_first || is_spaced_row || is_mostly_cells(text, symbols);
    // As `n`, `A 1` and `#2:` are.
    let short = text.trim_matches(|symbol| lex::is_padding(symbol) || symbol == ':');
    let number = short.strip_prefix(|first: char| first.is_ascii_alphabetic() || first == '#');
    let is_short = number.is_some_and(|number| number.is_empty() || is_digits(number.trim()));
    is_short || words.iter().any(has_letters) && !is_data
}

/// The number of its symbols, if they are all apart or all run together as in a row, or else 0.
pub fn width(text: &str) -> usize {
    let words = lex::words(text).count();
    let symbols = lex::words(text).flat_map(str::chars).count();
    let is_row = words == 1 || words == symbols;
    if is_row { symbols } else { 0 }
}

/// Whether it is written as a row is, and over half of it is cells that are not letters.
pub fn is_mostly_cells(text: &str, symbols: &Symbols) -> bool {
    let is_cell = |own: &char| !own.is_alphabetic() && symbols.cell(*own).is_some();
    let cells = text.chars().filter(is_cell);
    let (digits, others): (String, String) = cells.partition(char::is_ascii_digit);
    (1..2 * digits.len().max(others.chars().count())).contains(&width(text))
}

/// The number of columns that a header labels: `a b c`, `abc`, `0 1 2`, `1 2 3` or `V1 V2 V3`,
/// perhaps after a word in the corner.
pub fn header_width(text: &str) -> Option<usize> {
    let count = |labels: &[&str]| {
        let is_prefix = |symbol: char| symbol.is_alphabetic() || symbol == '_';
        let is_at =
            |(label, at): (&&str, u8)| label.trim_start_matches(is_prefix).parse() == Ok(at);
        let is_letter = |(label, own): (&&str, u8)| label.as_bytes().eq_ignore_ascii_case(&[own]);
        let from = |first: u8| labels.iter().zip(first..);
        let is_run = from(0).all(is_at) || from(1).all(is_at) || from(b'a').all(is_letter);
        (is_run && (3..=128).contains(&labels.len())).then_some(labels.len())
    };
    match &lex::words(text).take(130).collect::<Vec<&str>>()[..] {
        _ if text.contains(lex::is_structure) => None,
        [word] if !is_digits(word) => {
            count(&Vec::from_iter(word.split_inclusive(|_| true).take(27)))
        }
        all @ [corner, labels @ ..] => count(all).or(count(labels).filter(|_| !is_digits(corner))),
        [] => None,
    }
}

/// The cell that a word names.
pub fn meaning(word: &str) -> Option<Cell> {
    let is = |list: &str| is_among(word.trim_end_matches(['s', 'S']), list);
    match () {
        _ if is("block blocked hole obstacle wall forbidden occupied") => Some(Cell::Blocked),
        _ if is("queen black white") => Some(Cell::Queen),
        _ => is("free empty open").then_some(Cell::Free),
    }
}

/// Whether words name cells of their own, as `Queens: b4` and `hole at row 1, column 2` do.
pub fn lists_cells(text: &str) -> bool {
    let mut terms = lex::terms(text);
    terms.retain(|term| !is_among(term, "at on in row col column cell cells square squares"));
    let is_line = |term: &str| is_digits(term) && term.len() <= 3;
    let is_square = |term: &str| term.starts_with(char::is_alphabetic) && is_line(&term[1..]);
    (0..terms.len()).any(|at| match terms[at..] {
        [noun, ..] if meaning(noun).is_none_or(|cell| cell == Cell::Free) => false,
        [_, square, ..] if is_square(square) => true,
        [_, row, column, ..] => is_line(row) && is_line(column),
        _ => false,
    })
}

/// Whether words give a symbol another meaning than it has, as `1 = blocked` and `queen: x` do.
pub fn contradicts(text: &str, symbols: &Symbols) -> bool {
    // The mark of a comment is no symbol here, and the 1 of `1 hole` is a count.
    let comment = text.strip_prefix("# ").filter(|own| !own.starts_with('='));
    let text = comment.unwrap_or(text).to_lowercase();
    let text = text.replace("1 hole", "").replace("1 blocked cell", "");
    // The symbols and the nouns in their order, each with its cell and whether it is a symbol.
    let (mut items, mut before) = (Vec::new(), "");
    for word in lex::words(&text) {
        let is_counted = before.parse().is_ok_and(|count: u32| count > 1) || word == "queens";
        let is_number = is_among(before, "board puzzle case test week level");
        let symbol = word.trim_end_matches('s').parse().ok();
        let cell = symbol.and_then(|own| Some(symbols.cell(own)?.0));
        match (cell, meaning(word.trim_end_matches('.'))) {
            (Some(cell @ (Cell::Free | Cell::Blocked)), _) if !is_number => {
                items.push((cell, true))
            }
            (_, Some(cell)) if !is_counted => items.push((cell, false)),
            _ => {}
        }
        before = word;
    }
    let mut pairs = items.as_chunks().0.iter();
    pairs.any(|[first, second]| first.0 != second.0 && first.1 != second.1)
}

/// Whether words name the matrix below them for its 1s, as `Blocked cells` and `Queens:` do.
pub fn names_ones(text: &str) -> bool {
    let terms = lex::terms(text);
    let is_blocked = |term: &&str| meaning(term) == Some(Cell::Blocked);
    let is_counted = terms.first().is_some_and(|first| is_digits(first));
    let is_legend =
        terms.contains(&"0") || terms.iter().any(|term| meaning(term) == Some(Cell::Free));
    terms.iter().take(2).any(is_blocked) && !is_counted && !is_legend
        || is_among(text.trim(), "queens:")
}
