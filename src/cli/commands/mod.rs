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
mod problem;
mod share;
mod show;
mod solve;
mod sum;

use crate::arguments::{Arguments, Flag, suggestion};
use crate::drawing::Question;
use crate::failure::{Result, quoted, refuse};
use crate::input::{self, Batch, Options};
use crate::listed_board::ListedBoard;
use crate::output::Output;
use crate::run::threads::Threads;
use std::cell::RefCell;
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
            String::from_iter((!lines.is_empty()).then(|| format!("{heading}:\n{lines}\n")))
        };
        let options = section("Options", flags::OWN) + &section("Input options", flags::INPUT);
        self.help.replace("{options}\n\n", &options)
    }
}

/// The command with this name, whose page is `help/NAME.txt`.
macro_rules! command {
    ($name:literal, $run:path) => {
        Command {
            name: $name,
            help: include_str!(concat!("../help/", $name, ".txt")),
            run: $run,
        }
    };
}

const COMMANDS: &[Command] = &[
    command!("count", count::run),
    command!("sum", sum::run),
    command!("pairs", count::pairs),
    command!("solve", solve::run),
    command!("list", list::run),
    command!("show", show::run),
    command!("check", check::run),
    command!("generate", generate::run),
    command!("explain", explain::run),
    command!("draw", draw::run),
    command!("emit", emit::run),
    command!("judge", judge::run),
    command!("package", package::run),
];

pub fn run(words: Vec<OsString>, output: &mut Output) -> Result {
    let Some((name, rest)) = words.split_first() else {
        refuse!("expected a command\n\n{}", HELP.trim_end());
    };
    let command = match (&*name.to_string_lossy(), rest.first()) {
        ("help", Some(name)) => return output.text(find(&name.to_string_lossy())?.full_help()),
        ("help" | "--help" | "-h", _) => return output.text(HELP),
        ("--version" | "-V", _) => return output.text(VERSION),
        (name, _) => find(name)?,
    };
    let all = flags::OWN.iter().chain(flags::INPUT).chain(flags::GENERAL);
    let arguments = Arguments::parse(command.name, &Vec::from_iter(all), rest)?;
    if arguments.has("--help") {
        output.text(command.full_help())
    } else if arguments.has("--version") {
        output.text(VERSION)
    } else {
        let threads = Threads::new(arguments.number("--threads", 1)?);
        (command.run)(&arguments, output, threads)
    }
}

fn find(name: &str) -> Result<&'static Command> {
    if let Some(command) = COMMANDS.iter().find(|command| command.name == name) {
        return Ok(command);
    }
    let names = COMMANDS.iter().map(|command| command.name);
    let hint = suggestion(name, names.chain(["help", "--help", "--version"]));
    let hint = hint.unwrap_or("see 'queentab --help'".into());
    refuse!("{} is not a command; {hint}", quoted(name))
}

/// Gives `add` the boards of the operands. `settle` sends out the answers so far, before each read
/// that may wait and at the end, so that the boards before a bad one still get theirs.
fn for_each_batch<S>(
    arguments: &Arguments,
    options: &Options,
    state: &mut S,
    settle: impl Fn(&mut S, Option<f64>) -> Result,
    mut add: impl FnMut(&mut S, Batch) -> Result,
) -> Result {
    let state = RefCell::new(state);
    let settle = |share_read| settle(&mut state.borrow_mut(), share_read);
    let visit = |_: Option<&str>, batch: Batch| add(&mut state.borrow_mut(), batch);
    let read = input::read_boards(&arguments.operands, options, &settle, visit);
    settle(None).and(read)
}

fn listed(batch: Batch) -> Vec<ListedBoard> {
    match batch {
        Batch::Wide(board) => vec![board.clone()],
        narrow => narrow.drawings().iter().map(ListedBoard::from).collect(),
    }
}

/// What a command with `--pairs` is asked.
fn question(arguments: &Arguments) -> Question {
    if arguments.has("--pairs") {
        Question::Pairs
    } else {
        Question::Solutions
    }
}
