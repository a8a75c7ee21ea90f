//! A line of text as tokens, without what is there only for people: comments, rules and names.

use super::symbols::Symbols;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Word(&'a str),
    /// A comma, a semicolon or a bar.
    Separator,
    /// A bracket of any shape.
    Open,
    Close,
    /// `name:` or `name =`, with the last word of the name. It swallows any value but a list.
    Name(&'a str),
}

pub struct Tokens {
    /// The words, run together, with numbers in their plainest spelling.
    letters: String,
    /// Each token, and the place of its letters.
    all: Vec<(Token<'static>, Range<usize>)>,
    pub taken: usize,
}

impl Tokens {
    pub fn new(mut text: &str, symbols: &Symbols) -> Tokens {
        let mut letters = String::with_capacity(text.len());
        let mut all = Vec::with_capacity(text.len());
        while !text.is_empty() {
            let len = text.bytes().position(|byte| is_punctuation(byte.into()));
            let (word, rest) = text.split_at(len.unwrap_or(text.len()));
            let is_call = rest.starts_with(['(', '[']) && word.starts_with(char::is_alphabetic);
            if !word.is_empty() && (!is_call || symbols.are_cells(word)) {
                let start = letters.len();
                letters += plain_number(word).as_deref().unwrap_or(word);
                all.push((Token::Word(""), start..letters.len()));
            }
            text = rest.get(1..).unwrap_or_default();
            let mut name = 0..0;
            let token = match rest.as_bytes().first() {
                Some(b',' | b';' | b'|') => Token::Separator,
                Some(b'(' | b'[' | b'{') => Token::Open,
                Some(b')' | b']' | b'}') => Token::Close,
                Some(&mark @ (b':' | b'=')) => {
                    name = all.last().map_or(name, |(_, word)| word.clone());
                    // A declaration such as `int grid[4][4] =` is all name.
                    if mark == b'='
                        && matches!(all[..], [(Token::Word(_), _), ..])
                        && letters.starts_with(char::is_alphabetic)
                    {
                        all.clear();
                    }
                    while all.pop_if(|(token, _)| *token == Token::Word("")).is_some() {}
                    text = after_value(text.trim_start());
                    Token::Name("")
                }
                _ => continue,
            };
            all.push((token, name));
        }
        Tokens {
            letters,
            all,
            taken: 0,
        }
    }

    /// Those that have not been taken.
    pub fn iter(&self) -> impl Iterator<Item = Token<'_>> + Clone {
        (self.taken..self.all.len()).map(|at| self.get(at))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.iter().filter_map(|token| match token {
            Token::Word(word) => Some(word),
            _ => None,
        })
    }

    pub fn count(&self, token: Token) -> usize {
        self.iter().filter(|&own| own == token).count()
    }

    /// Those that are not padding.
    pub fn unpadded(&self) -> impl Iterator<Item = Token<'_>> {
        self.iter().filter(|&token| token != Token::Separator)
    }

    pub fn first(&self) -> Option<Token<'_>> {
        self.unpadded().next()
    }

    /// Takes the first that is not padding, and counts the separators before it.
    pub fn take(&mut self) -> Option<(Token<'_>, usize)> {
        let separators = self.iter().position(|token| token != Token::Separator)?;
        self.taken += separators + 1;
        Some((self.get(self.taken - 1), separators))
    }

    fn get(&self, at: usize) -> Token<'_> {
        match &self.all[at] {
            (Token::Word(_), letters) => Token::Word(&self.letters[letters.clone()]),
            (Token::Name(_), letters) => Token::Name(&self.letters[letters.clone()]),
            (token, _) => *token,
        }
    }
}

#[inline]
pub fn is_punctuation(symbol: char) -> bool {
    is_padding(symbol) || is_bracket(symbol) || matches!(symbol, ':' | '=')
}

#[inline]
pub fn is_padding(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '"' | '\'' | ',' | ';' | '|')
}

#[inline]
pub fn is_bracket(symbol: char) -> bool {
    matches!(symbol, '(' | ')' | '[' | ']' | '{' | '}')
}

/// Whether a program wrote the word in place of a number: `TRUE`, `NaN` or `#DIV/0!`.
pub fn is_value(word: &str) -> bool {
    let values = ["true", "false", "nan", "inf", "null", "na", "#n/a"];
    let is_error =
        word.starts_with('#') && word.ends_with(['!', '?']) && !word.contains(char::is_lowercase);
    is_error || values.iter().any(|value| word.eq_ignore_ascii_case(value))
}

/// The words as they were written, names and values included.
pub fn words_of(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_punctuation).filter(|word| !word.is_empty())
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A whole number as programs print it: `1`, `1.0` or `1.000e+00`.
pub fn whole_number(word: &str) -> Option<i64> {
    word.parse().ok().or_else(|| {
        let value: f64 = word.parse().ok().filter(|_| word.contains(['.', '+']))?;
        (value.fract() == 0.0 && value.abs() < 1e9).then_some(value as i64)
    })
}

/// The digits of a number that is spelled another way, such as `1.0` or `TRUE`.
fn plain_number(word: &str) -> Option<String> {
    let value = match word.as_bytes() {
        [b'0'..=b'9', _, ..] if !is_number(word) => whole_number(word)?,
        _ if word.eq_ignore_ascii_case("true") => 1,
        _ if word.eq_ignore_ascii_case("false") => 0,
        _ => return None,
    };
    // `100.0` must not turn into three cells.
    (value < 100).then(|| value.to_string())
}

/// What follows the string or the bare value that `text` begins with.
fn after_value(text: &str) -> &str {
    let quote = text.chars().next().filter(|first| "\"'".contains(*first));
    let closing = quote.and_then(|quote| {
        let mut ends = text.match_indices(quote).skip(1).map(|(at, _)| at + 1);
        ends.find(|&end| !text[..end - 1].ends_with('\\'))
    });
    let end = closing.or_else(|| text.find(|symbol| is_bracket(symbol) || ",;".contains(symbol)));
    &text[end.unwrap_or(text.len())..]
}

/// A code fence, or a line such as `---`, `+-+-+` or `|:-:|:-:|`.
pub fn is_rule(text: &str, symbols: &Symbols) -> bool {
    let is_fence = text.starts_with("'''") || text.starts_with("~~~");
    let language = text.trim_start_matches(['\'', '~', ' ']);
    let is_stroke = |symbol| "-=+~|:,; \t".contains(symbol) && !symbols.is_cell(symbol);
    let strokes = ["--", "==", "++", "-+", "-|", "- |", "-:"];
    is_fence && language.chars().all(|c| c.is_ascii_lowercase() || c == '+')
        || text.chars().all(is_stroke) && strokes.iter().any(|pair| text.contains(pair))
}

/// Where a comment begins. `#` is a cell too, so what follows it must not look like a row.
pub fn comment_start(text: &str, symbols: &Symbols) -> Option<usize> {
    text.bytes().find(|byte| b"#/%<-".contains(byte))?;
    if text.starts_with("//") && !symbols.is_cell('/') {
        return Some(0);
    }
    let is_drawn = |symbol: char| symbols.is_cell(symbol) && !symbol.is_alphanumeric();
    let is_comment = |&at: &usize| {
        let (before, rest) = text.split_at(at);
        let first_word = rest.split(is_punctuation).next().unwrap_or_default();
        let is_row = first_word.contains(|c| c != '#' && is_drawn(c)) && rest.starts_with('#');
        let remark = rest.trim_start_matches(['#', ' ']).chars();
        let remark = remark.filter(|&symbol| !is_punctuation(symbol));
        let is_foreign = |symbol: char| match symbol {
            '0'..='9' => at == 0,
            _ => !symbols.is_cell(symbol),
        };
        let drawn = remark.clone().filter(|&symbol| is_drawn(symbol)).count();
        let is_text = remark.clone().any(is_foreign) && 2 * drawn <= remark.count();
        is_text && !is_row && !is_value(first_word) && before.matches('"').count() % 2 == 0
    };
    let whole_line = [("%", ""), ("-- ", ""), ("/*", "*/"), ("<!--", "-->")];
    let is_whole = |(open, close)| text.starts_with(open) && text.ends_with(close);
    let starts = [
        whole_line.into_iter().any(is_whole).then_some(0),
        text.find('#').filter(|&at| !text[..at].contains(is_drawn)),
        text.find("//"),
        text.rfind(" # ").map(|at| at + 1),
    ];
    starts.into_iter().flatten().filter(is_comment).min()
}
