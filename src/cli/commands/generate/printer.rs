//! Prints generated boards as they come: each once, and first those whose answers no earlier
//! board had.

use super::seen::Seen;
use crate::drawing::Drawing;
use crate::failure::{Failure, Result, counted};
use crate::output::progress::Progress;
use crate::output::{Output, notation};
use queentab::Board;
use std::hash::Hash;
use std::time::{Duration, Instant};

/// Boards that come quickly are written together, this often.
const FLUSH_EVERY: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Judge,
    Grid,
    Masks,
}

pub struct Printer<'a, 'bar, T> {
    output: &'a mut Output<'bar>,
    format: Format,
    pub wanted: u64,
    pub printed: u64,
    flushed: Instant,
    boards: Seen,
    /// Each set of answers so far, as the board on which only their cells are free.
    answers: Seen,
    /// New boards with old answers. `None` once new answers are no longer waited for.
    pub held_back: Option<Vec<T>>,
}

impl<'a, 'bar, T: Copy + Hash + Into<Drawing>> Printer<'a, 'bar, T> {
    pub fn new(output: &'a mut Output<'bar>, format: Format, wanted: u64) -> Self {
        Printer {
            output,
            format,
            wanted,
            printed: 0,
            flushed: Instant::now(),
            boards: Seen::default(),
            answers: Seen::default(),
            held_back: Some(Vec::new()),
        }
    }

    /// The progress bar, held at the share of the boards that are printed.
    pub fn progress(&self) -> Progress<'bar> {
        let done = self.printed as f64 / self.wanted as f64;
        self.output.bar.whole().between(done, done)
    }

    /// Prints the board unless it is old or must be held back, and says whether it did.
    pub fn offer(&mut self, board: T, used_cells: impl FnOnce() -> Result<Board>) -> Result<bool> {
        if !self.boards.insert(board)? {
            return Ok(false);
        } else if let Some(held_back) = &mut self.held_back
            && !self.answers.insert(used_cells()?)?
        {
            held_back.try_reserve(1)?;
            held_back.push(board);
            return Ok(false);
        }
        self.print(board.into()).map(|()| true)
    }

    /// Prints the boards that were held back, and holds back no more.
    pub fn release(&mut self) -> Result {
        let mut boards = self.held_back.take().into_iter().flatten();
        boards.try_for_each(|board| self.print(board.into()))
    }

    /// Ends the command with [`Failure::Enough`] after the last board that is wanted.
    fn print(&mut self, drawing: Drawing) -> Result {
        let board = drawing.board();
        let (size, mask, is_first) = (board.size(), board.mask(), self.printed == 0);
        self.output.lines(|text| match (self.format, mask) {
            (Format::Masks, Some(mask)) => text.extend(format!("{size} {mask:#018x}\n").bytes()),
            // A single cell can be read back only with its size above it.
            (Format::Grid, _) if size > 1 => notation::grid(text, &drawing, is_first),
            _ => notation::judge(text, &board),
        })?;
        self.printed += 1;
        if self.printed == self.wanted {
            return Err(Failure::Enough);
        }
        // Past 8×8, where a board has no mask, the next may take seconds.
        if mask.is_none() || self.flushed.elapsed() >= FLUSH_EVERY {
            self.output.flush()?;
            self.flushed = Instant::now();
        }
        self.progress().show(0.0);
        Ok(())
    }

    /// The failure to find more boards of some `kind`. It ends with the `remark`.
    pub fn give_up(&self, kind: &str, remark: &str) -> Failure {
        Failure::Unable(format!(
            "gave up after finding {} of {} {kind}; there may be no{} such board{remark}",
            self.printed,
            counted(self.wanted, "board"),
            if self.printed == 0 { "" } else { " other" },
        ))
    }
}
