//! What the example programs share.

#![no_std]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

#[cfg(target_arch = "avr")]
pub mod avr;
pub mod emitted;
pub mod game;
pub mod host;
pub mod start;
pub mod ways;

/// A board, and what the oracle says about it.
#[derive(Clone, Copy)]
pub struct Case {
    pub n: usize,
    pub blocked: u64,
    pub solutions: u32,
    pub pairs: u32,
}

include!(concat!(env!("OUT_DIR"), "/cases.rs"));

/// The cases, also on an AVR, which has no room for them in RAM.
pub fn cases() -> impl Iterator<Item = Case> + Clone {
    #[cfg(target_arch = "avr")]
    {
        #[unsafe(link_section = ".progmem.data")]
        static IN_FLASH: [Case; CASES.len()] = *CASES.first_chunk().unwrap();
        let first = (&raw const IN_FLASH).cast::<Case>();
        // SAFETY: the linker puts that section at the start of flash.
        (0..const { CASES.len() }).map(move |at| unsafe { avr::read_flash(first.add(at)) })
    }
    #[cfg(not(target_arch = "avr"))]
    CASES.iter().copied()
}
