//! What an AVR does in its own way: its console is a serial port, and its flash is not memory.

use core::arch::asm;
use core::mem::MaybeUninit;

// The registers of an ATmega328P.
const STACK_POINTER: *const [u8; 2] = 0x5d as _;
const SERIAL_STATUS: *const u8 = 0xc0 as _;
const SERIAL_CONTROL: *mut u8 = 0xc1 as _;
const SERIAL_DATA: *mut u8 = 0xc6 as _;
const IS_READY: u8 = 1 << 5;
const TRANSMIT: u8 = 1 << 3;

pub fn put(byte: u8) {
    // SAFETY: these are the registers of the serial port, which nothing else uses.
    unsafe {
        SERIAL_CONTROL.write_volatile(TRANSMIT);
        while SERIAL_STATUS.read_volatile() & IS_READY == 0 {}
        SERIAL_DATA.write_volatile(byte);
    }
}

/// The chip cannot end its emulator, so it prints the status for the scripts, and sleeps.
pub fn exit(status: u8) -> ! {
    b"exit "
        .iter()
        .copied()
        .chain([b'0' + status, b'\n'])
        .for_each(put);
    loop {
        // SAFETY: with interrupts off, this only halts.
        unsafe { asm!("cli", "sleep") };
    }
}

#[inline(always)]
pub fn stack_pointer() -> *mut u32 {
    // SAFETY: reading this register has no effect.
    usize::from(u16::from_le_bytes(unsafe { STACK_POINTER.read_volatile() })) as _
}

/// # Safety
///
/// `from` is the address of a `T` in the first 64 KiB of flash.
pub unsafe fn read_flash<T>(from: *const T) -> T {
    #[link(name = "c")]
    unsafe extern "C" {
        /// From avr-libc.
        fn memcpy_P(to: *mut u8, from: *const u8, len: usize) -> *mut u8;
    }
    let mut value = MaybeUninit::<T>::uninit();
    // SAFETY: the caller vouches for the source, and the copy fills all of `value`.
    unsafe {
        memcpy_P(value.as_mut_ptr().cast(), from.cast(), size_of::<T>());
        value.assume_init()
    }
}
