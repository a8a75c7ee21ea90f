//! Puzzles of a level.
//!
//! At first only the cells of a random answer are free. The others are freed in a random order,
//! each if the level's rules still finish. The puzzle is kept if easier rules do not.

use super::game::Game;
use super::position::{Outlook, Position};
use super::spot::Spot;
use crate::level::Level;
use crate::model::{CellSet, Colour, Dice, Error};
use crate::query::Board;
use core::str::FromStr;

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Level, Error> {
        let expected = "easy, medium, hard";
        let level = Level::ALL.iter().find(|level| level.name() == text);
        level.copied().ok_or(Error::UnknownName { expected })
    }
}

pub fn generate(colours: u8, size: usize, level: Level, seed: u64) -> Result<Game, Error> {
    Board::open(size)?;
    if !exists(colours, size, level) {
        return Err(Error::NoPuzzle { size, level });
    }
    let mut dice = Dice::new(seed);
    loop {
        let mut game = Game::new(CellSet::all(size), colours);
        if block_all_but_an_answer(&mut game, &mut dice) && is_dealt_to(level, &game, seed) {
            free_cells(&mut game, level, &mut dice);
            if Position::of(&game).level() == Some(level) {
                return Ok(game);
            }
        }
    }
}

/// Small boards have no answer, or too few to need trials. A test tries every board up to 4×4.
fn exists(colours: u8, size: usize, level: Level) -> bool {
    match level {
        Level::Easy if size == 1 => colours == 1,
        Level::Easy | Level::Medium => size >= 4,
        Level::Hard => size >= 5,
    }
}

/// The answers of a size are dealt into one lot for each level, so that the levels share none.
/// The seed's lowest two bits say which level gets which lot. Only the answer's cells are free.
fn is_dealt_to(level: Level, answer: &Game, seed: u64) -> bool {
    /// Found by trial. It makes the lots even up to 8×8, where there are few answers to deal.
    const FACTOR: u32 = 0x9EE3_BC4F;
    let stir = |hash: u32, &row: &u16| (hash ^ u32::from(row)).wrapping_mul(FACTOR);
    let hash = (answer.bare.rows().iter().fold(0, stir) >> 24) as u8;
    let turn = level as u8 + seed as u8 % 4;
    match (answer.bare.size(), answer.colours) {
        (1, _) | (4, 2) => true, // There is only one answer, up to swapping the colours.
        (4, _) => hash % 2 == turn % 2,
        _ => hash % 3 == turn % 3,
    }
}

/// Places queens at random, and says whether that led to an answer. With two colours, the first
/// black one is given.
fn block_all_but_an_answer(game: &mut Game, dice: &mut Dice) -> bool {
    let (mut position, mut needs_given) = (Position::of(game), game.colours == 2);
    game.bare = CellSet::none(game.bare.size());
    while !position.is_solved() {
        let spot = match position.outlook() {
            Outlook::DeadEnd(_) => return false,
            Outlook::Last(spot, _) => spot,
            Outlook::Open => loop {
                let spot = Spot::numbered(dice.roll().into());
                if position.is_candidate(spot) {
                    break spot;
                }
            },
        };
        if needs_given && spot.colour() == Colour::Black {
            game.give(spot.row(), spot.column(), Colour::Black);
            needs_given = false;
        }
        position.place(spot);
        game.bare.insert(spot.row(), spot.column());
    }
    true
}

fn free_cells(game: &mut Game, level: Level, dice: &mut Dice) {
    for cell in dice.shuffled_bytes() {
        let spot = Spot::numbered(cell.into());
        let (row, column) = (spot.row(), spot.column());
        if row.max(column) >= game.bare.size() || game.bare.contains(row, column) {
            continue;
        }
        game.bare.insert(row, column);
        // The rules finished while this cell was blocked, so it is enough that they rule it out.
        let (mut position, mut cursor) = (Position::of(game), spot);
        while position.is_candidate(spot) || position.is_candidate(spot.opposite()) {
            if position.advance(level, &mut cursor, false).is_none() {
                game.bare.remove(row, column);
                break;
            }
        }
    }
}
