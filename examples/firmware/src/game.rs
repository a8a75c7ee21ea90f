//! A small game of one colour or two. Its player breaks a rule, makes a mistake and takes it back,
//! and then follows the reasoning to the end.

use queentab::{Colour, Error, Level, PairPuzzle, Placement, Puzzle, PuzzleOf, Rule, Step};

/// What a display would show.
pub enum Event<'a, const COLOURS: usize> {
    Position(&'a PuzzleOf<COLOURS>),
    /// One colour's queens in an answer, black first.
    Answer(Placement),
    Placed(usize, usize),
    Refused(usize, usize, &'a Error),
    TakenBack(usize, usize),
    Reason(&'a Step),
}

/// What differs between the two kinds of puzzle.
pub trait Game: Sized {
    fn place(self, row: usize, column: usize, colour: Colour) -> Result<Self, Error>;
    fn list_answers(&self, show: impl FnMut(Placement));
}

/// Plays the puzzle of `seed` to the end, or gives `None`.
pub fn play<const COLOURS: usize>(
    n: usize,
    level: Level,
    seed: u64,
    mut show: impl FnMut(Event<COLOURS>),
) -> Option<()>
where
    PuzzleOf<COLOURS>: Game,
{
    let mut puzzle = PuzzleOf::<COLOURS>::generate(n, level, seed).ok()?;
    show(Event::Position(&puzzle));
    puzzle.list_answers(|queens| show(Event::Answer(queens)));

    // The player tries black on every cell of the top row, and keeps what is no mistake.
    for column in 0..n {
        try_move(&mut puzzle, 0, column, Colour::Black, &mut show);
        if let Some((row, column)) = puzzle.mistake() {
            puzzle = puzzle.remove(row, column).ok()?;
            show(Event::TakenBack(row, column));
        }
    }
    for step in puzzle.steps() {
        show(Event::Reason(&step));
        if step.rule == Rule::Last {
            try_move(&mut puzzle, step.row, step.column, step.colour, &mut show);
        }
    }
    puzzle.is_solved().then(|| show(Event::Position(&puzzle)))
}

#[inline(never)]
fn try_move<const COLOURS: usize>(
    puzzle: &mut PuzzleOf<COLOURS>,
    row: usize,
    column: usize,
    colour: Colour,
    show: &mut impl FnMut(Event<COLOURS>),
) where
    PuzzleOf<COLOURS>: Game,
{
    match &puzzle.place(row, column, colour) {
        Ok(next) => {
            *puzzle = *next;
            show(Event::Placed(row, column));
        }
        Err(why) => show(Event::Refused(row, column, why)),
    }
}

impl Game for Puzzle {
    fn place(self, row: usize, column: usize, _: Colour) -> Result<Self, Error> {
        self.place(row, column)
    }

    fn list_answers(&self, show: impl FnMut(Placement)) {
        self.board().solutions().for_each(show);
    }
}

impl Game for PairPuzzle {
    fn place(self, row: usize, column: usize, colour: Colour) -> Result<Self, Error> {
        self.place(row, column, colour)
    }

    /// Out of line, so that the iterator is on the stack only while it is used.
    #[inline(never)]
    fn list_answers(&self, mut show: impl FnMut(Placement)) {
        for (black, white) in &mut self.boards().pairs() {
            show(black);
            show(white);
        }
    }
}
