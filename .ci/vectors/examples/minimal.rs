//! A WebAssembly module that calls only `count_pairs`, for its size.

#![no_std]

#[unsafe(no_mangle)]
extern "C" fn count_pairs(n: usize, blocked: u64) -> u32 {
    queentab::count_pairs(n, blocked).unwrap_or(u32::MAX)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
