//! Nested lists, as JSON and programs spell them, on one line or many.

use super::grid::Grid;
use super::lines::Lines;
use super::tokens::Token;
use crate::failure::{Place, Result, quoted};
use queentab::Board;

/// The words of a list that has no list in it.
pub struct FlatList {
    pub words: Vec<String>,
    pub place: Place,
    /// Whether it is the value of a name within an object.
    is_field: bool,
}

/// Where the reader stands among brackets.
#[derive(Default)]
pub struct Lists {
    /// How many are open.
    pub depth: usize,
    /// The least depth since the last board, and whether a name has stood at that depth.
    since_board: (usize, bool),
}

impl Lists {
    /// The next flat list, unless a bracket closes first that leaves `floor` or fewer open.
    pub fn next(
        &mut self,
        lines: &mut Lines,
        floor: usize,
        start: &Place,
    ) -> Result<Option<FlatList>> {
        let (mut list, mut after_name) = (None::<FlatList>, false);
        loop {
            let Some(mut line) = lines.next()? else {
                return start.refuse("the list that begins here is never closed");
            };
            let place = line.place.clone();
            let Some((token, separators)) = line.tokens.take() else {
                continue;
            };
            let words = list.as_ref().map_or(0, |list| list.words.len());
            match (token, &mut list) {
                (Token::Word(_), _) if words > 0 && separators > 1 => {
                    return place.refuse("a cell is empty, between two separators");
                }
                (Token::Word(word), Some(list)) if words <= Board::MAX_SIZE.pow(2) => {
                    list.words.push(word.into());
                    lines.put_back(line);
                    continue;
                }
                (Token::Open, _) if words == 0 => {
                    let (words, is_field) = (Vec::new(), after_name && self.depth > 0);
                    list = Some(FlatList {
                        words,
                        place,
                        is_field,
                    });
                    self.depth += 1;
                }
                (Token::Name, _) if words == 0 => {
                    self.since_board.1 |= self.depth == self.since_board.0
                }
                (Token::Close, _) if self.depth > 0 => {
                    self.depth -= 1;
                    self.since_board = self
                        .since_board
                        .min((self.depth, self.depth == self.since_board.0));
                }
                _ if words > 0 => return place.refuse("the row's bracket is not closed"),
                _ => {
                    return place
                        .refuse(format!("expected a list of rows in {}", quoted(&line.text)));
                }
            }
            let is_close = token == Token::Close;
            after_name = token == Token::Name;
            lines.keep_rest(line);
            if is_close && (words > 0 || self.depth <= floor) {
                return Ok(list.filter(|_| words > 0));
            } else if after_name
                && self.depth == 0
                && lines
                    .peek(0)?
                    .is_none_or(|next| next.tokens.first() != Some(Token::Open))
            {
                return start.refuse("expected a list of rows after the name");
            } else if is_close {
                list = None;
            }
        }
    }

    /// The next list that is a row or a whole board, unless all brackets close first.
    pub fn first_of_board(&mut self, lines: &mut Lines, start: &Place) -> Result<Option<FlatList>> {
        loop {
            let list = self.next(lines, 0, start)?;
            // An object may hold other lists too, such as one of tags.
            let is_cells = |word: &String| lines.symbols.are_cells(word);
            match list {
                Some(list)
                    if list.is_field
                        && !list
                            .words
                            .iter()
                            .any(|word| is_cells(word) && word.len() > 1) => {}
                Some(list) if self.since_board > (0, true) && self.since_board.1 => {
                    return list.place.refuse("the object holds a second list of rows");
                }
                list => return Ok(list),
            }
        }
    }

    /// A row is a list of cells, or one word. The list around the rows must hold just those.
    pub fn read_board(&mut self, lines: &mut Lines, first: FlatList, grid: &mut Grid) -> Result {
        const TOO_MANY: &str = "the list has more rows than a row has cells";
        let (start, around) = (first.place.clone(), self.depth);
        let holds_rows = first.words.len() > 1 && first.words[0].chars().nth(1).is_some();
        let mut next = Some(first);
        while let Some(list) = next {
            grid.place = list.place;
            for row in list.words.chunks(if holds_rows { 1 } else { usize::MAX }) {
                if grid.is_complete() {
                    return grid.refuse(TOO_MANY);
                }
                grid.add_row(row)?;
            }
            // Rows with no list around them end with the board, or with the input.
            next = match around {
                _ if holds_rows => None,
                0 if grid.is_complete() || lines.peek(0)?.is_none() => None,
                _ => self.next(lines, around.saturating_sub(1), &start)?,
            };
        }
        self.since_board = (self.depth, false);
        if grid.is_complete() {
            Ok(())
        } else {
            grid.cut_short()
        }
    }
}
