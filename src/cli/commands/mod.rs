//! The commands: their names, options and help, and what they share.

mod answers;
mod count;
mod emit;
mod generate;
mod list;
mod show;

use crate::arguments::{Arguments, suggestion};
use crate::drawing::{Drawing, Question};
use crate::failure::{Failure, Result, quoted};
use crate::input::{self, Boards, Notation, Operand, Source};
use crate::output::Output;
use crate::threads::Threads;
use std::ffi::OsString;

const HELP: &str = include_str!("../help/queentab.txt");
const VERSION: &str = concat!("queentab ", env!("CARGO_PKG_VERSION"), "\n");

struct Command {
    name: &'static str,
    /// Those that take a value end in `=`.
    options: &'static [&'static str],
    help: &'static str,
    run: fn(&Arguments, &mut Output, Threads) -> Result,
}

const COMMANDS: [Command; 6] = [
    count::COMMAND,
    answers::PAIRS,
    list::COMMAND,
    show::COMMAND,
    generate::COMMAND,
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
        ("help", Some(name)) => return output.text(find(&name.to_string_lossy())?.help),
        ("help" | "--help" | "-h", _) => return output.text(HELP),
        ("--version" | "-V", _) => return output.text(VERSION),
        (name, _) => find(name)?,
    };
    let arguments = Arguments::parse(
        command.name,
        &[command.options, &["--help", "--version"]].concat(),
        rest,
    )?;
    if arguments.has("--help") {
        output.text(command.help)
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

/// The one board of `list` or `show`, and what is asked about it.
fn only_board(command: &str, arguments: &Arguments) -> Result<(Drawing, Question)> {
    let question = if arguments.has("--pairs") {
        Question::Pairs
    } else {
        Question::Solutions
    };
    let mut operands = input::operands(&arguments.operands);
    let drawing = match (operands.next().transpose()?, operands.next()) {
        (Some(Operand::Size(size)), None) => Drawing::open(size),
        (Some(Operand::File(path)), None) => {
            let notation = Notation {
                invert: arguments.has("--invert"),
                question,
            };
            Boards::new(Source::open(path, &|_| Ok(()))?, notation).only(command)?
        }
        _ => {
            return Err(Failure::Refused(format!(
                "{command} takes one board: one size or one file"
            )));
        }
    };
    Ok((drawing, question))
}
