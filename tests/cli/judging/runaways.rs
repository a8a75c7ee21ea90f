//! Programs that crash, hang, flood, or cannot start.

use super::{report, script};
use crate::common::{QUEENTAB, fails, queentab};
use assert_cmd::Command;
use std::io::{self, Read};
use std::process::{self, Stdio};
use std::time::Duration;
use std::{fs, thread};
use tempfile::TempDir;

#[test]
fn a_crash_shows_the_status_and_the_end_of_standard_error() {
    let crash = r#""$0" pairs; seq 100000 >&2; printf '\033[2Jboom\n' >&2; exit 3"#;
    let report = report(&mut script("2n --timeout 60", crash), "runtime error");
    assert!(report.contains("exit status: 3"), "{report}");
    assert!(report.ends_with("100000\n\\u{1b}[2Jboom\n"), "{report}");
    assert!(report.len() < 1000, "{report}");
}

#[test]
fn a_flood_gets_a_short_report() {
    for (flood, seconds, verdict) in [
        ("yes", 60.0, "wrong answer"),
        ("cat /dev/zero", 60.0, "wrong answer"),
        (r#""$0" pairs; yes ''"#, 60.0, "wrong answer"),
        ("yes >&2", 0.2, "time limit"),
    ] {
        let options = format!("2n --timeout {seconds}");
        let report = report(&mut script(&options, flood), verdict);
        assert!(report.len() < 2000 && !report.contains("Hint"), "{report}");
    }
}

#[test]
fn a_program_need_not_read_a_long_input() {
    // It answers while the input is short, and else leaves most of it in the pipe.
    let reading = r#"text=$(head -n 100); case $text in *[!1]0) echo "$text" | "$0" count;; *)"#;
    for (then, seconds, verdict) in [
        ("exit 0", 60, "wrong answer"),
        ("sleep 100", 1, "time limit"),
    ] {
        let options = format!("hdu2553 --timeout {seconds}");
        let report = report(
            &mut script(&options, &format!("{reading} {then};; esac")),
            verdict,
        );
        assert!(report.contains("lines in all"), "{report}");
    }
}

/// A script that starts a process, which writes a line to the pipe `alive` and holds it open.
const STARTS_ANOTHER: &str = "exec 3>alive; sleep 200 & echo >&3";

/// A folder with that pipe. Reading it ends when every process that holds it has.
fn with_pipe() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut mkfifo = Command::new("mkfifo");
    mkfifo.arg("alive").current_dir(&folder).assert().success();
    folder
}

#[track_caller]
fn assert_closes(mut pipe: impl Read + Send + 'static) {
    let (sender, closed) = std::sync::mpsc::channel();
    thread::spawn(move || sender.send(io::copy(&mut pipe, &mut io::sink())));
    let closed = closed.recv_timeout(Duration::from_secs(60));
    assert!(closed.is_ok(), "a process was left running");
}

#[test]
fn nothing_is_left_running_after_a_verdict() {
    for (then, verdict) in [("wait", "time limit"), ("exit 1", "runtime error")] {
        let folder = with_pipe();
        let path = folder.path().join("alive");
        let pipe = thread::spawn(|| fs::File::open(path).unwrap());
        let mut judge = script("hdu2553 --timeout 1", &format!("{STARTS_ANOTHER}; {then}"));
        report(judge.current_dir(&folder), verdict);
        assert_closes(pipe.join().unwrap());
    }
}

#[test]
fn nothing_is_left_running_when_the_judge_is_killed() {
    let folder = with_pipe();
    let mut judge = process::Command::new(QUEENTAB);
    judge.args(["judge", "2n", "--timeout", "100", "--", "sh", "-c"]);
    // The input comes only once the program is watched.
    judge.arg(format!("read size; {STARTS_ANOTHER}; wait"));
    let mut judge = judge.current_dir(&folder).spawn().unwrap();
    let mut pipe = fs::File::open(folder.path().join("alive")).unwrap();
    pipe.read_exact(&mut [0]).unwrap();
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert_closes(pipe);
}

const SPINS: &str = "while :; do :; done";

#[test]
fn the_limit_is_on_processor_time_and_the_clock_only_ends_a_wait() {
    let waits_once = r#"mkdir "$1" 2>/dev/null && sleep 1.5; "$0" count"#;
    let folder = tempfile::tempdir().unwrap();
    let mut judge = script("hdu2553 --timeout 1", waits_once);
    let accepted = report(judge.arg(folder.path().join("waited")), "accepted");
    assert!(accepted.contains("s of processor time"), "{accepted}");

    for (seconds, program, cause) in [
        (1.5, SPINS, "more than 1.5s of processor time"),
        (0.1, "sleep 100", "after 500ms on the clock"),
    ] {
        let options = format!("2n --timeout {seconds}");
        let report = report(&mut script(&options, program), "time limit");
        // A very busy machine may leave it to the clock to stop the first.
        let is_named = report.contains(cause) || report.contains("after 7.5s on the clock");
        assert!(is_named && report.contains("--timeout"), "{report}");
    }
}

#[test]
fn a_suspended_judge_leaves_no_program_running_without_a_limit() {
    let folder = with_pipe();
    let mut judge = process::Command::new(QUEENTAB);
    judge.args(["judge", "2n", "--timeout", "0.4", "--", "sh", "-c"]);
    judge.arg(format!(
        "read size || exit; exec 3>alive; echo >&3; {SPINS}"
    ));
    judge.current_dir(&folder).stdout(Stdio::piped());
    let judge = judge.spawn().unwrap();
    let signal = |name: &str| {
        let kill = format!("kill -s {name} {}", judge.id());
        Command::new("sh").args(["-c", &kill]).assert().success();
    };
    let mut pipe = fs::File::open(folder.path().join("alive")).unwrap();
    pipe.read_exact(&mut [0]).unwrap();
    signal("STOP");
    assert_closes(pipe);
    signal("CONT");
    let report = judge.wait_with_output().unwrap().stdout;
    assert!(report.starts_with(b"time limit"));
}

#[test]
fn the_status_gives_the_verdict_when_nobody_reads_the_report() {
    let (_, closed) = io::pipe().unwrap();
    let mut judge = process::Command::new(QUEENTAB);
    judge
        .args(["judge", "2n", "--", "true"])
        .stdin(Stdio::null());
    assert_eq!(judge.stdout(closed).status().unwrap().code(), Some(1));
}

#[test]
fn the_saved_input_never_replaces_the_program() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.sh");
    fs::write(&path, "echo 7\n").unwrap();
    let mut judge = queentab("judge 2n -o mine.sh -- sh mine.sh", "");
    judge.current_dir(&folder).assert().code(2);
    assert_eq!(fs::read_to_string(path).unwrap(), "echo 7\n");
}

#[test]
fn bad_usage_and_a_program_that_cannot_start_are_refused() {
    for (arguments, cause) in [
        ("judge", "needs a problem"),
        ("judge 3n -- true", "2n, hdu2553, not '3n'"),
        ("judge 2n --", "needs a program"),
        ("judge 2n --timeout 0 -- true", "above 0"),
        ("judge 2n -- ./missing", "cannot start ./missing"),
        ("judge 2n -- Cargo.toml", "Cargo.toml: compile it first"),
        ("judge 2n -- ./Cargo.toml", "compile it first"),
    ] {
        fails(&mut queentab(arguments, ""), 2, "", cause);
    }

    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("/bin/sh", folder.path().join("mine")).unwrap();
    let mut judge = queentab("judge 2n -- mine", "");
    fails(judge.current_dir(&folder), 2, "", "write ./mine");
}
