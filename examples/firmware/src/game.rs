//! A small game: an 8×8 puzzle with one solution, and a player who errs once and then takes hints.

use queentab::{Error, Generator, Goal, Puzzle};

pub const SIZE: usize = 8;

/// What a display would show.
pub enum Event<'a> {
    Made(&'a Puzzle),
    Placed {
        row: usize,
        column: usize,
    },
    Refused {
        row: usize,
        column: usize,
        why: Error,
    },
    Solved(&'a Puzzle),
}

/// Plays the puzzle of `seed` to the end, or gives `None`.
pub fn play(seed: u64, mut show: impl FnMut(Event)) -> Option<()> {
    let mut boards = Generator::new(SIZE, Goal::Solutions(1), seed).ok()?;
    let mut puzzle = Puzzle::new(boards.next()?);
    show(Event::Made(&puzzle));

    // The second queen goes into the column of the first.
    let (row, column) = puzzle.hint()?;
    for row in [row, row + 1] {
        try_move(&mut puzzle, row, column, &mut show);
    }
    while let Some((row, column)) = puzzle.hint() {
        try_move(&mut puzzle, row, column, &mut show);
    }
    puzzle.is_solved().then(|| show(Event::Solved(&puzzle)))
}

fn try_move(puzzle: &mut Puzzle, row: usize, column: usize, show: &mut impl FnMut(Event)) {
    match puzzle.place(row, column) {
        Ok(next) => {
            *puzzle = next;
            show(Event::Placed { row, column });
        }
        Err(why) => show(Event::Refused { row, column, why }),
    }
}
