//! Emitted C on microcontrollers.

use super::{COUNTS, command, folder, leave_out};
use crate::common::{self, is_installed, oracle};
use fastrand::Rng;
use queentab::emit::{Language, Source};
use std::{fs, time::Duration};
use tempfile::TempDir;

pub const AVR_WARNINGS: &str = "-Wall -Wextra -Wconversion -Werror";

fn tables() -> Source<'static> {
    Source::tables(Language::C).name("q").unwrap()
}

/// The bytes of flash and of static RAM in `a.out`.
pub fn weigh(folder: &TempDir) -> (usize, usize) {
    let sizes = String::from_utf8(command(folder, "size a.out").unwrap().stdout).unwrap();
    let mut sizes = sizes.split_whitespace().flat_map(str::parse::<usize>);
    let [text, data, bss] = [(); 3].map(|()| sizes.next().unwrap());
    (text + data, data + bss)
}

/// Each of `checks` is an expression in C, which must be true wherever `header` keeps its tables.
pub fn check_in_every_kind_of_flash(header: &Source, checks: &[String]) {
    let folder = folder("q.h", header, &["on_chip.c", "low_flash.c", "pgmspace.h"]);
    let checks = checks.iter().map(|check| format!("all_held &= {check};"));
    fs::write(folder.path().join("checks.h"), common::lines(checks)).unwrap();
    let check = |build: &str, run: &str| {
        command(&folder, build).arg("on_chip.c").assert().success();
        let run = command(&folder, run)
            .timeout(Duration::from_secs(60))
            .unwrap();
        let said = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
        assert!(said.contains("all held"), "{build}: {said}");
    };
    if command(&folder, "simavr --list-cores").output().is_err() {
        leave_out("simavr");
    } else if is_installed("avr-gcc") {
        for (chip, first) in [("atmega328p", ""), ("atmega2560", "low_flash.c")] {
            for language in ["-std=c99", "-x c++ -std=c++11"] {
                check(
                    &format!("avr-gcc -mmcu={chip} -Os {first} {language}"),
                    &format!("simavr -m {chip} -f 16000000 a.out"),
                );
            }
        }
    }
    if cfg!(target_os = "linux") && is_installed("gcc") {
        check("gcc -DARDUINO_ARCH_ESP8266 -U__unix__ -I.", "./a.out");
    }
}

#[test]
fn the_tables_are_read_rightly_from_near_far_and_esp8266_flash() {
    let mut rng = Rng::with_seed(3);
    let mut checks = Vec::new();
    for n in [4, 5, 6, 7, 7, 7, 8, 8, 8, 8, 8, 8] {
        let blocked = common::random_mask(&mut rng) & common::random_mask(&mut rng);
        let solutions = oracle::solutions(&oracle::grid_of_mask(n, blocked)).len();
        let pairs = common::pairs_of_mask(n, blocked);
        checks.extend([
            format!("q_count({n} + zero) == {}", COUNTS[n]),
            format!("q_count_solutions({n} + zero, {blocked}u) == {solutions}"),
            format!("q_count_pairs({n} + zero, {blocked}u) == {pairs}"),
        ]);
    }
    check_in_every_kind_of_flash(&tables(), &checks);
}

#[test]
fn the_header_is_freestanding() {
    if is_installed("gcc") {
        let build = "gcc -std=c99 -ffreestanding -nostdlib -shared -Wl,--no-undefined elsewhere.c";
        let folder = folder("q.h", tables(), &["elsewhere.c"]);
        command(&folder, build).assert().success();
    }
}

#[test]
fn an_avr_has_no_warning_and_no_table_in_ram() {
    if !is_installed("avr-gcc") {
        return;
    }
    let folder = folder("q.h", tables(), &["avr.c"]);
    for chip in ["atmega328p", "atmega2560"] {
        for language in ["-ansi", "-std=c99 -pedantic", "-x c++ -std=c++11"] {
            let build = format!("avr-gcc {language} -mmcu={chip} -Os {AVR_WARNINGS} avr.c");
            command(&folder, &build).assert().success();
            assert!(matches!(weigh(&folder), (1200.., 0)), "{build}");
        }
    }
}
