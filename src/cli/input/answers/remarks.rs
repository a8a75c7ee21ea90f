//! The words around answers: labels, headings, claims, and what could hide an answer.

use super::AnswerForm;
use crate::input::lex::{self, is_among, terms};
use crate::shared::failure::quoted;

/// What solvers report beside their answers.
const STATISTICS: &str = "total count number solutions answers pairs placements nodes steps moves \
    calls iterations generations generation backtracks attempts tries restarts conflicts fitness \
    score time elapsed seconds sec secs ms milliseconds memory seed id";

/// The label of a line, and the rest. It ends at the last `:` or `=` before any list or colour.
pub fn split_label(text: &str, form: Option<AnswerForm>) -> (&str, &str) {
    let (first, rest) = lex::split_word(text);
    let is_numbered = form == Some(AnswerForm::Numbered) && lex::integer(first).is_some();
    if is_numbered && lex::words(rest).next().is_some() {
        return (first, rest.strip_prefix([')', ':']).unwrap_or(rest));
    }
    let before = text.split(['[', '{']).next().unwrap_or_default();
    let colour = lex::words(before)
        .take(20)
        .find(|word| is_among(word, "black white"));
    let before = &before[..colour.map_or(before.len(), |word| lex::offset(text, word))];
    text.split_at(before.rfind([':', '=']).map_or(0, |at| at + 1))
}

/// The number in a label, unless it is a size, as in `n=8`, `8x8` or `8 queens`.
pub fn label_number(label: &str) -> Option<u64> {
    let terms = terms(label);
    (0..terms.len()).find_map(|at| {
        let is_named = at > 0 && lex::is_size_name(terms[at - 1]);
        let is_size = is_named
            || terms
                .get(at + 1)
                .is_some_and(|next| is_among(next, "queens x"));
        let digits = terms[at].trim_start_matches(['P', 'Q', 'p', 'q']);
        digits.parse().ok().filter(|_| !is_size)
    })
}

/// The number of a heading such as `Puzzle 3`, which is the label of the answer below it.
pub fn heading(text: &str) -> Option<u64> {
    let has_more = text
        .split_once(':')
        .is_some_and(|(_, more)| !more.trim().is_empty());
    match terms(text)[..] {
        [noun, number, ..] if is_among(noun, "board puzzle case") && !has_more => {
            number.parse().ok()
        }
        _ => None,
    }
}

/// The number of a heading that `draw` prints, and whether it says that there is no answer.
pub fn drawn_heading(comment: &str) -> Option<(u64, bool)> {
    // The name of a file may follow, in brackets.
    let (number, rest) = lex::split_word(comment.strip_prefix("# Board ")?.split(" (").next()?);
    let says_none = matches!(rest, ": no solution" | ": no pair");
    (rest.is_empty() || says_none).then_some((number.parse().ok()?, says_none))
}

pub fn claims_none(text: &str) -> bool {
    let denies = |two: &[&str]| match () {
        _ if is_among(two[0], "no 0") => is_among(
            two[1].trim_end_matches(['s', 'S']),
            "solution answer pair placement valid",
        ),
        _ if is_among(two[0], "not t cannot") => {
            is_among(two[1], "exist possible solvable found be")
        }
        _ => is_among(two[0], "solutions pairs total") && two[1] == "0",
    };
    let is_claim = |word: &str| {
        is_among(
            word.trim_matches(['.', '!']),
            "-1 none null impossible unsolvable infeasible unsat",
        )
    };
    lex::words(text).any(is_claim)
        || terms(text).windows(2).any(denies)
        || is_among(text.trim(), "no false")
}

pub fn is_statistic(text: &str) -> bool {
    terms(text).iter().any(|term| is_among(term, STATISTICS))
}

/// Refuses words that could be an answer or a claim.
pub fn pass_over(text: &str, base: usize) -> Result<(), String> {
    let hint = "write it alone or after a label and a colon, or else begin the line with //";
    match may_be_answer(text, base) || claims_none(text) {
        true => Err(format!(
            "{} could hold an answer; {hint}",
            quoted(text.trim())
        )),
        false => Ok(()),
    }
}

/// Whether a text could hold an answer in some form: numbers side by side, digits run together,
/// or letters for columns. Beside the name of a statistic, it takes more.
pub fn may_be_answer(text: &str, base: usize) -> bool {
    let (mut numbers, mut beside, mut most_beside, mut runs) = (0, 0, 0, Vec::new());
    // A word that ends in a colon is a label, as in `Solution 1234:`.
    for word in text
        .split_whitespace()
        .filter(|word| !word.ends_with(':') || word.contains(','))
    {
        let mut groups: Vec<&str> = word.split(|own: char| !own.is_ascii_digit()).collect();
        groups.retain(|group| !group.is_empty());
        // A date, a time or a decimal is one number.
        let is_one = matches!(groups.len(), 2 | 3) && word.contains(['.', ':', '-', '/']);
        let count = if is_one { 1 } else { groups.len() };
        runs.extend(
            groups
                .into_iter()
                .filter(|run| !is_one && (4..=10).contains(&run.len())),
        );
        beside = if count == 0 && word.contains(char::is_alphabetic) {
            0
        } else {
            beside + count
        };
        (numbers, most_beside) = (numbers + count, most_beside.max(beside));
    }
    let is_year = |run: &&str| base == 1 && ("1900".."2100").contains(run) && run.len() == 4;
    let has_each_column =
        |run: &&str| (base..base + run.len()).all(|own| run.contains(&own.to_string()));
    let letters =
        lex::words(text).filter(|word| matches!(word.as_bytes(), [b'a'..=b'p' | b'A'..=b'P']));
    let is_likely = most_beside >= 4
        || runs.iter().any(has_each_column)
        || text.contains("Q..")
        || text.contains("..Q");
    let is_possible =
        most_beside >= 3 || numbers >= 4 || !runs.iter().all(is_year) || letters.count() >= 4;
    is_likely || is_possible && !is_statistic(text)
}
