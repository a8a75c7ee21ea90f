//! `package`: writes a whole problem, in the legacy Kattis format.

use super::problem::{LONGEST_LIST, Problem, Test};
use crate::arguments::Arguments;
use crate::failure::{Failure, Result, escaped, quoted, refuse};
use crate::output::Output;
use crate::run::threads::Threads;
use queentab::emit::Language;
use std::fs;
use std::path::Path;

pub fn run(arguments: &Arguments, _: &mut Output, _: Threads) -> Result {
    let (problem, seed) = (Problem::parse(arguments)?, arguments.seed()?);
    let (Some(folder), [_]) = (arguments.value("--output"), &arguments.operands[..]) else {
        refuse!("package takes one problem and a folder, as in: queentab package 2n -o queens");
    };
    let folder = Path::new(folder);
    prepare(folder)?;
    for (name, text) in files(problem, seed)? {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, text))
            .map_err(|error| Failure::io(escaped(&path.to_string_lossy()), &error))?;
    }
    Ok(())
}

/// Makes the folder, or takes an empty one. Its name must be one that the format allows.
fn prepare(folder: &Path) -> Result {
    // A path such as `.` does not show the name.
    let whole = folder.canonicalize().unwrap_or(folder.into());
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let is_allowed = |symbol: char| symbol.is_ascii_lowercase() || symbol.is_ascii_digit();
    if name.is_empty() || !name.chars().all(is_allowed) {
        let name = quoted(&name);
        refuse!("the folder's name is the problem's, so it may hold only a-z and 0-9, not {name}");
    }
    let path = escaped(&folder.to_string_lossy());
    match fs::create_dir_all(folder).and_then(|()| Ok(fs::read_dir(folder)?.count())) {
        Ok(0) => Ok(()),
        Err(error) if !folder.is_file() => Err(Failure::io(path, &error)),
        _ => refuse!("{path} is there already, and is not an empty folder"),
    }
}

/// Each file's path in the package, and its text. `problem.yaml` comes last, so that no judge
/// takes a folder that was left half written.
fn files(problem: Problem, seed: u64) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    let samples = problem.samples()?;
    let mut tests: Vec<Test> = problem.tests(seed)?;
    tests.sort_by_key(|test| !samples.contains(test));
    for (number, test) in (1..).zip(&tests) {
        // Hydro puts both groups in one folder, and Luogu wants one run of digits in a name.
        let is_shown = samples.contains(test);
        let group = if is_shown { "sample" } else { "secret" };
        let stem = format!("data/{group}/{group}{number:02}");
        files.push((format!("{stem}.in"), test.input()));
        files.push((format!("{stem}.ans"), test.answer()));
    }

    let (title, statement, validator) = match problem {
        Problem::TwoN => (
            "Black and White Queens",
            include_str!("templates/2n.tex"),
            include_str!("templates/2n.c"),
        ),
        Problem::Hdu2553 => (
            "Counting Queens",
            include_str!("templates/hdu2553.tex"),
            include_str!("templates/hdu2553.c"),
        ),
    };
    let name = problem.program().name();
    let command = format!("queentab package {name} --seed {seed}");
    let solution = problem.program().source(Language::C).to_string();
    for (path, template) in [
        ("submissions/accepted/table.c", solution.as_str()),
        ("submissions/accepted/table.cpp", &solution),
        ("input_validators/validate.c", validator),
        ("problem_statement/problem.en.tex", statement),
        ("domjudge-problem.ini", "timelimit='2'\n"),
        ("problem.yaml", include_str!("templates/problem.yaml")),
    ] {
        let text = template
            .replace("@title@", title)
            .replace("@longest@", &LONGEST_LIST.to_string())
            .replace("@version@", env!("CARGO_PKG_VERSION"))
            .replace("@command@", &command)
            // Git may have checked the template out with CRLF.
            .replace('\r', "");
        files.push((path.into(), text));
    }
    Ok(files)
}
