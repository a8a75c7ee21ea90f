//! The words around answers: labels, headings, claims, and what could hide an answer.

use super::AnswerForm;
use crate::failure::quoted;
use crate::input::lex::{self, is_among, terms};

/// What programs and pupils report beside their answers.
const FIGURES: &str = "enter total count number solutions answers pairs placements nodes \
    steps moves calls iterations generations backtracks attempts tries restarts conflicts errors \
    comparisons fitness score time runtime duration elapsed seconds ms ns memory seed id date week \
    class course homework student pupil year";

/// What a label or a heading says about the board that an answer is for.
#[derive(Clone, Copy, Default)]
pub struct Label {
    pub number: Option<u64>,
    /// As in `n=8`, `8x8` or `8 queens`.
    pub size: Option<u64>,
    /// Whether the number follows a word such as `Puzzle`, unlike that of `Solution 2`.
    pub names_board: bool,
}

impl Label {
    pub fn of(text: &str) -> Label {
        let (terms, mut label) = (terms(text), Label::default());
        for (at, term) in terms.iter().enumerate().rev() {
            let before = terms[at.saturating_sub(1)];
            let after = terms.get(at + 1).unwrap_or(&"");
            let square = term.split_once('x').filter(|(left, right)| left == right);
            let number = term.trim_start_matches(['P', 'Q', 'p', 'q']).parse().ok();
            if lex::is_size_name(before) || is_among(before, "x") || is_among(after, "queens x") {
                label.size = number.or(label.size);
            } else if let Some((size, _)) = square {
                label.size = size.parse().ok();
            } else if number.is_some() {
                (label.number, label.names_board) = (number, is_among(before, "board puzzle case"));
            }
        }
        label
    }

    /// The label that a line of words is for the answer below it: `Puzzle 3` or `N = 8`.
    pub fn of_heading(text: &str) -> Label {
        let (_, more) = text.split_once(':').unwrap_or_default();
        let label = Label::of(text);
        match label.names_board && more.trim().is_empty() || lex::stated_size(text).is_some() {
            true => label,
            false => Label::default(),
        }
    }

    /// This label below a heading.
    pub fn below(self, heading: Label) -> Label {
        let size = self.size.or(heading.size);
        match heading.names_board && !self.names_board {
            true => Label { size, ..heading },
            false => Label { size, ..self },
        }
    }
}

/// The label of a line, and the rest. It ends at the last `:` or `=` before any list or colour.
pub fn split_label(text: &str, form: Option<AnswerForm>) -> (&str, &str) {
    let (first, rest) = lex::split_word(text);
    let is_numbered = form == Some(AnswerForm::Numbered) && lex::integer(first).is_some();
    if is_numbered && lex::words(rest).next().is_some() {
        return (first, rest.strip_prefix([')', ':']).unwrap_or(rest));
    } else if !text.contains(':') && !text.contains('=') {
        return ("", text);
    }
    let before = text.split(['[', '{']).next().unwrap_or_default();
    let mut words = lex::words(before).take(20);
    let colour = words.find(|word| is_among(word, "black white"));
    let before = &before[..colour.map_or(before.len(), |word| lex::offset(text, word))];
    // Not the colon of a time, such as 12:30.
    let is_time = |end: usize| {
        let minutes = text[end..].bytes().take_while(u8::is_ascii_digit).count();
        minutes == 2 && text[..end - 1].ends_with(char::is_numeric)
    };
    let mut ends = before.rmatch_indices([':', '=']).map(|(at, _)| at + 1);
    text.split_at(ends.find(|&end| !is_time(end)).unwrap_or(0))
}

/// A heading that `draw` prints, and whether it says that there is no answer.
pub fn drawn_heading(comment: &str) -> Option<(Label, bool)> {
    // The name of a file may follow, in brackets.
    let heading = comment.split(" (").next()?;
    let (number, rest) = lex::split_word(heading.strip_prefix("# Board ")?);
    let says_none = matches!(rest, ": no solution" | ": no pair");
    (lex::is_digits(number) && (rest.is_empty() || says_none))
        .then(|| (Label::of(heading), says_none))
}

pub fn claims_none(text: &str) -> bool {
    const CLAIMS: &str = "none null impossible unsolvable infeasible unsat";
    const DENIED: &str = "solution solutions answer placement valid exist possible solvable found";
    // In `Errors: none`, only the label counts.
    let (label, all) = (split_label(text, None).0, terms(text));
    let terms = terms(if is_figure(label) { label } else { text });
    let denies = |two: &[&str]| is_among(two[0], "no 0 not t") && is_among(two[1], DENIED);
    match all[..] {
        [.., noun, "0"] if is_among(noun, "solutions total") => true,
        [.., no, pair] if is_among(no, "no") && is_among(pair, "pair pairs") => true,
        [only] if is_among(only, "no false") => true,
        _ => terms.iter().any(|term| is_among(term, CLAIMS)) || terms.windows(2).any(denies),
    }
}

/// Whether words name a figure, as `Nodes` and `Solutions for n=8` do. `Student 2` and `n=8` before
/// a colon do not, since they label an answer.
pub fn is_figure(text: &str) -> bool {
    let before = text.split_once(':').map_or("", |(before, _)| before);
    let is_label = Label::of(before).number.is_some() || lex::stated_size(before).is_some();
    let is_name = |term: &str| is_among(term, FIGURES) || lex::is_size_name(term);
    !is_label && terms(text).into_iter().any(is_name)
}

/// Refuses words that could be an answer or a claim.
pub fn pass_over(text: &str, base: usize) -> Result<(), String> {
    match may_be_answer(text, base) || claims_none(text) {
        true => Err(doubt(text)),
        false => Ok(()),
    }
}

pub fn doubt(text: &str) -> String {
    let hint = "write it alone or after a label and a colon, or else begin the line with //";
    format!("{} could hold an answer; {hint}", quoted(text.trim()))
}

/// Whether a text could hold an answer in some form: numbers side by side, digits run together,
/// or letters for columns. A figure's name excuses the one number after it, and its unit the one
/// before it.
pub fn may_be_answer(text: &str, base: usize) -> bool {
    let (mut numbers, mut beside, mut most_beside, mut is_named) = (0, 0, 0, false);
    let is_year = |run: &str| base == 1 && run.len() == 4 && ("1900".."2100").contains(&run);
    let is_run = |run: &&str| (4..=10).contains(&run.len()) && !is_year(run);
    let names_figure = |word: &str| terms(word).iter().any(|term| is_among(term, FIGURES));
    let (mut words, mut follows_n) = (text.split_whitespace().peekable(), false);
    while let Some(word) = words.next() {
        let mut groups: Vec<&str> = word.split(|own: char| !own.is_ascii_digit()).collect();
        // A word that ends in a colon is a label, as in `Solution 1234:`.
        groups.retain(|group| !group.is_empty() && !word.ends_with(':'));
        // A date, a time or a decimal is one number.
        let is_one = matches!(groups.len(), 2 | 3) && word.contains(['.', ':', '-', '/']);
        is_named |= names_figure(word);
        // The name of a size is used up by a label too, as in `n=5: 13245`.
        let is_size = follows_n || terms(word).into_iter().any(lex::is_size_name);
        follows_n = is_size && !word.contains(char::is_numeric);
        if groups.is_empty() {
            let is_word = word.contains(char::is_alphabetic);
            beside = if is_word { 0 } else { beside };
            continue;
        }
        let is_unit = |next: &&str| names_figure(next) && !next.contains([':', '=']);
        let has_unit = words.next_if(is_unit).is_some();
        let is_excused = std::mem::take(&mut is_named) || has_unit || is_size;
        if !is_one && !is_excused && groups.iter().any(is_run) {
            return true;
        }
        let count = if is_one { 1 } else { groups.len() };
        numbers += if is_excused { 0 } else { count };
        beside += count;
        most_beside = most_beside.max(beside - usize::from(is_excused));
        beside = if has_unit { 0 } else { beside };
    }
    let is_letter = |word: &&str| matches!(word.as_bytes(), [b'a'..=b'p' | b'A'..=b'P']);
    let has_letters = lex::words(text).filter(is_letter).count() >= 4;
    most_beside >= 3 || numbers >= 4 || has_letters || text.contains("Q..") || text.contains("..Q")
}
