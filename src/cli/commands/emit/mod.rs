//! `emit`: the tables, or a pack of puzzles, as source code.

mod puzzles;

use super::{Command, flags};
use crate::output::{Output, file};
use crate::run::threads::Threads;
use crate::shared::arguments::{Arguments, Flag};
use crate::shared::failure::{Failure, Result, quoted};
use puzzles::Puzzles;
use queentab::Error;
use queentab::emit::{Language, Program, Source};
use std::borrow::Cow;
use std::ffi::OsStr;
use std::str::FromStr;

pub const COMMAND: Command = Command {
    name: "emit",
    help: include_str!("../../help/emit.txt"),
    run,
};

fn run(arguments: &Arguments, output: &mut Output, _: Threads) -> Result {
    let (text, path) = (text(arguments)?, arguments.value("--output"));
    let inputs = Vec::from_iter(arguments.value("--puzzles").map(OsStr::to_owned));
    file::write(path, &inputs, &text, output)
}

fn text(arguments: &Arguments) -> Result<String> {
    let [language] = &arguments.operands[..] else {
        return Err(Failure::Refused(
            "emit takes one language: c, rust, java, python or javascript".into(),
        ));
    };
    let language: Language = named("emit", language)?;
    arguments.keep_apart("--program", &["--sizes", "--name", "--package"])?;
    arguments.keep_apart("--puzzles", &["--program", "--counts", "--sizes"])?;
    let file = arguments.value("--puzzles");
    let mut for_boards = flags::INPUT.iter().map(Flag::name).chain(["--pairs"]);
    if let Some(option) = for_boards.find(|option| file.is_none() && arguments.has(option)) {
        return Err(Failure::Refused(format!("{option} needs --puzzles")));
    }
    let puzzles = file
        .map(|file| Puzzles::read(arguments, file))
        .transpose()?;
    let source = match (&puzzles, arguments.value("--program")) {
        (Some(puzzles), _) => puzzles.source(language)?,
        (None, None) => Source::tables(language),
        (None, Some(program)) => match named("--program", program)? {
            Program::TwoN if arguments.has("--counts") => {
                let cause = "--program 2n does not go with --counts";
                return Err(Failure::Refused(cause.into()));
            }
            program => program.source(language),
        },
    };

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
    let mut source = arguments
        .parsed("--sizes", "a size or a range within 1-8", sizes)?
        .unwrap_or(source);

    let word = |option| -> Option<Cow<str>> { arguments.value(option).map(OsStr::to_string_lossy) };
    let refused = |option: &str, word: &str, error: Error| {
        Failure::Refused(format!("{option} {}: {error}", quoted(word)))
    };
    let (name, package) = (word("--name"), word("--package"));
    if let Some(name) = &name {
        let named = source.name(name);
        source = named.map_err(|error| refused("--name", name, error))?;
    }
    if let Some(package) = &package {
        let packaged = source.package(package);
        source = packaged.map_err(|error| refused("--package", package, error))?;
    }
    Ok(source.to_string())
}

/// The language or program that `word` names. `subject` is what takes it.
fn named<T: FromStr<Err = Error>>(subject: &str, word: &OsStr) -> Result<T> {
    let word = word.to_string_lossy();
    word.parse().map_err(|error| match error {
        Error::UnknownName { expected, .. } => Failure::Refused(format!(
            "{subject} takes one of {expected}, not {}",
            quoted(&word)
        )),
        error => error.into(),
    })
}
