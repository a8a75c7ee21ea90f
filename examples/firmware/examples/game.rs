//! Plays both games of `src/game.rs` on the console, without formatting code.
//!
//! With `NO_PANIC` set at build time, it links only if no path leads to a panic.

#![no_std]
#![no_main]

use core::hint::black_box;
use queentab::{Error, Level, Line, Rule, Step};
use queentab_firmware::game::{self, Event};
use queentab_firmware::host::{exit, print};

const SIZE: usize = 8;
/// A real game would take it from a timer or from noise.
const SEED: u64 = 2553;

queentab_firmware::start!(main);

fn main() -> ! {
    let played = game::play::<1>(SIZE, Level::Medium, black_box(SEED), show)
        .and_then(|()| game::play::<2>(SIZE, Level::Hard, black_box(SEED), show));
    exit(played.is_none().into())
}

fn show<const COLOURS: usize>(event: Event<COLOURS>) {
    match event {
        Event::Position(puzzle) => {
            for row in 0..SIZE {
                (0..SIZE).for_each(|column| print(&[puzzle.cell(row, column).symbol() as u8]));
                print(b"\n");
            }
        }
        Event::Answer(queens) => {
            print(b"answer ");
            queens.columns().for_each(|column| print(&[digit(column)]));
        }
        Event::Placed(row, column) => tell(row, column, "placed"),
        Event::TakenBack(row, column) => tell(row, column, "taken back: a mistake"),
        Event::Refused(row, column, why) => match why {
            Error::Blocked { .. } => tell(row, column, "refused: blocked"),
            Error::Attacked { .. } => tell(row, column, "refused: attacked"),
            _ => tell(row, column, "refused: occupied"),
        },
        Event::Reason(step) => explain(step),
    }
    print(b"\n");
}

fn explain(step: &Step) {
    let verb = match step.rule {
        Rule::Last => "is the last cell of ",
        Rule::Empties => "would empty ",
        _ => "would force queens that empty ",
    };
    tell(step.row, step.column, verb);
    print(step.line.colour().name().as_bytes());
    let (kind, index) = match step.line {
        Line::Row(row, _) => (" row ", row),
        Line::Column(column, _) => (" column ", column),
    };
    print(kind.as_bytes());
    print(&[digit(index)]);
}

fn tell(row: usize, column: usize, text: &str) {
    print(&[digit(row), b',', digit(column), b' ']);
    print(text.as_bytes());
}

/// Rows and columns are shown from 1.
fn digit(index: usize) -> u8 {
    b'1' + index as u8
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    queentab_firmware::start::forbid_panics();
    exit(1)
}
