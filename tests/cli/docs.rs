//! Runs every example of the README, the docs and the help texts that starts with `$`.

#![cfg(unix)]

use crate::common;
use assert_cmd::Command;
use std::path::{Path, PathBuf};
use std::{env, fs, os::unix::fs::symlink};

/// Each command and the output below it. A line that starts with `>` continues the command.
fn examples(text: &str) -> Vec<(String, String)> {
    let mut examples: Vec<(String, String)> = Vec::new();
    let mut indent = None;
    for line in text.lines() {
        if let Some(command) = line.trim_start().strip_prefix("$ ") {
            indent = Some(line.len() - line.trim_start().len());
            examples.push((command.into(), String::new()));
        } else if line.starts_with("```") {
            indent = None;
        } else if let Some((indent, (command, output))) = indent.zip(examples.last_mut()) {
            let line = line.get(indent..).unwrap_or_default();
            match line.strip_prefix("> ") {
                Some(more) => *command += &format!("\n{more}"),
                None => *output += &format!("{line}\n"),
            }
        }
    }
    examples
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|own| own == extension))
        .collect()
}

#[test]
fn examples_print_what_they_show() {
    let bin = Path::new(common::QUEENTAB).parent().unwrap();
    let path = format!("{}:{}", bin.display(), env::var("PATH").unwrap());
    let (mut ran, mut pictures) = (0, 0);
    for page in [
        files(".", "md"),
        files("docs", "md"),
        files("src/cli/help", "txt"),
    ]
    .concat()
    {
        let folder = tempfile::tempdir().unwrap();
        symlink(
            env::current_dir().unwrap().join("examples"),
            folder.path().join("examples"),
        )
        .unwrap();
        for (command, expected) in examples(&fs::read_to_string(&page).unwrap()) {
            let script = format!("exec 2>&1\n{command}");
            let run = Command::new("sh")
                .args(["-c", &script])
                .env("PATH", &path)
                .current_dir(&folder)
                .output()
                .unwrap();
            assert_eq!(
                str::from_utf8(&run.stdout).unwrap(),
                expected,
                "{page:?}: {command}"
            );
            ran += 1;
        }
        // A picture in the docs is the one that its command makes.
        for picture in files(folder.path().to_str().unwrap(), "svg") {
            let kept = Path::new("docs").join(picture.file_name().unwrap());
            assert!(
                fs::read(&picture).unwrap() == fs::read(&kept).unwrap(),
                "{kept:?} is out of date"
            );
            pictures += 1;
        }
    }
    assert!(ran >= 20, "only {ran} examples were found");
    assert_eq!(pictures, files("docs", "svg").len());
}
