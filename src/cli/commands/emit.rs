//! `emit`: the tables as source code.

use super::Command;
use crate::arguments::{Arguments, choose};
use crate::failure::{Failure, Result, escaped, quoted};
use crate::output::Output;
use crate::threads::Threads;
use queentab::emit::{Language, Program, Source};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "emit",
    options: &[
        "--counts=",
        "--sizes=",
        "--name=",
        "--program=",
        "--output=",
    ],
    help: include_str!("../help/emit.txt"),
    run,
};

fn run(arguments: &Arguments, output: &mut Output, _: Threads) -> Result {
    let languages: Vec<_> = Language::ALL
        .iter()
        .map(|&language| (language.name(), language))
        .collect();
    let programs: Vec<_> = Program::ALL
        .iter()
        .map(|&program| (program.name(), program))
        .collect();
    let [language] = &arguments.operands[..] else {
        return Err(Failure::Refused(
            "emit takes one language: c, rust, java or python".into(),
        ));
    };
    let language = choose("emit", language, &languages)?;
    arguments.keep_apart("--program", &["--counts", "--sizes", "--name"])?;
    let text = match arguments.choice("--program", &programs)? {
        Some(program) => program.source(language).to_string(),
        None => tables(language, arguments)?,
    };
    match arguments.value("--output").filter(|&path| path != "-") {
        Some(path) => replace(Path::new(path), &text)
            .map_err(|error| Failure::io(escaped(&path.to_string_lossy()), &error)),
        None => output.text(text),
    }
}

fn tables(language: Language, arguments: &Arguments) -> Result<String> {
    let source = Source::tables(language);
    let counts = |text: &str| source.clone().counts(text.parse().ok()?).ok();
    let source = arguments
        .parsed("--counts", "a size from 0 to 16", counts)?
        .unwrap_or(source);
    let sizes = |text: &str| {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        source
            .clone()
            .sizes(first.parse().ok()?..=last.parse().ok()?)
            .ok()
    };
    let source = arguments
        .parsed("--sizes", "a size or a range within 1-8", sizes)?
        .unwrap_or(source);
    let Some(name) = arguments.value("--name").map(|name| name.to_string_lossy()) else {
        return Ok(source.to_string());
    };
    let named = source
        .name(&name)
        .map_err(|error| Failure::Refused(format!("--name {}: {error}", quoted(&name))))?;
    Ok(named.to_string())
}

/// Writes a file beside the old one and then renames it, so that a failure leaves the old one whole.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe is written to, not replaced.
        return fs::write(path, text);
    }
    // A link stays, and the file that it names is replaced.
    let path = fs::canonicalize(path).unwrap_or(path.into());
    let draft = path.with_file_name(format!(".queentab-{}.tmp", std::process::id()));
    let mut file = File::create_new(&draft)?;
    let written = file
        .write_all(text.as_bytes())
        .and_then(|()| old.map_or(Ok(()), |old| file.set_permissions(old.permissions())))
        .and_then(|()| file.sync_all());
    drop(file);
    written
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| {
            // The first error is the one to report.
            let _ = fs::remove_file(&draft);
        })
}
