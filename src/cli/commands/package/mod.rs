//! `package`: writes a whole problem, in the legacy Kattis format.

use super::Command;
use super::problem::{LONGEST_LIST, Problem, Test};
use crate::output::Output;
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::failure::{Failure, Result, escaped, quoted};
use queentab::emit::Language;
use std::fs;
use std::io;
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "package",
    help: include_str!("../../help/package.txt"),
    run,
};

fn run(arguments: &Arguments, _: &mut Output, _: Threads) -> Result {
    let problem = Problem::parse(arguments)?;
    let seed = arguments.number("--seed", 0)?.unwrap_or(0);
    let (Some(folder), [_]) = (arguments.value("--output"), &arguments.operands[..]) else {
        let cause = "package takes one problem and a folder, as in: queentab package 2n -o queens";
        return Err(Failure::Refused(cause.into()));
    };
    let folder = Path::new(folder);
    prepare(folder)?;
    for (name, text) in files(problem, seed)? {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, text))
            .map_err(|error| failure(&path, &error))?;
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
        return Err(Failure::Refused(format!(
            "the folder's name is the problem's, so it may hold only a-z and 0-9, not {}",
            quoted(&name)
        )));
    }
    match fs::create_dir_all(folder).and_then(|()| Ok(fs::read_dir(folder)?.count())) {
        Ok(0) => Ok(()),
        Err(error) if !folder.is_file() => Err(failure(folder, &error)),
        _ => Err(Failure::Refused(format!(
            "{} is there already, and is not an empty folder",
            escaped(&folder.to_string_lossy())
        ))),
    }
}

/// Each file's path in the package, and its text. `problem.yaml` comes last, so that no judge
/// takes a folder that was left half written.
fn files(problem: Problem, seed: u64) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    let samples = problem.samples()?;
    let (shown, secret): (Vec<Test>, Vec<Test>) =
        (problem.tests(seed)?.into_iter()).partition(|test| samples.contains(test));
    for (number, test) in (1..).zip(shown.iter().chain(&secret)) {
        // Hydro puts both groups in one folder, and Luogu wants one run of digits in a name.
        let group = if number <= shown.len() {
            "sample"
        } else {
            "secret"
        };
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
    let command = format!(
        "queentab package {} --seed {seed}",
        problem.program().name()
    );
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

fn failure(path: &Path, error: &io::Error) -> Failure {
    Failure::io(escaped(&path.to_string_lossy()), error)
}
