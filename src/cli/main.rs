//! The `queentab` command. All input, output, threads and progress live here.

mod answerer;
mod arguments;
mod commands;
mod drawing;
mod failure;
mod heat_map;
mod input;
mod listing;
mod notation;
mod nothing;
mod output;
mod pictures;
mod progress;
mod queue;
mod solve;
mod terminal;
mod threads;

use failure::Result;
use output::Output;
use progress::Bar;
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
