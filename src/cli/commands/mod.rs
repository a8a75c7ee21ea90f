//! The commands: their names, options and help, and what they share.

mod check;
mod count;
mod draw;
mod emit;
mod explain;
mod generate;
mod list;
mod pairs;
mod show;
mod solve;

use crate::output::Output;
use crate::run::threads::Threads;
use crate::shared::arguments::{Arguments, suggestion};
use crate::shared::drawing::Question;
use crate::shared::failure::{Failure, Result, quoted};
use std::ffi::OsString;

const HELP: &str = include_str!("../help/queentab.txt");
const VERSION: &str = concat!("queentab ", env!("CARGO_PKG_VERSION"), "\n");

/// What a command that reads boards takes beside `--invert`, and the help for them all.
const INPUT_OPTIONS: &[&str] = &[
    "--queen=",
    "--block=",
    "--black=",
    "--white=",
    "--base=",
    "--cases",
    "--symbols=",
    "--input=",
];
const INPUT_HELP: &str = include_str!("../help/input.txt");

struct Command {
    name: &'static str,
    /// Those that take a value end in `=`. `--invert` brings all of `INPUT_OPTIONS` with it.
    options: &'static [&'static str],
    help: &'static str,
    run: fn(&Arguments, &mut Output, Threads) -> Result,
}

impl Command {
    fn reads_boards(&self) -> bool {
        self.options.contains(&"--invert")
    }

    fn all_options(&self) -> Vec<&'static str> {
        let input = if self.reads_boards() {
            INPUT_OPTIONS
        } else {
            &[]
        };
        [self.options, input, &["--help", "--version"]].concat()
    }

    /// Without the queens of the kind that this command only ever refuses.
    fn input_help(&self) -> String {
        let left_out = match self.name {
            "count" => "  --black",
            "pairs" => "  --queen",
            _ => return INPUT_HELP.into(),
        };
        let mut is_wanted = true;
        let lines = INPUT_HELP.split_inclusive('\n').filter(|line| {
            if line.starts_with("  --") {
                is_wanted = !line.starts_with(left_out);
            }
            is_wanted
        });
        lines.collect()
    }

    /// The input options stand above the examples.
    fn full_help(&self) -> String {
        match self.help.split_once("\nExample") {
            Some((own, examples)) if self.reads_boards() => {
                format!("{own}\n{}\nExample{examples}", self.input_help())
            }
            _ => self.help.into(),
        }
    }
}

const COMMANDS: [Command; 10] = [
    count::COMMAND,
    pairs::COMMAND,
    solve::COMMAND,
    list::COMMAND,
    show::COMMAND,
    check::COMMAND,
    generate::COMMAND,
    explain::COMMAND,
    draw::COMMAND,
    emit::COMMAND,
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
    let arguments = Arguments::parse(command.name, &command.all_options(), rest)?;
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
