//! The command from end to end: `count` and `pairs`, usage, and input and output.

use crate::common::{
    self, QUEENTAB, fails, judge_text, lines, oracle, output, queentab, random_grid,
};
use fastrand::Rng;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::{fs, sync::mpsc, thread, time::Duration};

const FOUR: &str = "4\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n";

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(QUEENTAB);
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn sizes_are_answered_up_to_the_first_zero() {
    assert_eq!(
        output("count", "1\n8\r\n5 13 13\n0\n"),
        "1\n92\n10\n73712\n73712\n"
    );
    assert_eq!(output("count 10 - 4", "6"), "724\n4\n2\n");
}

#[test]
fn boards_of_every_size_are_answered_in_order_on_any_number_of_threads() {
    let mut rng = Rng::with_seed(1);
    let mut sizes: Vec<usize> = (1..=14).chain(1..=11).collect();
    rng.shuffle(&mut sizes);
    sizes.extend([8; 1200].into_iter().chain([13, 5]));
    let grids: Vec<_> = sizes
        .iter()
        .map(|&n| random_grid(&mut rng, n, if n > 11 { 2 * n as u32 } else { 6 }))
        .collect();
    let input: String = grids.iter().map(judge_text).collect();
    let solutions = lines(grids.iter().map(|grid| oracle::solutions(grid).len()));
    let count = |grid| oracle::count_pairs(grid, grid);
    let pairs: Vec<u64> = grids.iter().map(count).collect();
    common::assert_mostly_not_zero(&pairs);
    let pairs = lines(pairs);
    for threads in ["", "--threads 1", "--threads=64"] {
        assert_eq!(
            output(&format!("count --boards {threads}"), &input),
            solutions
        );
        assert_eq!(output(&format!("pairs {threads}"), &input), pairs);
    }
}

#[test]
fn given_queens_are_pinned() {
    for n in [6, 8, 10, 13] {
        let open = oracle::grid(n, |row, column| {
            n < 13 || (5 * row + column * column) % 7 != 3
        });
        let draw = |first: char, second: char| {
            let cell = |row: usize, column: usize| match (row, column) {
                (0, 1) => first,
                (2, 5) => second,
                _ if open[row][column] => '.',
                _ => '*',
            };
            lines((0..n).map(|row| (0..n).map(|column| cell(row, column)).collect::<String>()))
        };
        let (black, white) = (
            common::with_given(&open, 0, 1),
            common::with_given(&open, 2, 5),
        );
        let both = oracle::solutions(&common::with_given(&black, 2, 5)).len();
        assert!(both > 0, "{n}");
        assert_eq!(output("count --boards", &draw('Q', 'q')), lines([both]));
        assert_eq!(
            output("pairs", &draw('B', 'W')),
            lines([oracle::count_pairs(&black, &white)])
        );
    }
    assert_eq!(output("count --boards", "Q..Q\n....\n....\n....\n"), "0\n");
}

#[test]
fn files_sizes_and_standard_input_mix() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("-a"), FOUR).unwrap();
    queentab("pairs 5 -- -a - 9", "*...\n....\n....\n....")
        .current_dir(&folder)
        .assert()
        .success()
        .stdout("40\n2\n2\n48328\n");
    fails(
        queentab("pairs 9 missing", "").current_dir(&folder),
        1,
        "48328\n",
        "missing: ",
    );
    fails(queentab("pairs .", "").current_dir(&folder), 1, "", ".: ");
}

#[test]
fn an_error_comes_after_the_earlier_answers() {
    fails(
        &mut queentab("count", "8\n21\n4\n"),
        2,
        "92\n",
        "<stdin>:2: expected a size from 1 to 20, found '21'",
    );
    fails(&mut queentab("count", FOUR), 2, "2\n", "--boards");
    fails(&mut queentab("count 8 0", ""), 2, "92\n", "expected a size");
    let nine = judge_text(&oracle::grid(9, |_, _| true));
    fails(
        &mut queentab("pairs", format!("{nine}{FOUR}4\n1 1")),
        2,
        "48328\n2\n",
        "<stdin>:17: ",
    );
}

#[test]
fn bad_usage_is_refused() {
    for (arguments, cause) in [
        ("cuont 8", "did you mean 'count'?"),
        ("gen", "did you mean 'generate'?"),
        ("frobnicate", "--help"),
        ("pairs --fast", "no option '--fast'"),
        ("list --limt 3", "did you mean '--limit'?"),
        ("list 8 --limit", "--limit needs a value"),
        ("list 8 --limit -1", "whole number"),
        ("list 8 --pairs=1", "takes no value"),
        ("list 8 --unique --pairs", "does not go with"),
        ("list 8 --format png", "columns, grid, json, svg"),
        ("list 4 5", "one board"),
        ("draw 4 -o sheet.html", "--format"),
        ("check --on 4 --on 5", "--on is given twice"),
        ("count 8 --shard 1/2 --shard=2/2", "--shard is given twice"),
        ("emit c -o a.h --output b.h", "--output is given twice"),
        ("show", "expected a board"),
        ("pairs --threads 0", "from 1"),
        ("count --invert", "--boards"),
        ("count -1", "expected a size"),
        ("pairs -1", "1 to 16"),
    ] {
        fails(&mut queentab(arguments, ""), 2, "", cause);
    }
    queentab("", "").assert().code(2).stdout("");
}

#[test]
fn help_and_version_work_everywhere() {
    for command in [
        "", "count", "pairs", "list", "show", "check", "generate", "draw", "emit",
    ] {
        let help = output(&format!("{command} --help"), "");
        assert!(help.contains(&format!("Usage: queentab {command}")) && help.contains("Example"));
        assert_eq!(output(&format!("help {command}"), ""), help);
        assert_eq!(
            output(&format!("{command} -V"), ""),
            format!("queentab {}\n", env!("CARGO_PKG_VERSION"))
        );
    }
}

#[test]
fn each_answer_appears_before_the_command_waits() {
    let nine = judge_text(&oracle::grid(9, |_, _| true));
    for (arguments, dialogue) in [
        ("count", [("8\n", "92"), ("1\r", "1"), ("\n5\n", "10")]),
        ("pairs", [(FOUR, "2"), (&nine, "48328"), ("..\r..\r", "0")]),
    ] {
        let mut child = spawn(arguments);
        let (sender, answers) = mpsc::channel();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || {
            stdout
                .lines()
                .try_for_each(|line| sender.send(line.unwrap()))
        });
        for (question, answer) in dialogue {
            child
                .stdin
                .as_ref()
                .unwrap()
                .write_all(question.as_bytes())
                .unwrap();
            assert_eq!(
                answers.recv_timeout(Duration::from_secs(60)).unwrap(),
                answer
            );
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = spawn("list 16 --pairs");
    let first = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    assert!(first.starts_with("1 3 5 2 13 9 14 12 15 6 16 7 4 11 8 10 | 2 "));
    let run = child.wait_with_output().unwrap();
    assert_eq!((run.status.code(), run.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
mod on_linux {
    use super::*;
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    fn shell(script: &str) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::new("sh");
        command.args(["-c", script, QUEENTAB]);
        command
    }

    #[test]
    fn a_full_disk_is_an_error() {
        fails(&mut shell("\"$0\" count 8 >/dev/full"), 1, "", "<stdout>: ");
    }

    #[test]
    fn a_name_need_not_be_utf_8() {
        let folder = tempfile::tempdir().unwrap();
        let name = OsStr::from_bytes(b"\xFF\n.txt");
        fails(
            queentab("pairs", "").arg(name).current_dir(&folder),
            1,
            "",
            "\u{FFFD}\\n.txt: ",
        );
        fs::write(folder.path().join(name), FOUR).unwrap();
        queentab("pairs", "")
            .arg(name)
            .current_dir(&folder)
            .assert()
            .success()
            .stdout("2\n");
    }

    #[test]
    fn running_out_of_memory_is_an_error() {
        let lopsided = judge_text(&oracle::grid(16, |row, column| (row, column) != (0, 1)));
        fails(
            shell("ulimit -v 40000; exec \"$0\" pairs 4 -").write_stdin(lopsided),
            1,
            "2\n",
            "out of memory",
        );
    }

    #[test]
    fn long_input_streams_in_16_mib() {
        for (text, command, answer) in [(FOUR.trim_end(), "pairs", "2"), ("8", "count", "92")] {
            let script = format!(
                "yes '{text}' | (ulimit -v 16384; exec \"$0\" {command}) | head -n 3000000 | uniq -c"
            );
            shell(&script)
                .assert()
                .stderr("")
                .stdout(format!("3000000 {answer}\n"));
        }
    }
}
