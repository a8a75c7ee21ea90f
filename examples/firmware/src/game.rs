//! A small game of one colour or two. Its player breaks a rule, makes a mistake and takes it back,
//! and then follows the reasoning to the end.

use queentab::{Cell, Colour, Error, Level, PairPuzzle, Placement, Puzzle, Rule, Step, Steps};

/// What a display would show.
pub enum Event<'a, G> {
    Position(&'a G),
    /// One colour's queens in an answer, black first.
    Answer(Placement),
    Placed(usize, usize),
    Refused(usize, usize, &'a Error),
    TakenBack(usize, usize),
    Reason(&'a Step),
}

/// What the two kinds of puzzle have in common.
pub trait Game: Copy {
    fn generate(n: usize, level: Level, seed: u64) -> Result<Self, Error>;
    fn place(self, row: usize, column: usize, colour: Colour) -> Result<Self, Error>;
    fn remove(self, row: usize, column: usize) -> Result<Self, Error>;
    fn cell(&self, row: usize, column: usize) -> Cell;
    fn steps(&self) -> Steps;
    fn mistake(&self) -> Option<(usize, usize)>;
    fn is_solved(&self) -> bool;
    fn list_answers(&self, show: impl FnMut(Placement));
}

/// Plays the puzzle of `seed` to the end, or gives `None`.
pub fn play<G: Game>(
    n: usize,
    level: Level,
    seed: u64,
    mut show: impl FnMut(Event<G>),
) -> Option<()> {
    let mut puzzle = G::generate(n, level, seed).ok()?;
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
fn try_move<G: Game>(
    puzzle: &mut G,
    row: usize,
    column: usize,
    colour: Colour,
    show: &mut impl FnMut(Event<G>),
) {
    match &puzzle.place(row, column, colour) {
        Ok(next) => {
            *puzzle = *next;
            show(Event::Placed(row, column));
        }
        Err(why) => show(Event::Refused(row, column, why)),
    }
}

/// The methods that both types have under the same name and signature.
macro_rules! forward {
    () => {
        fn generate(n: usize, level: Level, seed: u64) -> Result<Self, Error> {
            Self::generate(n, level, seed)
        }

        fn remove(self, row: usize, column: usize) -> Result<Self, Error> {
            self.remove(row, column)
        }

        fn cell(&self, row: usize, column: usize) -> Cell {
            self.cell(row, column)
        }

        fn steps(&self) -> Steps {
            self.steps()
        }

        fn mistake(&self) -> Option<(usize, usize)> {
            self.mistake()
        }

        fn is_solved(&self) -> bool {
            self.is_solved()
        }
    };
}

impl Game for Puzzle {
    forward!();

    fn place(self, row: usize, column: usize, _: Colour) -> Result<Self, Error> {
        self.place(row, column)
    }

    fn list_answers(&self, show: impl FnMut(Placement)) {
        self.board().solutions().for_each(show);
    }
}

impl Game for PairPuzzle {
    forward!();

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
