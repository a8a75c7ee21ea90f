//! `check`, against the oracle and on all that `list` prints.

use crate::common::{self, fails, judge_text, lines, oracle, output, queentab, with_given};
use fastrand::Rng;
use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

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
        (
            "--answers points",
            "1 2 1 4 3 1 4 3",
            "row 1 has more than one queen",
        ),
        ("--answers points", "1 2 3 1 4 3", "row 2 has no queen"),
        ("", "", "<stdin> holds no answer"),
        ("", "Total: 2 solutions", "<stdin> holds no answer"),
        ("--on 4", "No solution", "the board has a solution"),
        ("--on 4", r#"{"answer":"unknown"}"#, "the answer is unknown"),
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
}

#[test]
fn answers_are_read_as_programs_print_them() {
    for (arguments, input) in [
        ("", "[2, 4, 1, 3]\n(3, 1, 4, 2)\n"),
        ("", "[\n  [2, 4, 1, 3],\n  [3,\n1, 4, 2]\n]"),
        (
            "",
            "Solution 1: 2 4 1 3\nSolution 2: [3, 1, 4, 2] # mirrored\n",
        ),
        ("", "15863724\n| 2 | 4 | 1 | 3 |"),
        (
            "",
            r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#,
        ),
        ("", "4\n.Q..\n...Q\nQ...\n..Q.\n1\n"),
        ("", "First: 2413\n2.0,4.0,1.0,3.000e+00\n"),
        ("--answers numbered", "1.0,2,4,1,3\n2.000e+00 3 1 4 2\n"),
        ("--answers numbered", "1 2 4 1 3\n2. [3, 1, 4, 2]\n"),
        (
            "--answers cells",
            "0010100000010100\n[0,1,0,0,0,0,0,1,1,0,0,0,0,0,1,0]\n",
        ),
        (
            "--pairs --black 1,3",
            "{\"white\":[2,4,1,3],\"black\":[3,1,4,2]}\nwhite: 2413 | black: 3 1 4 2",
        ),
        ("", "[2] [4] [1] [3]\narray([3, 1, 4, 2])"),
        (
            "--answers points",
            "(1,2) (2,4) (3,1) (4,3)\nSecond: [[4, 2], [1, 3], [2, 1], [3, 4]]",
        ),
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
        ("[(1, 2), (2, 4), (3, 1), (4, 3)]", "--answers points"),
        ("First: 1 2 3 4, Second: 2 4 1 3", "two answers"),
        ("black: 1 1 1 1 | white: 3 1 4 2", "--pairs"),
        ("1. 3 5 2 4", "--answers numbered"),
        ("2,,4,1,3", "a column is blank"),
        ("First 1234", "could hold an answer"),
        ("# 1 2 3 4", "could hold an answer"),
        ("Dave b d a c", "could hold an answer"),
        (
            "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
            "--symbols free=0,queen=1",
        ),
        (".X..\n...X\nX...\n..X.", "--symbols queen=X"),
        ("oQoo\noooQ\nQooo\nooQo", "--symbols"),
        ("none", "add --on"),
        ("Bob: 123", "could hold an answer"),
        ("Room: 1049", "could hold an answer"),
        ("Board 1 2 4 1 3", "a label and a colon"),
        ("Solution 2: 1-2-3", "expected a column"),
        ("0 Q 0 0\n0 0 0 Q", "--symbols"),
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

/// A `+` for each `ok`, and a `-` for each `wrong`. The status must agree.
#[track_caller]
fn marks(arguments: &str, input: &str) -> String {
    let run = queentab(arguments, input).output().unwrap();
    let said = String::from_utf8(run.stdout).unwrap();
    let marks: String = said
        .lines()
        .map(|line| if line == "ok" { '+' } else { '-' })
        .collect();
    let status = Some(marks.contains('-').into());
    assert_eq!(
        (run.status.code(), &*String::from_utf8_lossy(&run.stderr)),
        (status, ""),
        "{input}"
    );
    marks
}

#[test]
fn titles_footers_and_totals_get_no_mark() {
    let footer = "Total: 2 solutions\nNodes: 2057\nTime: 0.25 s\nRun on 2026-12-29 12:30:05";
    for (options, input, expected) in [
        (
            "",
            &*format!("Homework 2024\nN = 4\n2 4 1 3\n{footer}"),
            "+",
        ),
        ("", "a,b,c,d\n2,4,1,3\n// 1 2 3 4", "+"),
        ("", "2\n2 4 1 3\n3 1 4 2", "++"),
        ("", "2 4 1 3\n3 1 4 2\n2\nDone", "++"),
        ("", "1 3 5 2 4\n10", "+"),
        ("--on 10", "724\n1 3 6 8 10 5 9 2 4 7", "+"),
        ("--on 5 --pairs", "1 3 5 2 4 | 2 4 1 3 5\n40", "+"),
        ("--on 3", "none\n0", "+"),
        ("--on 4", "2 4 1 3\n3", "+-"),
        ("--on 4", "3\n2 4 1 3", "+-"),
        ("--on 4", "2 4 1 3\n2\n3 1 4 2", "+-+"),
        ("", "1234\n2413", "-+"),
        ("", "| 1 | 2 | 3 | 4 |\n| 2 | 4 | 1 | 3 |", "-+"),
        ("", "Row 1: 1\nRow 2: 2", "+-"),
        (
            "--on 4",
            "ID 17: 2413\nStudent 18: 2213\nID 19: 1 2 3",
            "+--",
        ),
        (
            "",
            "n=8: 2 4 1 3\n{\"n\":8,\"q\":[2,4,1,3]}\nn=3: none",
            "--+",
        ),
        (
            "--on 4",
            "Student: 20231234\nEnter n (-1 to quit): 4\nBoard 4 x 4\n2413\n*********",
            "+",
        ),
        (
            "--on 4",
            "2413\nAttacking pairs: 0\nRuntime: 1534\nNodes: 4213\nNo pair of queens attacks",
            "+",
        ),
        (
            "",
            r#"{"columns":[2,4,1,3],"error":null,"time_us":1234}"#,
            "+",
        ),
        (
            "",
            "[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]",
            "++",
        ),
        (
            "--on 4",
            "Ada: 2 4 1 3\nBob: none\n[]\nThere are 0 solutions",
            "+---",
        ),
        ("--on 4 --strict", "2 4 1 3\n1", "+-"),
    ] {
        assert_eq!(
            marks(&format!("check {options}"), input),
            expected,
            "{input}"
        );
    }
}

#[test]
fn all_means_each_answer_once() {
    let rng = &mut Rng::with_seed(7);
    let grid = common::random_grid(rng, 7, 5);
    let board = tempfile::NamedTempFile::new().unwrap();
    fs::write(&board, judge_text(&grid)).unwrap();
    let pair =
        |(black, white): &(_, _)| format!("{} | {}", common::spaced(black), common::spaced(white));
    let solutions = oracle::solutions(&grid)
        .iter()
        .map(common::spaced)
        .collect();
    let pairs = common::all_pairs(&grid, &grid).iter().map(pair).collect();
    for (option, noun, all) in [("", "solution", solutions), ("--pairs", "pair", pairs)] {
        let (check, all): (_, Vec<String>) = (
            format!("check --all {option} --on {}", board.path().display()),
            all,
        );
        let mut shuffled = all.clone();
        rng.shuffle(&mut shuffled);
        assert_eq!(marks(&check, &lines(&shuffled)), "+".repeat(all.len()));
        // As many lines as before, but two are missing.
        shuffled.retain(|own| *own != all[3] && *own != all[5]);
        let said = verdicts(&check, &lines(shuffled.iter().chain([&all[0]; 2])));
        let last = format!("wrong: 2 {noun}s are missing; the first is {}\n", all[3]);
        assert_eq!(
            said,
            "ok\n".repeat(all.len() - 2)
                + &"wrong: this answer is listed twice\n".repeat(2)
                + &last
        );
    }
    assert_eq!(
        marks("check --all", &output("list 11", "")),
        "+".repeat(2680)
    );
    assert_eq!(
        marks(
            "check --all --pairs --on 16",
            &output("list 16 --pairs --limit 2", "")
        ),
        "++-"
    );
    assert_eq!(marks("check --all --on 3", ""), "");
    assert_eq!(marks("check --all --on 4", ""), "-");
    fails(&mut queentab("check --all --on 17", ""), 2, "", "--all");
}

/// The even columns and then the odd ones: a solution if `n` is 4 more than a multiple of 6.
fn stairs(n: usize) -> Vec<usize> {
    (2..=n).step_by(2).chain((1..=n).step_by(2)).collect()
}

#[test]
fn answers_and_boards_have_any_size() {
    let mut columns = stairs(100_000);
    let mirrored: Vec<usize> = columns.iter().map(|column| 100_001 - column).collect();
    let spaced = |columns: &[usize]| format!("{columns:?}").replace(['[', ',', ']'], "");
    let both = format!("{}\n{{\"columns\":{columns:?}}}\n", spaced(&columns));
    assert_eq!(output("check", &both), "ok\nok\n");
    let apart: String = stairs(1000)
        .iter()
        .map(|column| format!("[{column}] "))
        .collect();
    assert_eq!(output("check", &apart), "ok\n");
    let pairs = format!(
        "{} | {}\n{{\"white\":{mirrored:?},\"black\":{columns:?}}}",
        spaced(&columns),
        spaced(&mirrored)
    );
    assert_eq!(output("check --pairs --black 1,2", &pairs), "ok\nok\n");
    let cells = lines(
        (1..)
            .zip(&columns)
            .map(|(row, column)| format!("{row} {column}")),
    );
    assert_eq!(
        output("check --answers coordinates", &format!("100000\n{cells}")),
        "ok\n"
    );

    let holes = tempfile::NamedTempFile::new().unwrap();
    fs::write(&holes, "100000\n1 1\n40000 80000\n").unwrap();
    let arguments = format!("check --input holes --on {}", holes.path().display());
    assert_eq!(
        verdicts(&arguments, &both),
        "wrong: the queen on row 40000, column 80000 stands on a blocked cell\n".repeat(2)
    );
    columns[99_999] = 2;
    assert_eq!(
        verdicts("check", &spaced(&columns)),
        "wrong: the queens on row 1, column 2 and on row 100000, column 2 attack each other\n"
    );
}

/// Three boards: one whose answer is `3 1 4 2`, one with none, and the open 4×4.
fn worksheet() -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(
        &file,
        ".x..\n....\n....\n....\n\n...\n...\n...\n\n....\n....\n....\n....\n",
    )
    .unwrap();
    file
}

#[test]
fn each_board_takes_exactly_one_answer_when_strict() {
    let sheet = worksheet();
    for (options, input, expected) in [
        ("", "3 1 4 2\nnone\n2 4 1 3", "+++"),
        (
            "",
            "Board 1: 3142\nBoard 2: No solution.\n---\n[2, 4, 1, 3]",
            "+++",
        ),
        ("", "2 4 1 3\n-1\nIMPOSSIBLE", "-+-"),
        ("", "3 1 4 2\nunknown\n2 4 1 3", "+-+"),
        ("", "3 1 4 two\nnone\n2 4 1 3", "-++"),
        ("", "[3, 1, 4\n[]\n[2, 4, 1, 3]", "-++"),
        ("", "[[3, 1, 4, 2], [], [2, 4, 1, 3]]", "+++"),
        (
            "",
            "..Q.\nQ.o.\n...Q\n.Q..\nnone\n.Q..\n...Q\nQ...\n..Q.",
            "-++",
        ),
        ("", "..Q.\nQ...\n\nQ..\n..Q\n.Q.\n\n2413", "--+"),
        ("", "3 1 4 2 | 2 4 1 3\nnone\n2 4 1 3", "-++"),
        ("", "3 1 4 2\n\0", "+--"),
        ("", "[3, 1, 4, 2]\nnone\n[2, 4, 1, 3]]", "++-"),
        ("", "[3, 1, 4, 2] I think\nnone\n2 4 1 3", "-++"),
        ("", "...\nnone\n2 4 1 3", "-++"),
        ("", "3 1 4 2\nQ..\n..Q\nThird: 2 4 1 3", "+-+"),
        (
            "",
            "Case #1: 3 1 4 2\nCase #2: IMPOSSIBLE\nCase #3: -1",
            "++-",
        ),
        ("", "3 1 4 2", "+--"),
        ("", "", "---"),
        ("", "3 1 4 2\nnone\n2 4 1 3\n2 4 1 3", "+++-"),
        ("", "3 1 4 2\nnone\n# 1 2 3 4\n2 4 1 3", "+++-"),
        (
            "--answers numbered",
            "1. 3 1 4 2\n2. none\n3. 2 4 1 3",
            "+++",
        ),
        ("--pairs", "none\nnone\nnone", "++-"),
    ] {
        let check = format!("check --strict {options} --on {}", sheet.path().display());
        assert_eq!(marks(&check, input), expected, "{input:?}");
    }
    // A stray bracket must not make one list the answer to two boards.
    let twice = tempfile::NamedTempFile::new().unwrap();
    fs::write(&twice, "....\n".repeat(8)).unwrap();
    let on_both = format!("check --strict --on {}", twice.path().display());
    assert_eq!(
        verdicts(&on_both, "[2, 4, 1, 3]]"),
        "wrong: <stdin>:1: no bracket is open\n\
         wrong: there is no answer for board 2\n"
    );
    let run = queentab("check --strict", "").assert().code(1);
    run.stdout("wrong: <stdin> holds no answer\n");
    for (board, mark) in [("500 --queen 1,1 --queen 9,9", 0), ("500", 1)] {
        queentab(&format!("check --strict --on {board}"), "none")
            .assert()
            .code(mark);
    }
    for format in ["columns", "json", "grid"] {
        for on in [
            format!("{}", sheet.path().display()),
            format!("{} --pairs", sheet.path().display()),
            "40".into(),
        ] {
            let solved = output(&format!("solve {on} --format {format}"), "");
            output(&format!("check --strict --on {on}"), &solved);
        }
    }
    let key = output("draw 4 5 --answers", "");
    assert_eq!(output("check --strict", &key), "ok\nok\n");
}

#[test]
fn several_boards_take_their_answers_in_turn_or_by_number() {
    let sheet = worksheet();
    let check = format!("check --on {}", sheet.path().display());
    for (input, expected) in [
        ("Ada's work\n3 1 4 2\nnone\n2 4 1 3\n3", "+++"),
        ("3142", "+--"),
        ("1234\nnone\n2413", "-++"),
        ("3142\nnone\n2413\n2413", "+++-"),
        ("Puzzle 1: 3142\nPuzzle 3: 2413", "+-+"),
        ("Puzzle 3 (4x4): 2413\n2: none\n#1: 3142", "+++"),
        ("Case 0: 3142\nCase 1: -1\nCase 2: 2413", "+++"),
        ("Puzzle 3\n2413\n# Board 1\n3142", "+-+"),
        ("Puzzle 1: 3142\nPuzzle 2: no idea\nPuzzle 3: 2413", "+-+"),
        (
            "Year: 2026\nBoard 1: 3142\nBoard 2: ?\nBoard 3: 2413",
            "+-+",
        ),
        ("1: 3142\n1: 3142\n3: 2413", "+-+-"),
        (
            r#"[{"columns":[3,1,4,2]},{"answer":"none"},{"answer":"unknown"}]"#,
            "++-",
        ),
    ] {
        assert_eq!(marks(&check, input), expected, "{input}");
    }
    let key = queentab("draw --answers", "")
        .arg(sheet.path())
        .output()
        .unwrap()
        .stdout;
    assert_eq!(
        marks(&format!("{check} --strict"), str::from_utf8(&key).unwrap()),
        "+++"
    );

    fs::write(&sheet, "5\n3\n4\n").unwrap();
    for input in [
        "5: 13524\n3: none\n4: 2413",
        "4: 2413\n5: 13524\nN = 3: -1",
        "N = 5\nSolution 1: 13524\n4x4: 2413\nNo solution for n=3",
    ] {
        assert_eq!(
            marks(&format!("{check} --input sizes"), input),
            "+++",
            "{input}"
        );
    }
}

#[test]
fn a_claim_that_is_not_proved_in_time_is_wrong() {
    let rng = &mut Rng::with_seed(8);
    let board = tempfile::NamedTempFile::new().unwrap();
    fs::write(&board, judge_text(&common::random_grid(rng, 120, 93))).unwrap();
    let check = format!("check --timeout 0.000001 --on {}", board.path().display());
    assert_eq!(
        verdicts(&check, "none"),
        "wrong: the claim could not be proved\n"
    );
}

#[test]
fn the_status_holds_when_the_output_is_closed() {
    let boards = tempfile::NamedTempFile::new().unwrap();
    fs::write(&boards, "4 0\n".repeat(50_000)).unwrap();
    for (last, status) in [("2 4 1 3", 0), ("1 2 3 4", 1), ("", 1)] {
        let mut child = Command::new(common::QUEENTAB)
            .args(["check", "--input", "masks", "--on"])
            .arg(boards.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let answers = "2 4 1 3\n".repeat(49_999) + last;
        child
            .stdin
            .take()
            .unwrap()
            .write_all(answers.as_bytes())
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status), "{last}");
    }
}

/// The columns in some spelling, with some label or wrapping.
fn decorated(columns: &oracle::Columns, rng: &mut Rng) -> String {
    let mut pick = |choices: &[&'static str]| choices[rng.usize(..choices.len())];
    let (gap, point) = (
        pick(&[" ", " ", ",", ", ", "", "\t", ";"]),
        pick(&["", "", "", ".0"]),
    );
    let numbers: Vec<String> = columns
        .iter()
        .map(|column| format!("{}{point}", column + 1))
        .collect();
    let plain = numbers.join(if gap.is_empty() && !point.is_empty() {
        " "
    } else {
        gap
    });
    let spelled = pick(&["@", "@", "@", "[@]", "(@)", "\"@\""]).replace('@', &plain);
    let frame = pick(&[
        "@",
        "@",
        "First: @",
        "First @",
        "Answer = @",
        "#1: @",
        "# @",
        "% @",
        "1. @",
        "1) @",
        "@ (my best)",
        "@ # sure",
        "Case #2: @",
        "{\"columns\": @}",
        "{\"id\": 1, \"q\": @}",
        "[@]",
        "/* @ */",
        "**@**",
        "`@`",
        "- @",
        "> @",
        "black: @",
        "n=5: @",
        "<@>",
        "Try @ then",
        "Bob: @, time: 3 ms",
        "@ (1520 nodes)",
        "Took 3 ms, best: @",
    ]);
    frame.replace('@', &spelled)
}

#[test]
fn no_decoration_lets_a_wrong_answer_pass() {
    let rng = &mut Rng::with_seed(6);
    let solutions = oracle::solutions(&oracle::grid(5, |_, _| true));
    for _ in 0..700 {
        let right = rng.choice(&solutions).unwrap();
        let mut wrong = right.clone();
        while solutions.contains(&wrong) {
            rng.shuffle(&mut wrong);
        }
        let mut parts = vec![decorated(&wrong, rng)];
        if rng.u8(..4) > 0 {
            parts.push(decorated(right, rng));
            rng.shuffle(&mut parts);
        }
        let input = parts.join(rng.choice(["\n", "\n", "\n\n", ", ", " ", " | "]).unwrap());
        let status = queentab("check --strict", &*input).output().unwrap().status;
        assert_eq!(status.code(), Some(1), "{input:?}");
        for check in ["check", "check --on 5"] {
            let status = queentab(check, &*input).output().unwrap().status;
            assert!(matches!(status.code(), Some(1 | 2)), "{check}: {input:?}");
        }
    }
}
