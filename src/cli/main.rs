//! The `queentab` command. All input, output, threads and progress live here.

// The layers, lowest first. Each imports only from those before it.
mod failure;

mod arguments;
mod drawing;
mod listed_board;

mod input;
mod output;

mod run;

mod commands;

use failure::Result;
use output::Output;
use output::progress::Bar;
use std::process::ExitCode;

fn main() -> ExitCode {
    run().map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}

fn run() -> Result {
    let bar = Bar::new();
    let mut output = Output::new(&bar);
    let outcome = commands::run(std::env::args_os().skip(1).collect(), &mut output);
    // The answers so far come before any error.
    output.flush().and(outcome)
}
