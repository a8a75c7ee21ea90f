//! Gives the linker the chip's memory map, and writes test cases with the host oracle's answers.

#[path = "../../tests/common/oracle.rs"]
mod oracle;

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let arch = env::var("CARGO_CFG_TARGET_ARCH")?;
    println!("cargo::rerun-if-changed=memory");
    if arch != "avr" {
        fs::copy(format!("memory/{arch}.x"), out.join("memory.x"))?;
        println!("cargo::rustc-link-search={}", out.display());
        // The runtime crates' `link.x` includes `memory.x`.
        println!(
            "cargo::rustc-link-arg=-T{}",
            if arch == "aarch64" {
                "memory.x"
            } else {
                "link.x"
            }
        );
    }
    Ok(fs::write(out.join("cases.rs"), cases()?)?)
}

fn cases() -> Result<String, std::fmt::Error> {
    let open = |n| oracle::solutions(&oracle::grid(n, |_, _| true)).len();
    let mut text = format!(
        "pub static COUNTS: [u64; 11] = {:?};\n",
        (0..=10).map(open).collect::<Vec<_>>()
    );
    text += "pub static CASES: &[Case] = &[\n";
    let mut rng = fastrand::Rng::with_seed(1);
    for (percent, n) in (0..40).flat_map(|percent| (0..=8).map(move |n| (percent, n))) {
        let blocked: u64 = (0..64)
            .map(|cell| u64::from(rng.u32(..100) < percent) << cell)
            .sum();
        let grid = oracle::grid_of_mask(n, blocked);
        let (solutions, pairs) = (
            oracle::solutions(&grid).len(),
            oracle::count_pairs(&grid, &grid),
        );
        writeln!(
            text,
            "Case {{ n: {n}, blocked: {blocked}, solutions: {solutions}, pairs: {pairs} }},"
        )?;
    }
    Ok(text + "];\n")
}
