//! The commands: finds the one that is named, and runs it or prints its help.

mod check;
mod count;
mod draw;
mod emit;
mod explain;
mod flags;
mod generate;
mod judge;
mod list;
mod package;
mod pairs;
mod problem;
mod show;
mod solve;
mod sum;

use crate::output::Output;
use crate::run::threads::Threads;
use crate::shared::arguments::{Arguments, Flag, suggestion};
use crate::shared::drawing::Question;
use crate::shared::failure::{Failure, Result, quoted};
use std::ffi::OsString;

const HELP: &str = include_str!("../help/queentab.txt");
const VERSION: &str = concat!("queentab ", env!("CARGO_PKG_VERSION"), "\n");

struct Command {
    name: &'static str,
    /// Its page, with a line `{options}` where those of `flags` go.
    help: &'static str,
    run: fn(&Arguments, &mut Output, Threads) -> Result,
}

impl Command {
    fn full_help(&self) -> String {
        let section = |heading: &str, all: &[Flag]| {
            let own = all.iter().filter(|flag| flag.is_for(self.name));
            let lines: String = own.map(Flag::help).collect();
            (!lines.is_empty()).then(|| format!("{heading}:\n{lines}\n"))
        };
        let sections = [
            section("Options", flags::OWN),
            section("Input options", flags::INPUT),
        ];
        let options: String = sections.into_iter().flatten().collect();
        self.help.replace("{options}\n\n", &options)
    }
}

const COMMANDS: &[Command] = &[
    count::COMMAND,
    sum::COMMAND,
    pairs::COMMAND,
    solve::COMMAND,
    list::COMMAND,
    show::COMMAND,
    check::COMMAND,
    generate::COMMAND,
    explain::COMMAND,
    draw::COMMAND,
    emit::COMMAND,
    judge::COMMAND,
    package::COMMAND,
];

pub fn run(words: Vec<OsString>, output: &mut Output) -> Result {
    let Some((name, rest)) = words.split_first() else {
        return Err(Failure::Refused(format!(
            "expected a command\n\n{}",
            HELP.trim_end()
        )));
    };
    let command = match (&*name.to_string_lossy(), rest.first()) {
        ("help", Some(name)) => return output.text(find(&name.to_string_lossy())?.full_help()),
        ("help" | "--help" | "-h", _) => return output.text(HELP),
        ("--version" | "-V", _) => return output.text(VERSION),
        (name, _) => find(name)?,
    };
    let all = [flags::OWN, flags::INPUT, flags::GENERAL]
        .into_iter()
        .flatten();
    let arguments = Arguments::parse(command.name, &Vec::from_iter(all), rest)?;
    if arguments.has("--help") {
        output.text(command.full_help())
    } else if arguments.has("--version") {
        output.text(VERSION)
    } else {
        (command.run)(
            &arguments,
            output,
            Threads::new(arguments.number("--threads", 1)?),
        )
    }
}

fn find(name: &str) -> Result<&'static Command> {
    COMMANDS
        .iter()
        .find(|command| command.name == name)
        .ok_or_else(|| {
            let names =
                COMMANDS
                    .iter()
                    .map(|command| command.name)
                    .chain(["help", "--help", "--version"]);
            let hint = suggestion(name, names).unwrap_or("see 'queentab --help'".into());
            Failure::Refused(format!("{} is not a command; {hint}", quoted(name)))
        })
}

/// What a command with `--pairs` is asked.
fn question(arguments: &Arguments) -> Question {
    if arguments.has("--pairs") {
        Question::Pairs
    } else {
        Question::Solutions
    }
}
