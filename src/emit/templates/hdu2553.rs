// Made by queentab @version@. To make it again: @command@

use std::io::{self, Read, Write};

/// The number of ways to put n queens on the open n x n board.
#[rustfmt::skip]
static COUNTS: [u32; @counts_len@] = [
    @counts@
];

#[allow(clippy::uninlined_format_args)]
fn run() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut output = io::BufWriter::new(io::stdout());
    for word in input.split_whitespace() {
        match word.parse::<usize>() {
            Ok(0) => break,
            Ok(n) if n < COUNTS.len() => writeln!(output, "{}", COUNTS[n])?,
            _ => {
                let cause = format!("expected a size from 1 to @max@, found {}", word);
                return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
            }
        }
    }
    output.flush()
}

#[allow(clippy::uninlined_format_args)]
fn main() {
    if let Err(error) = run() {
        eprintln!("{}", error);
        std::process::exit(2);
    }
}
