//! Nested lists, as JSON and programs spell them, on one line or many.

use super::grid::{EMPTY, Grid};
use super::labels;
use super::line_kind::{Kind, WIDEST_GRID};
use super::lines::{LONGEST_ANSWER, Lines};
use super::text::expected;
use super::tokens::{Token, is_number};
use crate::shared::failure::{Failure, Place, Result, quoted};

const FIELD: &str = "a field of the object holds a list, which is left out";
const OUTSIDE: &str = "numbers outside the list are left out, and get no mark";
const UNCLOSED: &str = "the row's bracket is not closed";
const HOLES: &str = "if the list gives coordinates, add --input holes or --input queens";

/// A list that has no list in it.
pub struct FlatList {
    /// Each is followed by a space.
    pub words: String,
    pub place: Place,
    /// The last name before it.
    pub name: String,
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
    pub fn next_or_empty(&mut self, lines: &mut Lines, floor: usize) -> Result<Option<FlatList>> {
        let (mut words, mut name) = (String::new(), String::new());
        let (mut opened, mut field, mut after_name) = (None, None, false);
        let is_marking = lines.options.marking.is_some();
        let longest = if is_marking {
            LONGEST_ANSWER
        } else {
            2 * WIDEST_GRID.pow(2)
        };
        while let Some(mut line) = lines.next()? {
            let place = line.place.clone();
            self.start.take_if(|_| self.depth == 0);
            self.start.get_or_insert_with(|| place.clone());
            if !words.is_empty() && line.kind != Kind::Rest && line.begins_list() {
                lines.unread(line);
                return place.refuse(UNCLOSED);
            } else if is_marking && line.tokens.taken == 0 && labels::hide_answer(&line.text) {
                lines.note(&place, OUTSIDE)?;
            }
            while let Some((token, separators)) = line.tokens.take() {
                match token {
                    Token::Word(_) if !words.is_empty() && separators > 1 => {
                        return place.refuse(EMPTY);
                    }
                    Token::Word(word) if opened.is_some() && words.len() <= longest => {
                        words.extend([word, " "]);
                        if is_marking {
                            lines.progress();
                        }
                    }
                    Token::Open if words.is_empty() => {
                        let is_field = after_name && self.depth > 0;
                        opened = Some((place.clone(), is_field));
                        field = is_field.then_some(self.depth).or(field);
                        self.depth += 1;
                    }
                    Token::Name(word) if words.is_empty() => {
                        self.shares_object |= self.depth > 0 && self.depth == self.shared_depth;
                        (opened, name) = (None, word.into());
                    }
                    Token::Close if self.depth > 0 => {
                        self.depth -= 1;
                        self.shares_object &= self.depth >= self.shared_depth;
                        self.shared_depth = self.shared_depth.min(self.depth);
                        if opened.is_none() && field == Some(self.depth) {
                            lines.note(&place, FIELD)?;
                        }
                        if opened.is_some() || self.depth <= floor {
                            lines.keep_rest(line);
                            return Ok(opened.map(|(place, is_field)| FlatList {
                                words,
                                place,
                                name,
                                is_field,
                            }));
                        }
                    }
                    _ if !words.is_empty() => return place.refuse(UNCLOSED),
                    _ => return place.refuse(format!("expected a list in {}", quoted(&line.text))),
                }
                after_name = matches!(token, Token::Name(_));
            }
        }
        let start = self.start.as_ref().unwrap_or(lines.place());
        start.refuse("the input ends before the list does")
    }

    /// The same, past any empty lists.
    fn next(&mut self, lines: &mut Lines, floor: usize) -> Result<Option<FlatList>> {
        loop {
            let mut list = self.next_or_empty(lines, floor)?;
            list.take_if(|list| list.words.is_empty());
            if list.is_some() || self.depth <= floor {
                return Ok(list);
            }
        }
    }

    /// The next list that is a row or a whole board, unless all brackets close first.
    pub fn first_of_board(&mut self, lines: &mut Lines) -> Result<Option<FlatList>> {
        while let Some(list) = self.next(lines, 0)? {
            let is_row = |word: &str| lines.symbols().are_cells(word) && word.len() > 1;
            // An object may hold other lists too, such as one of tags.
            if !list.is_field || list.words.split(' ').any(is_row) {
                if self.shares_object {
                    return list.place.refuse("the object holds a second list of rows");
                }
                return Ok(Some(list));
            }
            lines.note(&list.place, FIELD)?;
        }
        Ok(None)
    }

    /// A row is a list of cells, or one word. The list around the rows must hold just those.
    pub fn read_board(&mut self, lines: &mut Lines, first: FlatList, grid: &mut Grid) -> Result {
        let (place, name) = (first.place.clone(), first.name.to_lowercase());
        let is_coordinate = |word: &str| word.len() < 3 && is_number(word);
        let words = first.words.split_terminator(' ');
        let names_cells = |kind| name.contains(kind);
        if grid.size.is_some() || words.map(is_coordinate).ne([true; 2]) {
            return self.read_rows(lines, first, grid);
        } else if ["hole", "block", "queen"].into_iter().any(names_cells) {
            return place.refuse(expected("rows", &name) + "; " + HOLES);
        }
        match self.read_rows(lines, first, grid) {
            Ok(()) => lines.note(&place, format!("this is read as a 2×2 board; {HOLES}")),
            Err(Failure::Refused(cause)) => Err(Failure::Refused(format!("{cause}; {HOLES}"))),
            failure => failure,
        }
    }

    fn read_rows(&mut self, lines: &mut Lines, first: FlatList, grid: &mut Grid) -> Result {
        let (word, more) = first.words.split_once(' ').unwrap_or_default();
        let holds_rows = word.chars().count() > 1 && !more.is_empty();
        let row_end = if holds_rows { ' ' } else { '\n' };
        let (around, mut next) = (self.depth, Some(first));
        while let Some(list) = next {
            grid.place = list.place;
            lines.progress();
            for row in list.words.split_terminator(row_end) {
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
