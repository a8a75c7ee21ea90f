//! Emitted code, built by its real compiler with warnings as errors, against the oracle.
//!
//! A compiler that is missing is reported and left out, unless `QUEENTAB_ALL_COMPILERS` is set.

mod chips;
mod packs;

use crate::common::{self, fails, is_installed, leave_out, lines, oracle, output, queentab};
use assert_cmd::Command;
use fastrand::Rng;
use queentab::Error;
use queentab::emit::{Language, Program, Source};
use std::{env, fmt::Debug, fmt::Write, fs, path::Path, str::FromStr};
use tempfile::TempDir;

/// OEIS A000170.
const COUNTS: [i32; 14] = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712];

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

const RUST: Toolchain = Toolchain {
    language: Language::Rust,
    build: "clippy-driver --edition 2021 -D warnings -D clippy::pedantic -o driver",
    tables: "q.rs",
    drivers: &["driver.rs"],
    ..C
};

const JAVASCRIPT: Toolchain = Toolchain {
    language: Language::JavaScript,
    build: "node --check",
    run: "node driver.mjs",
    tables: "q.mjs",
    drivers: &["driver.mjs"],
};

#[test]
fn cpp_is_right() {
    Toolchain {
        build: "g++ -x c++ -std=c++11 -O2 -Wall -Wextra -Wold-style-cast -pedantic -Werror -o driver",
        ..C
    }
    .check();
}

#[test]
fn c_is_right_under_clang() {
    Toolchain {
        build: "clang -Wall -Wextra -Werror -o driver",
        ..C
    }
    .check();
}

#[test]
fn javascript_is_right() {
    JAVASCRIPT.check();
}

#[test]
fn javascript_programs_also_run_as_plain_scripts() {
    if is_installed("node") {
        let folder = folder("main.cjs", Program::TwoN.source(Language::JavaScript), &[]);
        let mut run = command(&folder, "node main.cjs");
        run.write_stdin(format!("8{}", " 1".repeat(64)));
        run.assert().success().stdout("3252\n");
    }
}

#[test]
fn c_is_right_in_the_dialects_of_old_judges() {
    for build in [
        "gcc -ansi -pedantic -Wall -Wextra -Werror -o driver",
        "gcc -std=gnu89 -Os -Wall -Wextra -Werror -o driver",
        "g++ -x c++ -std=c++98 -pedantic -O1 -Wall -Wextra -Werror -o driver",
    ] {
        Toolchain { build, ..C }.check();
    }
}

#[test]
fn c_is_right_without_the_builtins_of_gcc() {
    if is_installed("gcc") {
        let text = Source::tables(Language::C).name("q").unwrap().to_string();
        let folder = folder("q.h", text.replace("__GNUC__", "ANOTHER"), C.drivers);
        let mut build = command(&folder, "gcc -ansi -o driver");
        build.args(C.drivers).assert().success();
        C.check_answers(&folder, 10, 1, 8);
    }
}

#[test]
fn rust_is_right() {
    RUST.check();
}

/// `QUEENTAB_OLD_RUSTC` names a compiler of the age that judges have.
#[test]
fn rust_programs_build_on_an_old_compiler() {
    let rustc = env::var("QUEENTAB_OLD_RUSTC").unwrap_or("rustc".into());
    Toolchain {
        build: format!("{rustc} --edition 2015 -o driver").leak(),
        ..RUST
    }
    .check_programs();
}

#[test]
fn a_java_package_is_used_from_outside_it() {
    if is_installed("javac") {
        let text = output("emit java --package org.example.queens --name Long", "");
        let folder = folder("Long.java", text, &["Outside.java"]);
        let build = "javac --release 8 -Xlint:all,-options -Werror -d . Long.java Outside.java";
        command(&folder, build).assert().success();
        let run = command(&folder, "java -cp . Outside").unwrap();
        assert_eq!(
            str::from_utf8(&run.stdout).unwrap().trim(),
            "724 40 88 3252"
        );
    }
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
            self.check_tables(4, 5, 8);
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
        self.check_answers(&folder, max, first, last);
    }

    fn check_answers(&self, folder: &TempDir, max: usize, first: usize, last: usize) {
        let (mut rng, mut input, mut expected) = (Rng::with_seed(1), String::new(), String::new());
        let sizes = (-1..=17).chain([i32::MIN, i32::MAX, 7, 7, 8, 8, 8]);
        for n in sizes.cycle().take(780) {
            let (size, blocked) = (n as usize, common::random_mask(&mut rng));
            let count = COUNTS[..=max].get(size).unwrap_or(&-1);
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
        assert_eq!(self.run(folder, input), (Some(0), expected));
    }

    fn check_programs(&self) {
        let mut rng = Rng::with_seed(2);
        let grids: Vec<_> = (0..80)
            .map(|at| common::random_grid(&mut rng, 1 + at % 8, at as u32 / 4))
            .collect();
        let boards: String = grids.iter().map(common::judge_text).collect();
        let pairs = lines(grids.iter().map(|grid| oracle::count_pairs(grid, grid)));
        let sizes = Program::Hdu2553.source(self.language);
        let counts = |max: usize| lines(&COUNTS[1..=max]);
        let more_sizes = sizes.clone().counts(13).unwrap();
        let two_n = Program::TwoN.source(self.language);
        for (problem, source, input, answers, mistakes) in [
            (
                Some("hdu2553"),
                sizes,
                lines(1..=10),
                counts(10),
                &["11", "-1", "1o", "\u{3131}"][..],
            ),
            (
                None,
                more_sizes,
                lines(1..=13),
                counts(13),
                &["14", "1000000000000000000001"],
            ),
            (
                Some("2n"),
                two_n,
                boards,
                pairs,
                &["9", "2 1 1 2 1", "2 1 1", "2 01 01 01 01"],
            ),
        ] {
            let source = source.to_string();
            assert!(source.len() < 16_000, "{} bytes", source.len());
            let folder = folder(self.drivers[0], source, &[]);
            command(&folder, self.build)
                .arg(self.drivers[0])
                .assert()
                .success();
            if let Some(problem) = problem {
                let judge = format!("judge {problem} --timeout 60 -- {}", self.run);
                queentab(&judge, "").current_dir(&folder).assert().success();
            }
            assert_eq!(self.run(&folder, ""), (Some(0), String::new()));
            for input in [
                input.trim_end().into(),
                input.replace('\n', "\r\n"),
                format!("{input}0\n8\n").replace('\n', "\r"),
            ] {
                assert_eq!(self.run(&folder, input), (Some(0), answers.clone()));
            }
            for mistake in mistakes {
                let run = self.run(&folder, format!("{input}{mistake}"));
                assert_eq!(run, (Some(2), answers.clone()), "{mistake}");
            }
            // What is not plain text is refused, not misread.
            assert_eq!(self.run(&folder, b"\xff\xfe8\0"), (Some(2), String::new()));
        }
    }

    fn run(&self, folder: &TempDir, input: impl Into<Vec<u8>>) -> (Option<i32>, String) {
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
fn the_first_line_is_the_command_that_makes_the_file_again() {
    for language in Language::ALL.iter().map(|language| language.name()) {
        for options in [
            "",
            "--counts 12 --sizes 8 --name Q_1",
            "--program 2n",
            "--program hdu2553",
            "--program hdu2553 --counts 12",
            if language == "java" {
                "--package a.b"
            } else {
                "--sizes 3"
            },
        ] {
            let text = output(&format!("emit {language} {options}"), "");
            let (heading, again) = text
                .lines()
                .next()
                .unwrap()
                .split_once("again: queentab ")
                .unwrap();
            assert!(heading.contains(env!("CARGO_PKG_VERSION")) && !text.contains('\r'));
            // JSDoc has its own use for this sign.
            assert!(language == "javascript" || !text.contains('@'));
            assert_eq!(output(again.trim_end_matches("*/"), ""), text);
        }
    }
}

#[test]
fn bad_requests_are_refused() {
    for (arguments, cause) in [
        ("emit", "one language"),
        ("emit cobol", "c, rust, java, python, javascript"),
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
        ("emit c --program 2n --counts 8", "does not go with"),
        ("emit c --program hdu2553 --counts 17", "0 to 16"),
        ("emit c --program 3n", "hdu2553, 2n, not '3n'"),
        ("emit c --package a", "does not apply to C"),
        ("emit java --program 2n --package a", "does not go with"),
        ("emit java --package=", "--package '': "),
        ("emit java --package a..b", "identifier"),
        ("emit java --package a.b;c", "identifier"),
        ("emit java --package a.int", "reserved"),
        ("emit java --package java.queens", "reserved"),
    ] {
        fails(&mut queentab(arguments, ""), 2, "", cause);
    }
}

#[test]
fn options_that_do_not_apply_are_errors() {
    let program = || Program::TwoN.source(Language::Java);
    for refused in [
        program().counts(8),
        program().sizes(8..=8),
        program().name("Q"),
        program().package("q"),
        Source::tables(Language::Python).package("q"),
    ] {
        assert!(matches!(refused, Err(Error::NotOffered { .. })));
    }
}

#[test]
fn names_parse_and_the_error_lists_them_all() {
    fn check<T: FromStr<Err = Error> + Copy + Debug + PartialEq>(
        all: &[T],
        name: fn(T) -> &'static str,
    ) {
        let names: Vec<_> = all.iter().copied().map(name).collect();
        let parsed: Vec<T> = names.iter().map(|name| name.parse().unwrap()).collect();
        assert_eq!(parsed, all);
        let error = "cobol".parse::<T>().unwrap_err().to_string();
        assert_eq!(error, format!("expected one of {}", names.join(", ")));
    }
    check(Language::ALL, Language::name);
    check(Program::ALL, Program::name);
}
