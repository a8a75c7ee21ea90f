//! Prints generated boards as they come, and counts them.

use crate::output::progress::Progress;
use crate::output::{Output, notation};
use crate::shared::drawing::Drawing;
use crate::shared::failure::{Failure, Result, counted};
use std::time::{Duration, Instant};

/// Boards that come quickly are written together, this often.
const FLUSH_EVERY: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Judge,
    Grid,
    Masks,
}

pub struct Printer<'a, 'bar> {
    output: &'a mut Output<'bar>,
    format: Format,
    wanted: u64,
    printed: u64,
    flushed: Instant,
}

impl<'a, 'bar> Printer<'a, 'bar> {
    pub fn new(output: &'a mut Output<'bar>, format: Format, wanted: u64) -> Printer<'a, 'bar> {
        Printer {
            output,
            format,
            wanted,
            printed: 0,
            flushed: Instant::now(),
        }
    }

    pub fn printed(&self) -> u64 {
        self.printed
    }

    /// How many boards are still wanted.
    pub fn missing(&self) -> u64 {
        self.wanted - self.printed
    }

    /// The point of the bar that the boards so far have reached.
    pub fn progress(&self) -> Progress<'bar> {
        let done = self.printed as f64 / self.wanted as f64;
        self.output.bar.whole().between(done, done)
    }

    /// Ends the command with [`Failure::Enough`] after the last board that is wanted.
    pub fn print(&mut self, drawing: Drawing) -> Result {
        let board = drawing.board();
        let mask = board.mask();
        self.output.lines(|text| match (self.format, mask) {
            (Format::Masks, Some(mask)) => notation::mask(text, board.size(), mask),
            // A lone cell reads back only below its size.
            (Format::Grid, _) if board.size() > 1 => {
                notation::grid(text, &drawing, self.printed == 0)
            }
            _ => notation::judge(text, &board),
        })?;
        self.printed += 1;
        if self.missing() == 0 {
            return Err(Failure::Enough);
        }
        // Past the tables, which hold the boards that have a mask, the next may take seconds.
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
