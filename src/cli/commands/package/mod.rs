//! `package`: writes a whole problem, in the legacy Kattis format.

mod statement;

use super::problem::{LONGEST_LIST, Problem, SECONDS_FOR_A_TEST, Test};
use crate::arguments::Arguments;
use crate::failure::{Failure, Result, escaped, quoted, refuse};
use crate::output::{Output, file};
use crate::run::threads::Threads;
use queentab::emit::Language;
use std::path::Path;
use std::{fs, io};

/// Each file's path in the package, and its text.
type Files = Vec<(String, String)>;

pub fn run(arguments: &Arguments, _: &mut Output, _: Threads) -> Result {
    let (problem, seed) = (Problem::parse(arguments)?, arguments.seed()?);
    let (Some(folder), [_]) = (arguments.value("--output"), &arguments.operands[..]) else {
        refuse!("package takes one problem and a folder, as in: queentab package 2n -o queens");
    };
    let path = escaped(&folder.to_string_lossy());
    // A path such as `.` does not show the name.
    let folder = fs::canonicalize(folder).unwrap_or(folder.into());
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_allowed = |symbol: char| symbol.is_ascii_lowercase() || symbol.is_ascii_digit();
    if name.is_empty() || !name.chars().all(is_allowed) {
        let name = quoted(&name);
        refuse!("the folder's name is the problem's, so it may hold only a-z and 0-9, not {name}");
    }
    // The draft of a run that was killed does not count.
    let is_draft = |it: fs::DirEntry| it.file_name().to_string_lossy().starts_with(file::DRAFT);
    if folder.is_file() || fs::read_dir(&folder).is_ok_and(|all| !all.flatten().all(is_draft)) {
        refuse!("{path} is there already, and is not an empty folder");
    }
    write(&folder, &files(problem, seed)?).map_err(|error| Failure::io(path, &error))
}

/// Writes a draft, which becomes the folder. One that is there already is not replaced, since a
/// shell may stand in it: it gets the draft's entries.
fn write(folder: &Path, files: &Files) -> io::Result<()> {
    let (is_new, inside) = (!folder.exists(), folder.join("problem.yaml"));
    let draft = file::draft_beside(if is_new { folder } else { &inside });
    let write_and_move = || {
        for (name, text) in files {
            let path = draft.join(name);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, text)?;
        }
        if is_new {
            return fs::rename(&draft, folder);
        }
        for entry in fs::read_dir(&draft)?.collect::<io::Result<Vec<_>>>()? {
            fs::rename(entry.path(), folder.join(entry.file_name()))?;
        }
        Ok(())
    };
    let written = write_and_move();
    let _ = fs::remove_dir_all(&draft);
    written
}

fn files(problem: Problem, seed: u64) -> Result<Files> {
    let (title, source, validator, backtracking) = match problem {
        Problem::TwoN => (
            "Black and White Queens",
            include_str!("templates/2n/statement.md"),
            include_str!("templates/2n/validate.c"),
            include_str!("templates/2n/backtracking.c"),
        ),
        Problem::Hdu2553 => (
            "Counting Queens",
            include_str!("templates/hdu2553/statement.md"),
            include_str!("templates/hdu2553/validate.c"),
            include_str!("templates/hdu2553/backtracking.c"),
        ),
    };
    let name = problem.program().name();
    let fill = |template: &str| {
        template
            .replace("@title@", title)
            .replace("@longest@", &LONGEST_LIST.to_string())
            .replace("@version@", env!("CARGO_PKG_VERSION"))
            .replace(
                "@command@",
                &format!("queentab package {name} --seed {seed}"),
            )
            // Git may have checked the template out with CRLF.
            .replace('\r', "")
    };
    let (source, samples) = (fill(source), problem.samples()?);
    let markdown = statement::markdown(&source, &samples);
    let table = problem.program().source(Language::C).to_string();
    #[rustfmt::skip]
    let mut files = Files::from([
        ("problem.yaml", fill(include_str!("templates/problem.yaml"))),
        // Hydro reads this too, and takes quotes as a part of the number.
        ("domjudge-problem.ini", format!("timelimit={SECONDS_FOR_A_TEST}\n")),
        ("problem_statement/problem.en.tex", statement::tex(title, &source)),
        ("problem_statement/problem.md", markdown.clone()),
        // Hydro 4.19 fails on a package of this format unless it finds the statement here.
        ("problem.md", markdown),
        ("problem_statement/problem.txt", statement::text(title, &source, &samples)),
        ("input_validators/validate.c", fill(validator)),
        ("submissions/accepted/table.c", fill(&table)),
        ("submissions/accepted/backtracking.c", fill(backtracking)),
    ].map(|(path, text)| (path.into(), text)));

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
    Ok(files)
}
