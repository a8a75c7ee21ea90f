//! Puzzles of a level.
//!
//! At first only the cells of a random answer are free. The others are freed in a random order,
//! each if the level's rules still finish. The puzzle is kept if easier rules do not.

use super::position::{Outlook, Position, Spot};
use super::side::Side;
use crate::model::{CellSet, Dice, Error, Level};
use crate::query::Board;

/// A puzzle of `N` colours.
#[inline]
pub fn generate<const N: usize>(size: usize, level: Level, seed: u64) -> Result<[Side; N], Error> {
    let open = Board::open(size)?;
    if !exists(N, size, level) {
        return Err(Error::NoPuzzle { size, level });
    }
    let mut sides = [Side::new(open); N];
    search(&mut sides, open, level, Dice::new(seed));
    Ok(sides)
}

fn search(sides: &mut [Side], open: Board, level: Level, mut dice: Dice) {
    loop {
        sides.fill(Side::new(open));
        if let Some(answer) = draw_answer(sides, &mut dice) {
            free_cells(sides, answer, level, &mut dice);
            if Position::of(sides).level() == Some(level) {
                return;
            }
        }
    }
}

/// Small boards have too few solutions to need the harder rules. `tests/play.rs` proves each gap.
fn exists(colours: usize, size: usize, level: Level) -> bool {
    match level {
        Level::Easy if size == 1 => colours == 1,
        Level::Easy | Level::Medium => size >= 4,
        Level::Hard => size >= 5,
    }
}

/// The cells of a random answer on the open board, unless this try meets a dead end. With two
/// colours, its first queen is given.
fn draw_answer(sides: &mut [Side], dice: &mut Dice) -> Option<CellSet> {
    let mut position = Position::of(sides);
    let mut cells = CellSet::none(sides.first()?.bare.size());
    loop {
        let spot = match position.outlook() {
            Outlook::Solved => return Some(cells),
            Outlook::DeadEnd(_) => return None,
            Outlook::Last(spot, _) => spot,
            Outlook::Open => draw(dice, |spot| position.is_candidate(spot)),
        };
        if let [black, _] = sides
            && black.given == 0
            && spot.side() == 0
        {
            black.queens = black.queens.with(spot.row(), spot.column());
            black.given = 1 << spot.row();
        }
        position.place(spot);
        cells = cells.with(spot.row(), spot.column());
    }
}

fn free_cells(sides: &mut [Side], answer: CellSet, level: Level, dice: &mut Dice) {
    let (mut untried, size) = (answer.complement(), answer.size());
    sides.iter_mut().for_each(|side| side.bare.free = answer);
    for _ in size * sides.len()..size * size {
        let spot = draw(dice, |spot| untried.contains(spot.row(), spot.column()));
        let (row, column) = (spot.row(), spot.column());
        let toggle = |cells: &mut CellSet| *cells = cells.toggled(row, column);
        toggle(&mut untried);
        sides
            .iter_mut()
            .for_each(|side| toggle(&mut side.bare.free));

        // The rules finished without this cell, so they do again as soon as they are rid of it.
        let (mut position, mut cursor) = (Position::of(sides), spot);
        while (0..2).any(|side| position.is_candidate(Spot::new(side, row, column))) {
            if position.advance(level, &mut cursor, false).is_none() {
                sides
                    .iter_mut()
                    .for_each(|side| toggle(&mut side.bare.free));
                break;
            }
        }
    }
}

/// A random one of the spots that pass. There must be some.
fn draw(dice: &mut Dice, passes: impl Fn(Spot) -> bool) -> Spot {
    loop {
        let spot = Spot(dice.roll() % Spot::COUNT as u16);
        if passes(spot) {
            return spot;
        }
    }
}
