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
fn a_size_is_no_file_and_standard_input_is_read_once() {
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
        let twice = |line| format!("wrong: line {line}: this answer is listed twice");
        let last = format!("wrong: 2 {noun}s are missing; the first is {}\n", all[3]);
        assert_eq!(
            said,
            "ok\n".repeat(all.len() - 2) + &lines([all.len() - 1, all.len()].map(twice)) + &last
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

    let blocked = "the queen on row 40000, column 80000 stands on a blocked cell";
    let holes = tempfile::NamedTempFile::new().unwrap();
    fs::write(&holes, "100000\n1 1\n40000 80000\n").unwrap();
    let arguments = format!("check --input holes --on {}", holes.path().display());
    assert_eq!(
        verdicts(&arguments, &both),
        lines([1, 2].map(|line| format!("wrong: line {line}: {blocked}")))
    );
    columns[99_999] = 2;
    assert_eq!(
        verdicts("check", &spaced(&columns)),
        "wrong: line 1: the queens on row 1, column 2 and on row 100000, column 2 attack each other\n"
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
    // A stray bracket must not make one list the answer to two boards.
    let twice = tempfile::NamedTempFile::new().unwrap();
    fs::write(&twice, "....\n".repeat(8)).unwrap();
    let on_both = format!("check --strict --on {}", twice.path().display());
    assert_eq!(
        verdicts(&on_both, "[2, 4, 1, 3]]"),
        "wrong: line 1: no bracket is open\n\
         wrong: there is no answer for board 2\n"
    );
    let run = queentab("check --strict", "").assert().code(1);
    run.stdout("wrong: the file holds no answer\n");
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
fn the_key_that_draw_prints_is_right() {
    let sheet = worksheet();
    let check = format!("check --on {}", sheet.path().display());
    let key = queentab("draw --answers", "")
        .arg(sheet.path())
        .output()
        .unwrap()
        .stdout;
    assert_eq!(
        marks(&format!("{check} --strict"), str::from_utf8(&key).unwrap()),
        "+++"
    );
}

#[test]
fn one_bad_file_does_not_stop_a_class() {
    let scores = |files: &str, input: &str| {
        let mut check = queentab(&format!("check --scores --on sheet.in {files}"), input);
        check.current_dir("tests/cli/cases").assert()
    };
    let run = scores("absent.in ada.in", "").code(1);
    run.stdout("0 of 3: absent.in\n3 of 3: ada.in\n");
    let run = scores("- ada.in", "3 1 4 2\n2 4 1 3 | 3 1 4 2\n").code(2);
    assert!(
        run.get_output()
            .stderr
            .starts_with(b"queentab: <stdin>:2: ")
    );
    run.stdout("1 of 3: <stdin>\n3 of 3: ada.in\n");
}

#[test]
fn a_claim_that_is_not_proved_in_time_is_wrong() {
    let rng = &mut Rng::with_seed(8);
    let board = tempfile::NamedTempFile::new().unwrap();
    fs::write(&board, judge_text(&common::random_grid(rng, 120, 93))).unwrap();
    let check = format!("check --timeout 0.000001 --on {}", board.path().display());
    assert_eq!(
        verdicts(&check, "none"),
        "wrong: line 1: the claim could not be proved\n"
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
