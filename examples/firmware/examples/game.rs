//! Plays the game of `src/game.rs` on the console, without formatting code.
//!
//! With `NO_PANIC` set at build time, it links only if no path leads to a panic.

#![no_std]
#![no_main]

use core::hint::black_box;
use queentab::{Cell, Error, Puzzle};
use queentab_firmware::game::{self, Event, SIZE};
use queentab_firmware::host::{exit, print};

/// A real game would take it from a timer or from noise.
const SEED: u64 = 2553;

queentab_firmware::start!(main);

fn main() -> ! {
    exit(game::play(black_box(SEED), show).is_none().into())
}

fn show(event: Event) {
    match event {
        Event::Made(puzzle) | Event::Solved(puzzle) => draw(puzzle),
        Event::Placed { row, column } => tell(row, column, b"placed\n"),
        Event::Refused { row, column, why } => match why {
            Error::Blocked { .. } => tell(row, column, b"refused: blocked\n"),
            Error::Attacked { .. } => tell(row, column, b"refused: attacked\n"),
            _ => tell(row, column, b"refused\n"),
        },
    }
}

/// Rows and columns are shown from 1.
fn tell(row: usize, column: usize, outcome: &[u8]) {
    print(&[b'1' + row as u8, b',', b'1' + column as u8, b' ']);
    print(outcome);
}

fn draw(puzzle: &Puzzle) {
    for row in 0..SIZE {
        for column in 0..SIZE {
            print(match puzzle.cell(row, column) {
                Cell::Queen => b"Q",
                Cell::Blocked => b"*",
                _ => b".",
            });
        }
        print(b"\n");
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    queentab_firmware::start::forbid_panics();
    exit(1)
}
