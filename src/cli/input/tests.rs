//! The reader on its own, so that a test can choose where the reads split the input. One byte at a
//! time keeps the fast path out.

use super::{Lines, Marking, Options, Source, answers, boards_of, sizes_of};
use crate::arguments::{Arguments, Flag};
use crate::drawing::Drawing;
use fastrand::Rng;
use std::io::{self, Read};

struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.1.min(buffer.len());
        self.0.read(&mut buffer[..len])
    }
}

fn parse(options: &str) -> Options {
    let flags = ["--invert", "--symbols S", "--input F"].map(|usage| Flag::new(usage, "", ""));
    let words = Vec::from_iter(options.split_whitespace().map(Into::into));
    let arguments = Arguments::parse("draw", &flags.each_ref(), &words).unwrap();
    Options::parse(&arguments, None).unwrap()
}

/// The boards or sizes that were read, and whether the input was then refused.
fn read(bytes: &[u8], chunk: usize, options: &str) -> (Vec<Drawing>, bool) {
    let (has_boards, options) = (options != "sizes", parse(options));
    let (source, mut found) = (Source::new("in", Trickle(bytes, chunk), None), Vec::new());
    let outcome = match has_boards {
        true => boards_of(source, &options, &mut |batch, _| {
            found.extend(batch.drawings());
            Ok(())
        })
        .map(drop),
        false => sizes_of(source, &options, |sizes| {
            found.extend(sizes.iter().map(|&size| Drawing::open(size.into())));
            Ok(())
        }),
    };
    // What follows a closing 0 is looked at only if it has arrived.
    (
        found,
        outcome.is_err_and(|failure| !format!("{failure:?}").contains("ends the input")),
    )
}

/// A free and a blocked cell, and the options that they need.
const SYMBOLS: [([&str; 2], &str); 8] = [
    (["1", "0"], ""),
    ([".", "*"], ""),
    ([".", "#"], ""),
    (["·", "x"], ""),
    (["*", "."], "--invert"),
    (["0", "1"], "--symbols blocked=1"),
    ([".", "2"], "--symbols blocked=2"),
    (["□", "■"], "--symbols free=□,blocked=■"),
];

/// Some text that the fast path takes, and the options for it.
fn plain(rng: &mut Rng) -> (String, &'static str) {
    let n = rng.choice([1, 2, 3, 4, 8, 8, 10, 11]).unwrap();
    let mask = rng.u64(..) >> rng.u8(..64);
    let (cells, options) = rng.choice(SYMBOLS).unwrap();
    let gap = rng.choice(["", " ", ",", ", ", "\t"]).unwrap();
    let end = rng.choice(["\n", "\n", "\r\n", " \n"]).unwrap();
    let titles = [
        "",
        "",
        "Board 1\n",
        "# Case #12:\n",
        "Holes 2\n",
        "Size 4\n\n",
    ];
    let mut row = |_| Vec::from_iter((0..n).map(|_| cells[rng.usize(..2)])).join(gap);
    let rows = Vec::from_iter((0..n).map(&mut row));
    let strings = rows.join(r#"", ""#);
    let boards = [
        rows.join(end),
        format!("{n}{end}{}", rows.join(end)),
        format!("{n} {}", rows.join(gap)),
        format!("[[{}]]", rows.join("], [")),
        format!(r#"["{}"]"#, rows.join(r#"",""#)),
        format!(r#"{{"id": 7, "n": {n}, "rows": ["{strings}"], "a": "b"}}"#),
    ];
    let (title, board) = (rng.choice(titles).unwrap(), rng.choice(boards).unwrap());
    match rng.u8(..6) {
        0 => (format!("{n} {mask}{end}8,{mask:#x}{end}"), "--input masks"),
        1 => (format!("4\n{n}{end}{}\n", mask % 18), "sizes"),
        _ => (format!("{title}{board}{end}"), options),
    }
}

#[test]
fn the_fast_path_reads_as_the_lexer_does_whatever_the_damage() {
    let (rng, mut read_whole) = (&mut Rng::with_seed(1), 0);
    for _ in 0..20_000 {
        let (text, options) = plain(rng);
        let first = if options.is_empty() { "1\n1\n" } else { "" };
        let mut bytes = (first.to_owned() + &text.repeat(3) + &"\n".repeat(32)).into_bytes();
        let (at, byte) = (
            text.len() + rng.usize(..text.len()),
            rng.choice(b"\"[]{},:=# 012.xQa\n\xE2"),
        );
        bytes.splice(
            at..at + rng.usize(..2),
            byte.copied().filter(|_| rng.bool()),
        );
        let slowly = read(&bytes, 1, options);
        for chunk in [rng.usize(2..200), usize::MAX] {
            let shown = String::from_utf8_lossy(&bytes);
            assert!(read(&bytes, chunk, options) == slowly, "{options}\n{shown}");
        }
        read_whole += usize::from(!slowly.1);
    }
    assert!(read_whole > 4000, "{read_whole}");
}

#[test]
fn no_bytes_make_the_reader_panic() {
    let pieces = [
        "1", "0", "1 ", "2\n", "10", " ", "\n", "\r", ".", "*", "Q", ",", "[", "]", "{", "(", "ab",
        "é", "#", " # a", "=", ":", "|", "--", "\"", "'", "\\", "//", "n", "x", "row", "-", "\x1A",
    ];
    let rng = &mut Rng::with_seed(2);
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(..20))
            .map(|_| rng.choice(pieces).unwrap())
            .collect();
        for options in [
            "",
            "sizes",
            "--input holes",
            "--input columns",
            "--input masks",
        ] {
            let [slowly, at_once] =
                [1, usize::MAX].map(|chunk| read(text.as_bytes(), chunk, options));
            assert!(slowly == at_once, "{options}\n{text}");
        }
        let (form, is_strict, sizes) = (None, rng.bool(), &[][..]);
        let (source, options) = (Source::new("in", text.as_bytes(), None), parse(""));
        let marking = Marking {
            form,
            is_strict,
            sizes,
        };
        let read = answers::read(
            &mut Lines::new(source, &options),
            marking,
            &mut |_, _, _| Ok(()),
        );
        assert!(read.is_ok(), "{text}");
    }
}
