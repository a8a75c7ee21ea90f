//! Makes one call on many boards, between marks that a trace can find, and prints the most stack
//! that it took. A game runs too long for a trace, so on RISC-V it also prints the mean of the
//! chip's own count of instructions.

#![no_std]
#![no_main]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

use core::arch::asm;
use core::fmt::Write;
use core::hint::black_box;
#[cfg(target_arch = "avr")]
use queentab_firmware::avr::stack_pointer;
use queentab_firmware::cases;
use queentab_firmware::host::{Console, exit};
use queentab_firmware::ways::{self, WAY};

const IS_GENERATING: bool = matches!(WAY.as_bytes().first_chunk(), Some(b"generate"));
const PAINT: u32 = 0xC0DE_5EED;
const PAINTED_WORDS: usize = if cfg!(target_arch = "avr") { 100 } else { 3072 };

queentab_firmware::start!(main);

#[inline(never)]
fn main() -> ! {
    // Every size at 0 to 7% blocked. The slow ways get only the open 8×8 board, their worst.
    let wanted = match WAY {
        "nested search" | "careless" => 8..9,
        "one colour" | "two colours" | "both games" => 0..0,
        _ if IS_GENERATING => 0..0,
        _ => 0..72,
    };
    let floor = stack_pointer().wrapping_sub(PAINTED_WORDS);
    for word in 0..PAINTED_WORDS {
        // SAFETY: this is free stack: it is in RAM, below the frame, and no interrupt is on.
        unsafe { floor.add(word).write_volatile(PAINT) };
    }
    for case in cases().take(wanted.end).skip(wanted.start) {
        mark();
        black_box(ways::call(black_box(case.n), black_box(case.blocked)));
        mark();
    }
    // A game takes its seed in place of a mask. It plays each level on both sides of 8×8.
    let games = match WAY {
        _ if IS_GENERATING => 100,
        _ if wanted.is_empty() => 6,
        _ => 0,
    };
    let mut instructions = 0;
    for game in 0..games {
        let (n, seed) = if IS_GENERATING {
            (8, game)
        } else {
            (8 + game / 3, game % 3)
        };
        let before = instructions_so_far();
        assert!(ways::call(black_box(n as usize), black_box(seed.into())).is_some());
        instructions += instructions_so_far().wrapping_sub(before) / games;
    }
    let mut clean = 0;
    // SAFETY: these are the words that were painted.
    while clean < PAINTED_WORDS && unsafe { floor.add(clean).read_volatile() } == PAINT {
        clean += 1;
    }
    writeln!(Console, "mean {instructions}").ok();
    writeln!(Console, "stack {}", 4 * (PAINTED_WORDS - clean)).ok();
    exit(0)
}

#[inline(never)]
#[unsafe(no_mangle)]
fn mark() {
    // SAFETY: it is empty. It only keeps the call from being removed.
    unsafe { asm!("", options(nostack)) };
}

#[cfg(not(target_arch = "avr"))]
#[inline(always)]
fn stack_pointer() -> *mut u32 {
    let pointer;
    // SAFETY: this only copies a register.
    unsafe {
        #[cfg(target_arch = "riscv32")]
        asm!("mv {}, sp", out(reg) pointer);
        #[cfg(not(target_arch = "riscv32"))]
        asm!("mov {}, sp", out(reg) pointer);
    }
    pointer
}

/// It is exact if QEMU runs with `-icount shift=0`.
#[cfg(target_arch = "riscv32")]
fn instructions_so_far() -> u32 {
    let count;
    // SAFETY: this only reads a counter.
    unsafe { asm!("csrr {}, minstret", out(reg) count) };
    count
}

#[cfg(not(target_arch = "riscv32"))]
fn instructions_so_far() -> u32 {
    0
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(1)
}
