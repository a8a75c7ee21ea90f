//! `check`, against the oracle and on all that `list` prints.

mod common;

use common::{fails, judge_text, lines, oracle, output, queentab, with_given};
use std::fs;

/// The verdicts of a run in which some answer is wrong.
#[track_caller]
fn verdicts(arguments: &str, input: &str) -> String {
    let run = queentab(arguments, input).assert().code(1).stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

#[test]
fn all_that_list_prints_is_right() {
    for (size, pairs, total) in [(1, "", 1), (8, "", 92), (10, "", 724), (5, "--pairs", 40)] {
        for format in ["columns", "grid", "json"] {
            let listed = output(&format!("list {size} {pairs} --format {format}"), "");
            for on in [String::new(), format!("--on {size}")] {
                assert_eq!(
                    output(&format!("check {pairs} {on}"), &listed),
                    "ok\n".repeat(total)
                );
            }
        }
    }
}

#[test]
fn exactly_the_oracles_solutions_are_right() {
    let grid = oracle::grid(5, |row, column| (row, column) != (4, 0));
    let solutions = oracle::solutions(&with_given(&grid, 2, 3));
    let open = oracle::solutions(&grid);
    let all: Vec<Vec<usize>> = (0..3125)
        .map(|code| (0..5).map(|row| code / 5_usize.pow(row) % 5).collect())
        .collect();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board");
    fs::write(&path, judge_text(&grid)).unwrap();
    let input = lines(all.iter().map(|columns| format!("{columns:?}")));
    for (queen, right) in [(&["--queen", "2,3"][..], solutions), (&[], open)] {
        let mut command = queentab("check --base 0 --on", &*input);
        let run = command.arg(&path).args(queen).assert().code(1);
        let said = str::from_utf8(&run.get_output().stdout).unwrap();
        let expected = all.iter().map(|columns| right.contains(columns));
        assert!(!right.is_empty() && said.lines().map(|line| line == "ok").eq(expected));
    }
}

#[test]
fn a_wrong_answer_gets_its_reason() {
    for (arguments, input, reason) in [
        (
            "",
            "1 3 2 4",
            "the queens on row 2, column 3 and on row 3, column 2 attack each other",
        ),
        (
            "--base 0",
            "1 3 1 2",
            "the queens on row 0, column 1 and on row 2, column 1 attack each other",
        ),
        ("", "2 4 1 5", "row 4, column 5 is off the 4×4 board"),
        ("", "2 4 -1 3", "row 3, column -1 is off the 4×4 board"),
        (
            "",
            "1 3 0 2",
            "there is no column 0; to count from 0, add --base 0",
        ),
        ("--on 5", "2 4 1 3", "4 queens, but the 5×5 board takes 5"),
        ("--on 4", "1 3 5 2 4", "5 queens, but the 4×4 board takes 4"),
        ("--on 4", "Q", "the grid is 1×1, but the board is 4×4"),
        ("", ".Q..\n...Q\nQ...\n....", "row 4 has no queen"),
        (
            "--symbols queen=*",
            ".*..\n...*\n*...\n.**.",
            "row 4 has 2 queens",
        ),
        (
            "--block b4",
            "2 4 1 3",
            "the queen on row 1, column 2 stands on a blocked cell",
        ),
        (
            "--queen 1,3",
            ".Q..\n...Q\nQ...\n..Q.",
            "the given queen on row 1, column 3 is missing",
        ),
        (
            "--pairs",
            "2 4 1 3 | 2 4 1 3",
            "black and white both stand on row 1, column 2",
        ),
        ("--pairs", "2 4 1 3", "1 placement, but a pair has 2"),
        (
            "--pairs",
            "2 4 1 3 | 3 1 4",
            "white: 3 queens, but the 4×4 board takes 4",
        ),
        (
            "--pairs --white 1,2",
            "2 4 1 3 | 3 1 4 2",
            "white: the given queen on row 1, column 2 is missing",
        ),
    ] {
        assert_eq!(
            verdicts(&format!("check {arguments}"), input),
            format!("wrong: {reason}\n")
        );
    }
    assert!(verdicts("check", "0 1 0 0\n").contains("--symbols free=0,queen=1"));
}

#[test]
fn answers_are_read_as_programs_print_them() {
    for (arguments, input) in [
        ("", "[2, 4, 1, 3]\n(3, 1, 4, 2)\n"),
        ("", "[\n  [2, 4, 1, 3],\n  [3,\n1, 4, 2]\n]"),
        (
            "",
            "Solutions\nSolution 1: 2 4 1 3\nSolution 2: [3, 1, 4, 2] # mirrored\n",
        ),
        ("", "15863724\n| 2 | 4 | 1 | 3 |"),
        (
            "",
            r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#,
        ),
        ("", "4\n.Q..\n...Q\nQ...\n..Q.\n1\n"),
        ("--cases", "2\n2,4,1,3\n3,1,4,2\n"),
        ("--base 0", "0\n1 3 0 2\n"),
        (
            "--symbols free=0,queen=1",
            "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n3 1 4 2\n",
        ),
        (
            "--pairs",
            "([2, 4, 1, 3], [3, 1, 4, 2])\n[3, 1, 4, 2] | [2, 4, 1, 3]",
        ),
    ] {
        assert_eq!(
            output(&format!("check {arguments}"), input),
            "ok\nok\n",
            "{input}"
        );
    }
}

#[test]
fn what_is_no_answer_is_refused_after_the_earlier_verdicts() {
    for (input, cause) in [
        ("2 4 x 3", ":2: expected a column, found 'x'"),
        ("my answer is 2 4 1 3 then\n2 4 1 3", ":2: "),
        ("2 4 1 3 | 3 1 4 2", "--pairs"),
        (r#"{"black":[2,4,1,3],"white":[2,4,1,3]}"#, "--pairs"),
        ("[(1, 2), (2, 4), (3, 1), (4, 3)]", "coordinates"),
        (&"2 ".repeat(17), "16"),
    ] {
        fails(
            &mut queentab("check", format!("2 4 1 3\n{input}")),
            2,
            "ok\n",
            cause,
        );
    }
    fails(&mut queentab("check 8", ""), 2, "", "--on N");
    fails(&mut queentab("check --on -", ""), 2, "", "standard input");
}

#[test]
fn column_numbers_above_a_grid_are_no_answer() {
    let numbered = "  1 2 3 4\n1 . Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .\n";
    assert_eq!(common::output("check", numbered), "ok\n");
    let run = common::queentab("check", "1 2 3 4\n2 4 1 3\n")
        .assert()
        .code(1);
    assert!(
        run.get_output().stdout.starts_with(b"wrong: ")
            && run.get_output().stdout.ends_with(b"\nok\n")
    );
}

#[test]
fn a_line_in_place_of_an_answer_gets_a_note() {
    for missing in ["Bob: none", "No solution", "[]"] {
        let input = format!("Alice: 2 4 1 3\n{missing}\nCarol: 3 1 4 2\n");
        let run = common::queentab("check --on 4", input)
            .assert()
            .success()
            .stdout("ok\nok\n");
        assert!(
            run.get_output()
                .stderr
                .starts_with(b"queentab: <stdin>:2: note: a line with no answer"),
            "{missing}"
        );
    }
    fails(
        &mut queentab("check --on 4", "(1,2) (2,4) (3,1) (4,3)"),
        2,
        "",
        "coordinates",
    );
}
