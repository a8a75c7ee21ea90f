//! Nested lists, as JSON and programs spell them, on one line or many.

use super::grid::{EMPTY, Grid};
use super::line_kind::WIDEST_GRID;
use super::lines::Lines;
use super::tokens::{Token, is_number};
use crate::shared::failure::{Place, Result, quoted};

/// A list that has no list in it.
pub struct FlatList {
    /// Each is followed by a space.
    pub words: String,
    pub place: Place,
    /// Whether it is the value of a name within an object.
    is_field: bool,
}

/// Where the reader stands among brackets.
#[derive(Default)]
pub struct Lists {
    /// How many are open.
    pub depth: usize,
    /// Where the outermost list began.
    start: Option<Place>,
    /// The least depth since the last board: that of the list around it and the next one.
    shared_depth: usize,
    /// Whether that list has names in it, and so is an object.
    shares_object: bool,
}

impl Lists {
    /// The next flat list, unless a bracket closes first that leaves `floor` or fewer open.
    pub fn next(&mut self, lines: &mut Lines, floor: usize) -> Result<Option<FlatList>> {
        let (mut words, mut opened, mut after_name) = (String::new(), None, false);
        while let Some(mut line) = lines.next()? {
            let place = line.place.clone();
            self.start.take_if(|_| self.depth == 0);
            self.start.get_or_insert_with(|| place.clone());
            while let Some((token, separators)) = line.tokens.take() {
                match token {
                    Token::Word(_) if !words.is_empty() && separators > 1 => {
                        return place.refuse(EMPTY);
                    }
                    Token::Word(word)
                        if opened.is_some() && words.len() <= 2 * WIDEST_GRID.pow(2) =>
                    {
                        words.extend([word, " "]);
                    }
                    Token::Open if words.is_empty() => {
                        opened = Some((place.clone(), after_name && self.depth > 0));
                        self.depth += 1;
                    }
                    Token::Name if words.is_empty() => {
                        self.shares_object |= self.depth > 0 && self.depth == self.shared_depth;
                        opened = None;
                    }
                    Token::Close if self.depth > 0 => {
                        self.depth -= 1;
                        self.shares_object &= self.depth >= self.shared_depth;
                        self.shared_depth = self.shared_depth.min(self.depth);
                        let opened = opened.take().filter(|_| !words.is_empty());
                        if opened.is_some() || self.depth <= floor {
                            lines.keep_rest(line);
                            return Ok(opened.map(|(place, is_field)| FlatList {
                                words,
                                place,
                                is_field,
                            }));
                        }
                    }
                    _ if !words.is_empty() => {
                        return place.refuse("the row's bracket is not closed");
                    }
                    _ => return place.refuse(format!("expected a list in {}", quoted(&line.text))),
                }
                after_name = token == Token::Name;
            }
        }
        let start = self.start.as_ref().unwrap_or(lines.place());
        start.refuse("the input ends before the list does")
    }

    /// The next list that is a row or a whole board, unless all brackets close first.
    pub fn first_of_board(&mut self, lines: &mut Lines) -> Result<Option<FlatList>> {
        while let Some(list) = self.next(lines, 0)? {
            let words = list.words.split_ascii_whitespace();
            let is_row = |word: &str| lines.symbols.are_cells(word) && word.len() > 1;
            // An object may hold other lists too, such as one of tags.
            if !list.is_field || words.clone().any(is_row) {
                if self.shares_object {
                    return list.place.refuse("the object holds a second list of rows");
                }
                return Ok(Some(list));
            } else if words.filter(|word| is_number(word)).count() > 2 {
                lines.note(&list.place, "a list of numbers beside the rows is left out")?;
            }
        }
        Ok(None)
    }

    /// A row is a list of cells, or one word. The list around the rows must hold just those.
    pub fn read_board(&mut self, lines: &mut Lines, first: FlatList, grid: &mut Grid) -> Result {
        let (word, more) = first.words.split_once(' ').unwrap_or_default();
        let holds_rows = word.chars().count() > 1 && !more.is_empty();
        let (around, mut next) = (self.depth, Some(first));
        while let Some(list) = next {
            grid.place = list.place;
            lines.progress();
            for row in list
                .words
                .split_terminator(if holds_rows { ' ' } else { '\n' })
            {
                if grid.is_complete() {
                    return grid.refuse("the list has more rows than a row has cells");
                }
                grid.add_row(row)?;
            }
            // Rows with no list around them end with the board, or with the input.
            next = match around {
                _ if holds_rows => None,
                0 if grid.is_complete() || lines.peek(0)?.is_none() => None,
                _ => self.next(lines, around.saturating_sub(1))?,
            };
        }
        (self.shared_depth, self.shares_object) = (self.depth, false);
        if grid.is_complete() {
            return Ok(());
        }
        grid.cut_short()
    }
}
