//! `judge` and `package`, against programs that are right, wrong, or out of control.

#![cfg(unix)]

mod layout;
mod learners;
mod package;
mod runaways;

use crate::common;
use assert_cmd::Command;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::TempDir;

/// Builds a C file in a folder of its own.
fn compiled(source: impl AsRef<Path>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("program");
    let mut cc = Command::new("cc");
    cc.args(["-O2", "-Wall", "-Wextra", "-Werror", "-o"]);
    cc.arg(&program).arg(source.as_ref()).assert().success();
    (folder, program)
}

/// Judges a shell script, in which `$0` is queentab.
fn script(options: &str, script: &str) -> Command {
    let mut judge = common::queentab(&format!("judge {options} -- sh -c"), "");
    judge.args([script, common::QUEENTAB]);
    judge.timeout(Duration::from_secs(100));
    judge
}

/// The report of a run of `judge`. It must begin with `verdict`, and have that verdict's status.
#[track_caller]
fn report(judge: &mut Command, verdict: &str) -> String {
    let status = i32::from(verdict != "accepted");
    let run = judge.assert().code(status).stderr("");
    let report = String::from_utf8(run.get_output().stdout.clone()).unwrap();
    assert!(report.starts_with(verdict), "{report}");
    report
}

fn numbers(text: &str) -> Vec<usize> {
    let words = text.split_whitespace();
    words.map(|word| word.parse().unwrap()).collect()
}

fn grid_of(input: &str) -> common::oracle::Grid {
    let numbers = numbers(input);
    let n = numbers[0];
    common::oracle::grid(n, |row, column| numbers[1 + n * row + column] == 1)
}
