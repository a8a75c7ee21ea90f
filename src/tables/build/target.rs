//! Part of `build.rs`: all that the library knows about its target, as `cfg` names.
//!
//! None of these may change a result, or how work is cut into jobs.

use std::env;

/// Systems that give a program of 32 bits as much room as one of 64.
const ROOMY_SYSTEMS: &str = "android freebsd hurd linux macos netbsd openbsd solaris windows";

/// Set in the environment of a build, this gives any target a microcontroller's choices, so that
/// the tests can reach them.
pub const FORCE_SMALL: &str = "QUEENTAB_SMALL_TARGET";

/// Each name, and whether it holds.
pub fn facts() -> [(&'static str, bool); 6] {
    let setting = |key: &str| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    let lists = |key: &str, wanted: &str| setting(key).split(',').any(|entry| entry == wanted);
    let (arch, os) = (setting("ARCH"), setting("OS"));
    let (is_wide, is_wasm) = (setting("POINTER_WIDTH") == "64", lists("FAMILY", "wasm"));
    let is_forced_small = env::var_os(FORCE_SMALL).is_some();
    let is_roomy = !is_forced_small
        && (is_wide && os != "none" || is_wasm || ROOMY_SYSTEMS.split(' ').any(|name| name == os));

    let has = |feature: &str| {
        let is_usable = setting("ABI") != "softfloat" && setting("ENDIAN") == "little";
        is_usable && !is_forced_small && lists("FEATURE", feature)
    };
    // Without an operating system, or in an enclave, CPUID and the vector registers are off limits.
    let may_detect = is_roomy && os != "uefi" && setting("ENV") != "sgx";
    let x86 = arch == "x86_64" && is_wide && has("sse2") && may_detect;
    let neon = arch == "aarch64" && has("neon");
    let simd128 = arch == "wasm32" && has("simd128");
    [
        // A call may take tens of kilobytes of stack, and speed is worth kilobytes of code.
        ("roomy", is_roomy),
        // Batches and searches run on vectors: a kernel's, or those that the compiler makes.
        (
            "vector_loops",
            is_roomy && (is_wide || is_wasm || neon || has("sse2")),
        ),
        // There are kernels in an instruction set's own intrinsics, and these are the ones.
        ("vector_kernels", x86 || neon || simd128),
        ("x86_kernels", x86),
        ("neon_kernels", neon),
        ("simd128_kernels", simd128),
    ]
}
