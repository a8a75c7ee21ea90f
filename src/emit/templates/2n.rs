// Made by queentab @version@. To make it again: @command@

use std::io::{self, Read, Write};

@tables@

#[allow(clippy::uninlined_format_args)]
fn run() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut words = input.split_whitespace();
    let mut output = io::BufWriter::new(io::stdout());
    for board in 1_u64.. {
        let expected = |what: &str| {
            let cause = format!("board {}: expected {}", board, what);
            io::Error::new(io::ErrorKind::InvalidData, cause)
        };
        let n = match words.next().unwrap_or("0").parse::<usize>() {
            Ok(0) => break,
            Ok(n) if n <= @last@ => n,
            _ => return Err(expected("a size from 1 to @last@")),
        };
        let mut blocked = 0_u64;
        for cell in 0..n * n {
            match words.next() {
                Some("1") => {}
                Some("0") => blocked |= 1 << (8 * (cell / n) + cell % n),
                _ => return Err(expected("a cell, 0 or 1")),
            }
        }
        if let Some(pairs) = @name@_count_pairs(n, blocked) {
            writeln!(output, "{}", pairs)?;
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
