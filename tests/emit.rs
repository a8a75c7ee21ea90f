//! Emitted code, built by its real compiler with warnings as errors, against the oracle.
//!
//! A compiler that is missing is reported and left out, unless `QUEENTAB_ALL_COMPILERS` is set.

mod common;

use assert_cmd::Command;
use common::{fails, lines, oracle, output, queentab};
use fastrand::Rng;
use queentab::emit::{Language, Program, Source};
use std::{env, fmt::Write, fs, path::Path};
use tempfile::TempDir;

struct Toolchain {
    language: Language,
    /// The command that builds, before its files. For Python it checks the syntax.
    build: &'static str,
    run: &'static str,
    /// The file for the tables.
    tables: &'static str,
    /// Files of `emit_drivers` that use the tables. A whole program takes the first one's name.
    drivers: &'static [&'static str],
}

const C: Toolchain = Toolchain {
    language: Language::C,
    build: "gcc -std=c99 -O2 -Wall -Wextra -Wconversion -Wshadow -pedantic -Werror -o driver",
    run: "./driver",
    tables: "q.h",
    drivers: &["driver.c", "elsewhere.c"],
};

#[test]
fn c_is_right() {
    C.check();
}

#[test]
fn cpp_is_right() {
    Toolchain {
        build: "g++ -x c++ -std=c++11 -O2 -Wall -Wextra -pedantic -Werror -o driver",
        ..C
    }
    .check();
}

#[test]
fn rust_is_right() {
    let (language, build) = (Language::Rust, "rustc --edition 2021 -D warnings -o driver");
    Toolchain {
        language,
        build,
        tables: "q.rs",
        drivers: &["driver.rs"],
        ..C
    }
    .check();
}

#[test]
fn java_is_right() {
    let (language, build) = (
        Language::Java,
        "javac --release 8 -Xlint:all,-options -Werror",
    );
    Toolchain {
        language,
        build,
        run: "java -cp . Main",
        tables: "q.java",
        drivers: &["Main.java"],
    }
    .check();
}

#[test]
fn python_is_right() {
    let (language, build) = (Language::Python, "python3 -W error -m py_compile");
    Toolchain {
        language,
        build,
        run: "python3 -W error driver.py",
        tables: "q.py",
        drivers: &["driver.py"],
    }
    .check();
}

impl Toolchain {
    fn check(&self) {
        if is_installed(self.build) {
            self.check_tables(10, 1, 8);
            self.check_tables(13, 7, 7);
            self.check_tables(0, 2, 3);
            self.check_programs();
        }
    }

    fn check_tables(&self, max: usize, first: usize, last: usize) {
        let source = Source::tables(self.language)
            .counts(max)
            .unwrap()
            .sizes(first..=last)
            .unwrap();
        let folder = folder(self.tables, source.name("q").unwrap(), self.drivers);
        command(&folder, self.build)
            .args(self.drivers)
            .assert()
            .success();

        // OEIS A000170.
        let counts = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712];
        let (mut rng, mut input, mut expected) = (Rng::with_seed(1), String::new(), String::new());
        for n in (-1..=17).chain([i32::MIN, i32::MAX]).cycle().take(420) {
            let (size, blocked) = (n as usize, common::random_mask(&mut rng));
            let count = counts[..=max].get(size).unwrap_or(&-1);
            let answers = (first..=last).contains(&size).then(|| {
                let solutions = oracle::solutions(&oracle::grid_of_mask(size, blocked)).len();
                format!("{solutions} {}", common::pairs_of_mask(size, blocked))
            });
            writeln!(input, "{n} {blocked}").unwrap();
            writeln!(
                expected,
                "{count} {}",
                answers.as_deref().unwrap_or("-1 -1")
            )
            .unwrap();
        }
        assert_eq!(self.run(&folder, &input), (Some(0), expected));
    }

    fn check_programs(&self) {
        let mut rng = Rng::with_seed(2);
        let grids: Vec<_> = (0..80)
            .map(|at| common::random_grid(&mut rng, 1 + at % 8, at as u32 / 4))
            .collect();
        let boards: String = grids.iter().map(common::judge_text).collect();
        let pairs = lines(grids.iter().map(|grid| oracle::count_pairs(grid, grid)));
        let counts =
            lines((1..=10).map(|n| oracle::solutions(&oracle::grid(n, |_, _| true)).len()));
        for (program, input, answers, mistakes) in [
            (Program::Hdu2553, lines(1..=10), counts, ["11", "-1", "1o"]),
            (Program::TwoN, boards, pairs, ["9", "2 1 1 2 1", "2 1 1"]),
        ] {
            let source = program.source(self.language).to_string();
            assert!(source.len() < 16_000);
            let folder = folder(self.drivers[0], source, &[]);
            command(&folder, self.build)
                .arg(self.drivers[0])
                .assert()
                .success();
            for input in [
                input.trim_end(),
                &format!("{input}0\n8\n").replace('\n', "\r\n"),
            ] {
                assert_eq!(self.run(&folder, input), (Some(0), answers.clone()));
            }
            for mistake in mistakes {
                assert_eq!(
                    self.run(&folder, &format!("{input}{mistake}")),
                    (Some(2), answers.clone())
                );
            }
        }
    }

    fn run(&self, folder: &TempDir, input: &str) -> (Option<i32>, String) {
        let run = command(folder, self.run)
            .write_stdin(input)
            .output()
            .unwrap();
        (
            run.status.code(),
            String::from_utf8(run.stdout).unwrap().replace('\r', ""),
        )
    }
}

fn is_installed(command: &str) -> bool {
    let tool = command.split(' ').next().unwrap();
    let found = Command::new(tool).arg("--version").ok().is_ok();
    if !found {
        assert!(
            env::var_os("QUEENTAB_ALL_COMPILERS").is_none(),
            "{tool} is missing"
        );
        common::announce(&format!(
            "{tool} is missing, so its check of emitted code was left out"
        ));
    }
    found
}

/// A new folder with one emitted file, and copies of some drivers.
fn folder(name: &str, text: impl ToString, drivers: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text.to_string()).unwrap();
    for driver in drivers {
        fs::copy(
            Path::new("tests/emit_drivers").join(driver),
            folder.path().join(driver),
        )
        .unwrap();
    }
    folder
}

fn command(folder: &TempDir, line: &str) -> Command {
    let (program, arguments) = line.split_once(' ').unwrap_or((line, ""));
    let mut command = Command::new(
        program
            .strip_prefix("./")
            .map_or(program.into(), |own| folder.path().join(own)),
    );
    command
        .args(arguments.split_whitespace())
        .current_dir(folder);
    command
}

#[test]
fn the_header_is_freestanding_and_keeps_its_tables_out_of_an_avrs_ram() {
    let folder = folder(
        "q.h",
        Source::tables(Language::C).name("q").unwrap(),
        &["elsewhere.c", "avr.c"],
    );
    if is_installed("gcc") {
        command(
            &folder,
            "gcc -std=c99 -ffreestanding -nostdlib -shared -Wl,--no-undefined elsewhere.c",
        )
        .assert()
        .success();
    }
    for language in ["-std=c99", "-x c++ -std=c++11"]
        .into_iter()
        .filter(|_| is_installed("avr-gcc"))
    {
        command(
            &folder,
            &format!("avr-gcc {language} -mmcu=atmega328p -Os -Wall -Wextra -Werror avr.c"),
        )
        .assert()
        .success();
        let sizes = String::from_utf8(command(&folder, "avr-size a.out").unwrap().stdout).unwrap();
        let sizes: Vec<usize> = sizes
            .split_whitespace()
            .filter_map(|word| word.parse().ok())
            .collect();
        assert!(
            matches!(sizes[..], [(1200..), 0, 0, ..]),
            "text, data and bss are {sizes:?}"
        );
    }
}

#[test]
fn the_first_line_is_the_command_that_makes_the_file_again() {
    for language in Language::ALL.iter().map(|language| language.name()) {
        for options in [
            "",
            "--counts 12 --sizes 8 --name Q_1",
            "--program 2n",
            "--program hdu2553",
        ] {
            let text = output(&format!("emit {language} {options}"), "");
            let (heading, again) = text
                .lines()
                .next()
                .unwrap()
                .split_once("again: queentab ")
                .unwrap();
            assert!(heading.contains(env!("CARGO_PKG_VERSION")) && !text.contains(['@', '\r']));
            assert_eq!(output(again.trim_end_matches("*/"), ""), text);
        }
    }
}

#[test]
fn bad_requests_are_refused() {
    for (arguments, cause) in [
        ("emit", "one language"),
        ("emit cobol", "c, rust, java, python"),
        ("emit c --counts 17", "0 to 16"),
        ("emit c --sizes 0-3", "within 1-8"),
        ("emit c --sizes 5-4", "within 1-8"),
        ("emit c --sizes 9", "within 1-8"),
        ("emit c --name 8q", "identifier"),
        ("emit c --name=", "identifier"),
        ("emit c --name template", "reserved"),
        ("emit rust --name a-b", "identifier"),
        ("emit java --name class", "reserved"),
        ("emit python --name None", "reserved"),
        ("emit c --program 2n --sizes 8", "does not go with"),
    ] {
        fails(&mut queentab(arguments, ""), 2, "", cause);
    }
}

#[cfg(unix)]
#[test]
fn a_file_is_replaced_whole_or_not_at_all() {
    let folder = folder("q.h", "old", &[]);
    let (file, link) = (folder.path().join("q.h"), folder.path().join("link.h"));
    std::os::unix::fs::symlink(&file, &link).unwrap();

    let mut with_tiny_files = command(&folder, "sh -c");
    with_tiny_files.args([
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" emit c -o q.h",
        common::QUEENTAB,
    ]);
    fails(&mut with_tiny_files, 1, "", "q.h: ");
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");

    queentab("emit c -o", "")
        .arg(&link)
        .assert()
        .success()
        .stdout("");
    assert_eq!(fs::read_to_string(&file).unwrap(), output("emit c", ""));
    assert!(link.is_symlink());
    assert_eq!(
        fs::read_dir(&folder).unwrap().count(),
        2,
        "a draft was left behind"
    );
}
