//! An answer of any size as text, in the forms of `list`. It goes out in pieces.

use super::notation;
use super::stream::{NumberLine, Output};
use crate::failure::Result;
use crate::listed_board::ListedBoard;
use queentab::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Columns,
    Json,
    Grid,
}

pub struct Printer {
    pub format: Format,
    /// The number of the first column.
    pub base: u32,
    pub is_first: bool,
}

impl Printer {
    /// A line in place of an answer.
    pub fn word(&mut self, output: &mut Output, word: &str) -> Result {
        match self.format {
            Format::Json => output.text(format_args!("{{\"answer\":\"{word}\"}}\n")),
            _ => output.text(format_args!("{}{word}\n", self.gap())),
        }
    }

    /// `columns` has one colour's, or black's and then white's.
    pub fn answer(&mut self, output: &mut Output, board: &ListedBoard, columns: &[u32]) -> Result {
        let (first, second) = columns.split_at(board.size as usize);
        let form = match self.format {
            Format::Grid => {
                return output
                    .text(self.gap())
                    .and_then(|()| grid(output, board, columns));
            }
            Format::Columns => notation::COLUMNS,
            Format::Json => notation::JSON,
        };
        let before = form.before[usize::from(!second.is_empty())];
        for (lead, columns) in [(before, first), (form.between_colours, second)] {
            let (mut lead, gap) = (lead.as_bytes(), [form.between_columns]);
            for column in columns {
                let number = NumberLine::from(u64::from(column + self.base));
                output.lines(|text| {
                    text.extend_from_slice(std::mem::replace(&mut lead, &gap));
                    text.extend_from_slice(number.digits());
                })?;
            }
        }
        output.text(form.after)
    }

    /// An empty line parts a grid from the one before.
    fn gap(&mut self) -> &'static str {
        let is_first: bool = std::mem::take(&mut self.is_first);
        let is_parted: bool = self.format == Format::Grid && !is_first;
        if is_parted { "\n" } else { "" }
    }
}

fn grid(output: &mut Output, board: &ListedBoard, columns: &[u32]) -> Result {
    let (first, second) = columns.split_at(board.size as usize);
    let mut blocked = board.blocked.iter().peekable();
    for (row, &column) in first.iter().enumerate() {
        let mut cells = vec![Cell::Free; first.len()];
        while let Some(&(_, column)) = blocked.next_if(|cell| cell.0 as usize == row) {
            cells[column as usize] = Cell::Blocked;
        }
        cells[column as usize] = Cell::Queen;
        if let Some(&white) = second.get(row) {
            (cells[column as usize], cells[white as usize]) = (Cell::Black, Cell::White);
        }
        let symbols = cells.into_iter().map(|cell| cell.symbol() as u8);
        output.lines(|text| text.extend(symbols.chain([b'\n'])))?;
    }
    Ok(())
}
