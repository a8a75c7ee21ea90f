//! Runs the search, checks what it found, and writes the tables into `OUT_DIR`.
//!
//! `src/prebuilt` includes the result and says what each table holds.

#[allow(dead_code, reason = "the library uses the rest")]
#[path = "src/cells.rs"]
mod cells;
#[path = "src/build/check.rs"]
mod check;
#[path = "src/build/circuit.rs"]
mod circuit;
#[path = "src/build/common.rs"]
mod common;
#[allow(dead_code, reason = "the library uses the rest")]
#[path = "src/packed.rs"]
mod packed;
#[path = "src/search.rs"]
mod search;
#[path = "src/build/statics.rs"]
mod statics;
#[path = "src/build/vector.rs"]
mod vector;

use cells::Cells;
use packed::Packed;
use search::Search;
use std::{env, error::Error, fs, iter, path::PathBuf};

const MAX_COUNTED: usize = 10;
const MAX_MASKED: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo rebuilds and reruns this script when one of its modules changes.
    println!("cargo::rerun-if-changed=build.rs");

    let found: Vec<Vec<Packed>> = (0..=MAX_COUNTED).map(placements).collect();
    let counts: Vec<usize> = found.iter().map(Vec::len).collect();
    let masks: Vec<Vec<u64>> = (0..=MAX_MASKED).map(|n| masks(n, &found[n])).collect();
    for (n, placements) in found.iter().enumerate() {
        check::placements(n, placements);
    }
    for (n, masks) in masks.iter().enumerate() {
        check::masks(n, masks, counts[n]);
    }

    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(
        out.join("common.rs"),
        common::tables(&counts, &masks).to_string(),
    )?;
    fs::write(out.join("circuit.rs"), circuit::tables(&masks).to_string())?;
    println!(
        "cargo::rustc-check-cfg=cfg(vector_kernels, x86_kernels, neon_kernels, simd128_kernels)"
    );
    if let Some(kernels) = vector_kernels() {
        println!("cargo::rustc-cfg=vector_kernels");
        println!("cargo::rustc-cfg={kernels}_kernels");
        let mut tables = vector::shared_tables(&masks);
        let largest = &masks[MAX_MASKED];
        tables.extend(match kernels {
            "x86" => vector::x86_tables(&masks),
            "neon" => vector::neon_tables(largest),
            _ => vector::simd128_tables(largest),
        });
        fs::write(out.join("vector.rs"), tables.to_string())?;
    }
    Ok(())
}

fn placements(n: usize) -> Vec<Packed> {
    let mut search = Search::new(&Cells::all(n));
    iter::from_fn(|| search.next_placement()).collect()
}

fn masks(n: usize, placements: &[Packed]) -> Vec<u64> {
    let mask = |placement: &Packed| (0..n).map(|r| 1 << (8 * r + placement.column(r))).sum();
    placements.iter().map(mask).collect()
}

/// The family of vector kernels that the target can have.
fn vector_kernels() -> Option<&'static str> {
    let target = |key: &str| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    let has = |wanted: &str| {
        target("FEATURE")
            .split(',')
            .any(|feature| feature == wanted)
    };
    // Without an operating system, or in an enclave, CPUID and the vector registers are off limits.
    let may_detect = !["none", "uefi"].contains(&target("OS").as_str()) && target("ENV") != "sgx";
    match target("ARCH").as_str() {
        _ if target("ABI") == "softfloat" || target("ENDIAN") != "little" => None,
        "x86_64" if has("sse2") && may_detect && target("POINTER_WIDTH") == "64" => Some("x86"),
        "aarch64" if has("neon") => Some("neon"),
        "wasm32" if has("simd128") => Some("simd128"),
        _ => None,
    }
}
