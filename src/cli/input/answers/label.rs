//! The text before an answer, and what it says about the board.

use crate::input::keywords::{BOARD, COLOURS, QUEENS, SIZE};
use crate::input::lex::{self, OPEN};

/// What a label or a heading says about the board that an answer is for.
#[derive(Clone, Copy, Default)]
pub struct Label {
    pub number: Option<u64>,
    /// As in `n=8`, `8x8` or `8 queens`.
    pub size: Option<u64>,
    /// Whether the number follows a keyword such as `Puzzle`, unlike that of `Solution 2`.
    pub names_board: bool,
}

impl Label {
    pub fn of(text: &str) -> Label {
        let (terms, mut label) = (Vec::from_iter(lex::terms(text).take(40)), Label::default());
        let is_times = |term: &str| matches!(term, "x" | "X" | "×");
        for (at, term) in terms.iter().enumerate().rev() {
            let Ok(number) = term.parse() else { continue };
            let before = terms[at.saturating_sub(1)];
            let after = terms.get(at + 1).copied().unwrap_or_default();
            // The range of a prompt such as `Enter n (1-10)` is no size.
            let is_near = !text[lex::offset(text, before)..lex::offset(text, term)].contains(OPEN);
            let names_board = BOARD.has(before) && is_near;
            let is_side = is_times(before) || is_times(after);
            if SIZE.has(before) && is_near || is_side || QUEENS.has(after) && !names_board {
                label.size = Some(number);
            } else {
                (label.number, label.names_board) = (Some(number), names_board);
            }
        }
        label
    }

    /// Fills in what this label leaves out from the heading above it.
    pub fn below(self, heading: Label) -> Label {
        let size = self.size.or(heading.size);
        match heading.names_board && !self.names_board {
            true => Label { size, ..heading },
            false => Label { size, ..self },
        }
    }
}

/// A line in its two parts.
#[derive(Clone, Copy)]
pub struct Labelled<'a> {
    pub text: &'a str,
    pub label: &'a str,
    pub body: &'a str,
}

impl<'a> Labelled<'a> {
    /// A label ends at the last `:` or `=` before any list or colour, or else at the first bracket.
    /// If the lines are numbered, it is the first number.
    pub fn of(text: &'a str, is_numbered: bool) -> Self {
        let before = text.split(['[', '{']).next().unwrap_or_default();
        let colours = lex::words(before).take(20).filter(|word| COLOURS.has(word));
        let mut starts = colours.map(|colour| &text[..lex::offset(text, colour)]);
        // After a word, as in `Ada White:`, a colour is part of a name.
        let before = starts
            .find(|start| !start.trim_end().ends_with(char::is_alphabetic))
            .unwrap_or(before);
        // Not the colon of a time, such as 12:30.
        let is_time = |end: usize| {
            let minutes = text[end..].bytes().take_while(u8::is_ascii_digit).count();
            minutes == 2 && text[..end - 1].ends_with(char::is_numeric)
        };
        let mut ends = before.rmatch_indices([':', '=']).map(|(at, _)| at + 1);
        let bracket = text.find(OPEN).filter(|&at| at <= before.len());
        let end = ends.find(|&end| !is_time(end)).or(bracket);
        let (mut label, mut body) = text.split_at(end.unwrap_or(0));
        let (first, rest) = lex::split_word(text);
        if is_numbered && lex::integer(first).is_some() && lex::words(rest).next().is_some() {
            (label, body) = (first, rest.trim_start_matches([')', ':']));
        }
        let label = label.trim_matches(lex::is_padding);
        Labelled { text, label, body }
    }

    /// What the line says about the answer below it, if it is a heading: `Puzzle 3 (hard)`, `N = 8`.
    pub fn heading(self) -> Option<Label> {
        let (Labelled { text, label, body }, own) = (self, Label::of(self.text));
        let is_size = label.ends_with('=') && SIZE.has(lex::terms(label).last()?);
        let has_more = !label.is_empty() && !body.trim().is_empty() && !body.starts_with('(');
        let is_heading = own.names_board && (!has_more || is_size);
        (is_heading || own.size.is_some() && lex::stated_size(text).is_some()).then_some(own)
    }
}
