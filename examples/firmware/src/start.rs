//! From reset to `main`, on each kind of chip.

#[cfg(target_arch = "arm")]
pub use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
pub use riscv_rt::entry;

/// Makes a `fn() -> !` the program.
#[macro_export]
macro_rules! start {
    ($main:ident) => {
        #[cfg_attr(
            any(target_arch = "arm", target_arch = "riscv32"),
            $crate::start::entry
        )]
        #[cfg_attr(
            any(target_arch = "aarch64", target_arch = "avr"),
            unsafe(export_name = "main")
        )]
        fn start() -> ! {
            $main()
        }
    };
}

/// For a panic handler. With `NO_PANIC` set at build time, a path to it fails the link.
#[inline(always)]
pub fn forbid_panics() {
    unsafe extern "C" {
        /// Defined nowhere.
        safe fn a_panic_path_is_linked();
    }
    if option_env!("NO_PANIC").is_some() {
        a_panic_path_is_linked();
    }
}

// No runtime crate starts a big-endian core. Bit 25 of SCTLR_EL1 makes its data big-endian.
#[cfg(target_arch = "aarch64")]
core::arch::global_asm!(
    ".global _start",
    "_start:",
    "mrs x0, sctlr_el1",
    "orr x0, x0, #1 << 25",
    "msr sctlr_el1, x0",
    "isb",
    "ldr x0, =_stack_start",
    "mov sp, x0",
    "b main",
);
