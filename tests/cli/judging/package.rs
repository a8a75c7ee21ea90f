//! The files of a package, and through them the tests that `judge` runs.

use super::{compiled, grid_of, numbers, report};
use crate::common::{self, fails, oracle, queentab};
use assert_cmd::Command;
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

struct Package(TempDir);

impl Package {
    fn new(arguments: &str) -> Package {
        let folder = tempfile::tempdir().unwrap();
        let mut package = queentab(&format!("package {arguments} -o queens"), "");
        package
            .current_dir(&folder)
            .assert()
            .success()
            .stdout("")
            .stderr("");
        Package(folder)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("queens").join(name)
    }

    /// The files in some of its folders, in the order of their names.
    fn files(&self, folders: &[&str]) -> Vec<PathBuf> {
        let entries = folders
            .iter()
            .flat_map(|name| fs::read_dir(self.path(name)).unwrap());
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| path.is_file());
        paths.sort();
        paths
    }

    /// Each input and its answer.
    fn tests(&self, folders: &[&str]) -> Vec<(String, String)> {
        let texts: Vec<String> = self
            .files(folders)
            .iter()
            .flat_map(fs::read_to_string)
            .collect();
        texts
            .chunks(2)
            .map(|both| (both[1].clone(), both[0].clone()))
            .collect()
    }
}

const DATA: &[&str] = &["data/sample", "data/secret"];

#[test]
fn the_boards_have_every_kind_and_every_cell_matters() {
    let open = oracle::grid(8, |_, _| true);
    let masks: Vec<u64> = (oracle::solutions(&open).iter())
        .map(|columns| (0..8).map(|row| 1 << (8 * row + columns[row])).sum())
        .collect();
    let pairs = masks.iter().flat_map(|a| masks.iter().map(move |b| (a, b)));
    let pairs: Vec<u64> = pairs
        .filter(|&(a, b)| a & b == 0)
        .map(|(a, b)| a | b)
        .collect();

    for seed in [0, 1, 2, u64::MAX] {
        let tests = Package::new(&format!("2n --seed {seed}")).tests(&["data/secret"]);
        let (mut kinds, mut matters) = (BTreeSet::new(), 0_u64);
        for (input, answer) in tests {
            let grid = grid_of(&input);
            let (n, count) = (grid.len(), oracle::count_pairs(&grid, &grid));
            assert_eq!(
                (input, answer),
                (common::judge_text(&grid), format!("{count}\n"))
            );
            let is_lopsided = common::symmetries(&[&grid]).len() == 1;
            let own = [
                ("open", grid == oracle::grid(n, |_, _| true)),
                (
                    "no pair",
                    count == 0 && !oracle::solutions(&grid).is_empty(),
                ),
                ("two pairs", count == 2 && is_lopsided),
                ("many pairs", count > 2 && is_lopsided),
            ];
            kinds.extend(own.iter().filter(|kind| kind.1).map(|kind| (kind.0, n)));
            if n == 8 {
                let blocked: u64 = (0..64)
                    .map(|at| u64::from(!grid[at / 8][at % 8]) << at)
                    .sum();
                // A cell matters if it alone is in the way of some pair.
                let in_the_way = pairs.iter().map(|pair| pair & blocked);
                in_the_way
                    .filter(|cells| cells.is_power_of_two())
                    .for_each(|cell| matters |= cell);
            }
        }
        assert_eq!(matters, u64::MAX);
        for (kind, least) in [
            ("open", 1),
            ("no pair", 6),
            ("two pairs", 6),
            ("many pairs", 5),
        ] {
            assert!(
                (least..=8).all(|n| kinds.contains(&(kind, n))),
                "{kind}: {kinds:?}"
            );
        }
    }
}

#[test]
fn the_lists_have_every_size_and_the_right_answers() {
    let counts: Vec<usize> = (0..=10)
        .map(|n| oracle::solutions(&oracle::grid(n, |_, _| true)).len())
        .collect();
    let tests = Package::new("hdu2553").tests(DATA);
    for (input, answer) in &tests {
        let sizes = numbers(input.strip_suffix("\n0\n").unwrap());
        assert_eq!(*answer, common::lines(sizes.iter().map(|&n| counts[n])));
    }
    assert!((1..=10).all(|n| tests.iter().any(|test| test.0 == format!("{n}\n0\n"))));
}

#[test]
fn judge_runs_the_tests_of_the_package_for_the_same_seed_smallest_first() {
    for (problem, command) in [("2n", "pairs"), ("hdu2553", "count")] {
        let package = Package::new(&format!("{problem} --seed 5"));
        let mut judge = queentab(
            &format!("judge {problem} --seed 5 --timeout 60 -- sh -c"),
            "",
        );
        judge.arg(format!("tee -a seen | \"$0\" {command}; printf / >>seen"));
        report(
            judge.arg(common::QUEENTAB).current_dir(&package.0),
            "accepted",
        );
        let seen = fs::read_to_string(package.0.path().join("seen")).unwrap();
        let mut seen: Vec<&str> = seen.split_terminator('/').collect();
        assert!(seen.is_sorted_by_key(|input| input.lines().count()));

        let mut tests = package.tests(DATA);
        assert_ne!(tests, Package::new(problem).tests(DATA));
        tests.sort();
        tests.dedup();
        seen.sort();
        assert!(tests.iter().map(|test| &test.0).eq(seen));
    }
}

#[test]
fn names_and_line_ends_suit_every_judge() {
    for problem in ["2n", "hdu2553"] {
        let package = Package::new(problem);
        let mut seen = BTreeSet::new();
        for path in package.files(DATA) {
            let name = path.file_name().unwrap().to_str().unwrap();
            let number = name.trim_matches(|symbol: char| !symbol.is_ascii_digit());
            assert!(seen.insert((number.parse::<u32>().unwrap(), name.ends_with(".in"))));
        }
        let others = [
            "",
            "problem_statement",
            "input_validators",
            "submissions/accepted",
        ];
        for path in package.files(&[DATA, &others].concat()) {
            let text = fs::read_to_string(&path).unwrap();
            assert!(
                text.ends_with('\n') && !text.contains(['\r', '@']),
                "{path:?}"
            );
        }
    }
}

#[test]
fn the_importers_find_a_time_limit_and_a_statement() {
    for (problem, title, bounds) in [
        ("2n", "Black and White Queens", "1 <= n <= 8"),
        ("hdu2553", "Counting Queens", "1 <= n <= 10"),
    ] {
        let package = Package::new(problem);
        let read = |name: &str| fs::read_to_string(package.path(name)).unwrap();
        assert!(read("problem.yaml").contains(&format!("\nname: {title}\n")));
        assert_eq!(read("domjudge-problem.ini"), "timelimit=2\n");
        assert!(2 * package.tests(DATA).len() <= 60);

        let [tex, markdown, text] =
            ["en.tex", "md", "txt"].map(|form| read(&format!("problem_statement/problem.{form}")));
        assert_eq!(read("problem.md"), markdown);
        assert!(tex.starts_with(&format!("\\problemname{{{title}}}\n")));
        assert!(tex.contains("\\section*{Input}") && !tex.contains('#') && !tex.contains("\n- "));
        assert!(text.starts_with(title) && text.contains(bounds), "{text}");
        assert!(
            text.is_ascii() && !text.contains(['$', '\\', '#']),
            "{text}"
        );
        for (number, (input, answer)) in (1..).zip(package.tests(&["data/sample"])) {
            for (kind, lines) in [("input", input), ("output", answer)] {
                assert!(markdown.contains(&format!("```{kind}{number}\n{lines}```")));
                assert!(text.contains(&format!("{kind} {number}\n\n{lines}")));
            }
        }
    }
}

#[test]
fn both_solutions_are_accepted() {
    for problem in ["2n", "hdu2553"] {
        let package = Package::new(problem);
        for name in ["table", "backtracking"] {
            let (_folder, program) =
                compiled(package.path(&format!("submissions/accepted/{name}.c")));
            let mut judge = queentab(&format!("judge {problem} --timeout 60 --"), "");
            report(judge.arg(program), "accepted");
        }
    }
}

#[test]
fn a_run_that_fails_or_is_killed_leaves_nothing_in_the_way_of_the_next() {
    for before in [
        "trap '' XFSZ",
        "true",
        "trap '' XFSZ; mkdir queens",
        "mkdir queens",
    ] {
        let folder = tempfile::tempdir().unwrap();
        let with_small_files = format!(r#"{before}; ulimit -c 0; ulimit -f 64; "$0" "$@""#);
        let mut shell = Command::new("sh");
        shell.args(["-c", &with_small_files, common::QUEENTAB]);
        shell.args(["package", "hdu2553", "-o", "queens"]);
        shell.current_dir(&folder).assert().failure();
        let queens = folder.path().join("queens");
        assert_eq!(queens.exists(), before.contains("mkdir"));
        assert!(!queens.join("problem.yaml").exists());
        if before.contains("trap") {
            let left = fs::read_dir(&queens).or(fs::read_dir(&folder)).unwrap();
            assert_eq!(left.count(), 0);
        }
        let mut again = queentab("package hdu2553 -o queens", "");
        again.current_dir(&folder).assert().success();
        assert!(queens.join("data/secret/secret16.ans").is_file());
    }
}

#[test]
fn the_validators_take_each_test_and_nothing_that_is_nearly_one() {
    let too_long = "1\n".repeat(50_001) + "0\n";
    let too_large = common::judge_text(&oracle::grid(9, |_, _| true));
    #[rustfmt::skip]
    let bad_inputs = [
        ("2n", vec![
            "", "\n", "0\n", &too_large, "1\n1\n1\n1\n", "1\n1\n0\n", "1\n1\n\n", "1\n1", "1\n1 \n",
            "1 \n1\n", " 1\n1\n", "01\n1\n", "1\n2\n", "1\r\n1\r\n", "2\n1  1\n1 1\n", "2\n1 1\n",
            "2\n1 1 1 1\n", "2\n1\t1\n1 1\n",
        ]),
        ("hdu2553", vec![
            "", "\n", "0\n", "8\n", "8\n0", "11\n0\n", "-1\n0\n", "08\n0\n", "8 \n0\n", " 8\n0\n",
            "8 4\n0\n", "8\n\n0\n", "8\n0\n\n", "8\n0\n4\n0\n", "8\r\n0\r\n", "10\0\n0\n", &too_long,
        ]),
    ];
    for (problem, bad) in bad_inputs {
        let package = Package::new(problem);
        let (_folder, validator) = compiled(package.path("input_validators/validate.c"));
        let status = |input: &str| {
            let run = Command::new(&validator).write_stdin(input).output();
            run.unwrap().status.code()
        };
        for (input, _) in package.tests(DATA) {
            assert_eq!(status(&input), Some(42), "{input:?}");
        }
        for input in bad {
            assert_eq!(status(input), Some(43), "{input:?}");
        }
    }
}

#[test]
fn only_a_new_or_empty_folder_with_a_fit_name_is_written_to() {
    let folder = tempfile::tempdir().unwrap();
    let inside = |name: &str| folder.path().join(name);
    for name in ["empty", "full"] {
        fs::create_dir(inside(name)).unwrap();
    }
    for name in ["file", "full/.hidden"] {
        fs::write(inside(name), "mine").unwrap();
    }
    for (arguments, cause) in [
        ("2n -o full", "not an empty folder"),
        ("2n -o file", "not an empty folder"),
        ("2n -o full/", "not an empty folder"),
        ("2n -o Two-N", "only a-z and 0-9, not 'Two-N'"),
        ("2n --output=", "only a-z and 0-9"),
        ("2n", "and a folder"),
        ("2n hdu2553 -o new", "one problem"),
        ("3n -o new", "2n, hdu2553, not '3n'"),
    ] {
        let mut package = queentab(&format!("package {arguments}"), "");
        fails(package.current_dir(&folder), 2, "", cause);
    }
    assert_eq!(fs::read_dir(inside("full")).unwrap().count(), 1);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);

    let mut package = queentab("package 2n -o .", "");
    package.current_dir(inside("empty")).assert().success();
    assert!(inside("empty/problem.yaml").is_file());
}
