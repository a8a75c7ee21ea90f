//! Runs the search, checks what it found, and writes the tables into `OUT_DIR`.
//!
//! `src/tables` includes the result and says what each table holds.

#[path = "src/tables/build/mod.rs"]
mod build;
#[allow(dead_code, reason = "the library uses the rest")]
#[path = "src/level.rs"]
mod level;
#[allow(dead_code, unused_imports, reason = "the library uses the rest")]
#[path = "src/model/mod.rs"]
mod model;
#[path = "src/search/plain.rs"]
mod plain;
#[path = "src/reference.rs"]
mod reference;

use build::{check, circuit, common, target, vector};
use model::{CellSet, MAX_MASKED, Packed};
use plain::Search;
use proc_macro2::TokenStream;
use std::{env, error::Error, fs, iter, path::PathBuf};

const MAX_COUNTED: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo rebuilds and reruns this script when one of its modules changes.
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed={}", target::FORCE_SMALL);

    let found: Vec<Vec<Packed>> = (0..=MAX_COUNTED).map(placements).collect();
    let counts: Vec<usize> = found.iter().map(Vec::len).collect();
    let masks: Vec<Vec<u64>> = (0..=MAX_MASKED).map(|n| masks(n, &found[n])).collect();
    for (n, placements) in found.iter().enumerate() {
        check::placements(n, placements);
    }
    for (n, masks) in masks.iter().enumerate() {
        check::masks(n, masks);
    }

    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let write = |name: &str, tables: TokenStream| fs::write(out.join(name), tables.to_string());
    write("common.rs", common::tables(&counts, &masks))?;
    write("circuit.rs", circuit::tables(&masks))?;
    for (fact, holds) in target::facts() {
        println!("cargo::rustc-check-cfg=cfg({fact})");
        if !holds {
            continue;
        }
        println!("cargo::rustc-cfg={fact}");
        let mut tables = match fact {
            "x86_kernels" => vector::x86_tables(&masks),
            "neon_kernels" => vector::neon_tables(&masks[MAX_MASKED]),
            "simd128_kernels" => vector::simd128_tables(&masks[MAX_MASKED]),
            _ => continue,
        };
        tables.extend(vector::shared_tables(&masks));
        write("vector.rs", tables)?;
    }
    Ok(())
}

fn placements(n: usize) -> Vec<Packed> {
    let mut search = Search::new(&CellSet::all(n));
    iter::from_fn(|| search.next_placement()).collect()
}

fn masks(n: usize, placements: &[Packed]) -> Vec<u64> {
    placements.iter().map(|found| found.mask(n)).collect()
}
