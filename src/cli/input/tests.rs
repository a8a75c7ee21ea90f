//! The reader on its own, so that a test can choose where the reads split the input.

use super::options::Record;
use super::{Batch, Options, Text, boards_of, sizes_of};
use crate::shared::drawing::{Drawing, Question};
use crate::shared::failure::{Failure, Result};
use crate::shared::listed_board::ListedBoard;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use queentab::Cell;
use std::io::{self, Read};

/// What was read, and the error that ended it, if any.
type Outcome<T> = (Vec<T>, Option<String>);

/// Gives at most that many bytes at a time. One at a time keeps every shortcut from applying.
struct Trickle<R>(R, usize);

impl<R: Read> Read for Trickle<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.1.min(buffer.len());
        self.0.read(&mut buffer[..len])
    }
}

fn read<T>(
    input: impl Read,
    chunk: usize,
    drain: impl Fn(Text, &mut Vec<T>) -> Result,
) -> Outcome<T> {
    let mut found = Vec::new();
    let text = Text::new("in", Trickle(input, chunk), None, &|_| Ok(()));
    match text.and_then(|text| drain(text, &mut found)) {
        Ok(()) => (found, None),
        Err(Failure::Refused(message)) => (found, Some(message)),
        Err(failure) => panic!("{failure:?}"),
    }
}

fn boards(input: impl Read, chunk: usize, invert: bool) -> Outcome<Drawing> {
    let mut options = Options::default();
    (options.question, options.symbols.invert) = (Some(Question::Solutions), invert);
    read(input, chunk, |text, drawings| {
        boards_of(text, &options, |batch| {
            drawings.extend(batch.drawings());
            Ok(())
        })
    })
}

fn sizes(input: impl Read, chunk: usize) -> Outcome<u8> {
    read(input, chunk, |text, sizes| {
        sizes_of(text, &Options::default(), |run| {
            sizes.extend(run);
            Ok(())
        })
    })
}

/// One of the ways to write boards down that every version has read.
#[derive(Clone, Debug)]
struct Spelling {
    symbols: [&'static str; 2],
    separator: &'static str,
    quote: &'static str,
    padding: &'static str,
    line_end: &'static str,
    title: &'static str,
    has_size: bool,
    layout: Layout,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Rows,
    SpacedRows,
    OneLine,
    CellPerLine,
    List,
    ListOverLines,
}

fn spelling() -> impl Strategy<Value = Spelling> {
    use Layout::*;
    let parts = (
        select(
            &[
                ["1", "0"],
                ["1", "0"],
                [".", "*"],
                [".", "#"],
                [".", "x"],
                [".", "X"],
                ["１", "０"],
            ][..],
        ),
        select(
            &[
                " ", " ", "", "", "\t", ",", ";", ", ", "  ", "\u{A0}", "\u{3000}", "，",
            ][..],
        ),
        select(&["", "", "", "\""][..]),
        select(&["", "", "", " ", ",,", ";\"\""][..]),
        select(&["\n", "\n", "\r\n", "\r"][..]),
        select(
            &[
                "",
                "",
                "",
                "Board 1",
                "Case #2:",
                "# Board 3",
                "Hall of mirrors, no. 12",
                "样例输入",
                "8 queens [easy]",
            ][..],
        ),
        any::<bool>(),
        select(
            &[
                Rows,
                Rows,
                Rows,
                SpacedRows,
                OneLine,
                CellPerLine,
                List,
                ListOverLines,
            ][..],
        ),
    );
    parts.prop_map(
        |(symbols, separator, quote, padding, line_end, title, has_size, layout)| Spelling {
            symbols,
            separator,
            quote,
            padding,
            line_end,
            title,
            has_size,
            layout,
        },
    )
}

impl Spelling {
    fn write(&self, drawing: &Drawing) -> String {
        let (n, quote) = (drawing.size(), self.quote);
        let cell = |row, column| {
            format!(
                "{quote}{}{quote}",
                self.symbols[usize::from(drawing.cell(row, column) == Cell::Blocked)]
            )
        };
        let rows: Vec<String> = (0..n)
            .map(|row| {
                (0..n)
                    .map(|column| cell(row, column))
                    .collect::<Vec<_>>()
                    .join(self.separator)
            })
            .collect();
        let listed: Vec<String> = rows.iter().map(|row| format!("[{row}]")).collect();
        // The smallest boards read as sizes unless their size stands above them.
        let size = if self.has_size || n <= 2 {
            format!("{n}\n")
        } else {
            String::new()
        };
        let body = match self.layout {
            Layout::OneLine if n > 1 => format!("{n} {}", rows.join(" ")),
            Layout::CellPerLine => format!(
                "{n}\n{}",
                (0..n * n)
                    .map(|at| cell(at / n, at % n) + "\n")
                    .collect::<String>()
            ),
            Layout::List => format!("{size}[{}]", listed.join(", ")),
            Layout::ListOverLines => format!("{size}[\n  {},\n]", listed.join(",\n  ")),
            Layout::SpacedRows => size + &rows.join("\n\n"),
            _ => size + &rows.join("\n"),
        };
        let lines = (!self.title.is_empty())
            .then_some(self.title)
            .into_iter()
            .chain(body.lines());
        lines
            .map(|line| format!("{line}{}{}", self.padding, self.line_end))
            .collect()
    }
}

/// A board as it is pasted from a page, a data frame or a program, with every choice at random.
fn pasted(drawing: &Drawing, rng: &mut fastrand::Rng) -> String {
    let n = drawing.size();
    let mut pick = |choices: &[&'static str]| choices[rng.usize(..choices.len())];
    let symbols = pick(&[
        "1 0",
        "1.0 0.0",
        "1.000e+00 0.000e+00",
        "TRUE false",
        "_ x",
        "· #",
        ". #",
    ]);
    let (free, blocked) = symbols.split_once(' ').unwrap();
    let cell = |row, column| {
        if drawing.cell(row, column) == Cell::Blocked {
            blocked
        } else {
            free
        }
    };
    let mut rows: Vec<Vec<String>> = (0..n)
        .map(|row| (0..n).map(|column| cell(row, column).into()).collect())
        .collect();
    let labels = |kind: &str| -> Vec<String> {
        let label = |at: usize| match kind {
            "0" => at.to_string(),
            "1" => (at + 1).to_string(),
            "n" => (n - at).to_string(),
            "V" => format!("V{}", at + 1),
            _ => char::from(kind.as_bytes()[0] + at as u8).into(),
        };
        (0..n).map(label).collect()
    };
    let layout = pick(&["rows", "rows", "table", "named", "object"]);
    let header = if n > 2 {
        pick(&["", "", "0", "1", "a", "A", "V"])
    } else {
        ""
    };
    if matches!(layout, "rows" | "table") && !header.is_empty() {
        let mut header = labels(header);
        let index = pick(&["", "0", "1", "n"]);
        if !index.is_empty() {
            rows.iter_mut()
                .zip(labels(index))
                .for_each(|(row, label)| row.insert(0, label));
            header.insert(0, pick(&["", "row"]).into());
        }
        rows.insert(0, header);
    }
    let quote = pick(&["", "\""]);
    let listed = rows.iter().map(|row| {
        format!(
            "[{quote}{}{quote}],",
            row.join(&format!("{quote}, {quote}"))
        )
    });
    let mut lines: Vec<String> = match layout {
        "rows" => {
            let separator = pick(&[",", ";", "\t", " "]);
            rows.iter().map(|row| row.join(separator)).collect()
        }
        "table" => rows
            .iter()
            .map(|row| format!("| {} |", row.join(" | ")))
            .collect(),
        "named" => {
            let name = pick(&["grid = [", "board: [", "int cells[n][n] = ["]);
            [name.into()]
                .into_iter()
                .chain(listed)
                .chain(["]".into()])
                .collect()
        }
        _ => {
            let start =
                ["{", r#""name": "a [1, 0] # yard", "n": 3,"#, r#""rows": ["#].map(String::from);
            start
                .into_iter()
                .chain(listed)
                .chain([r#"], "tags": ["easy"]}"#.into()])
                .collect()
        }
    };
    let comment = pick(&["", "", "# x marks a hole", "// 8 8", "% note", "# 1"]);
    let is_one_line = matches!(layout, "named" | "object") && comment.is_empty();
    if layout == "table" {
        lines.insert(1, "|:--".repeat(n) + "|");
    }
    let size = match n {
        1 => pick(&["N", "NxN", "n=N"]),
        2 => pick(&["N", "N N", "NxN", "n=N"]),
        _ => pick(&[
            "",
            "",
            "",
            "N",
            "N N",
            "NxN",
            "n=N",
            "n = N",
            "N # the size",
        ]),
    };
    let fence = pick(&["", "```"]);
    let comment = if comment.is_empty() {
        "\n".into()
    } else {
        format!("\n{comment}\n")
    };
    let body = lines.join(if is_one_line { " " } else { &comment });
    let (title, rule) = (pick(&["", "Ex 1", "## The yard"]), pick(&["", "---"]));
    let size = size.replace('N', &n.to_string());
    format!("{title}\n{fence}\n{size}{comment}{body}{comment}{fence}\n{rule}\n")
}

fn encode(text: &str, encoding: u8) -> Vec<u8> {
    let units = || "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
    match encoding {
        0 => format!("\u{FEFF}{text}").into(),
        1 => units().flat_map(u16::to_le_bytes).collect(),
        2 => units().flat_map(u16::to_be_bytes).collect(),
        3 => format!("{text}\u{1A}").into(),
        4 => text.trim_end().into(),
        _ => text.into(),
    }
}

fn drawings() -> impl Strategy<Value = Vec<Drawing>> {
    let size = prop_oneof![Just(8), 1..=16_usize];
    prop::collection::vec(
        (size, any::<[u16; 16]>()).prop_map(|(size, free)| Drawing::new(size, free)),
        1..4,
    )
}

/// Bytes that are near enough to good input to get deep into the reader.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "1", "0", "1 ", "1\n", "2\n", "3", "10", " ", "\n", "\r", ".", "*", "Q", ",", "[", "]",
        "ab", "é", "#", " # a", "=", ":", "|", "--", "\"", "\u{1A}",
    ];
    let piece = prop_oneof![
        20 => select(pieces.to_vec()).prop_map(Vec::from),
        1 => any::<u8>().prop_map(|byte| vec![byte]),
    ];
    prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

const GAPS: &[&str] = &["\n", "\r\n", " ", "\t", ";;\n", " \n\n", "\r"];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_spelling_reads_back_wherever_the_reads_split_it(
        drawings in drawings(),
        spelling in spelling(),
        encoding in 0..8_u8,
        chunk in 1..400_usize,
    ) {
        let text: String = drawings.iter().map(|drawing| spelling.write(drawing)).collect();
        for chunk in [1, chunk, usize::MAX] {
            let read = boards(&encode(&text, encoding)[..], chunk, false);
            prop_assert_eq!(read, (drawings.clone(), None), "{}", text);
        }
    }

    #[test]
    fn pasted_forms_read_back_alone_and_combined(drawings in drawings(), seed: u64) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let text: String = drawings.iter().map(|drawing| pasted(drawing, rng)).collect();
        for chunk in [1, usize::MAX] {
            let read = boards(text.as_bytes(), chunk, false);
            prop_assert!(read == (drawings.clone(), None), "{:?} in\n{}", read.1, text);
        }
    }

    #[test]
    fn any_bytes_give_the_same_outcome_however_they_are_split(
        bytes in prop_oneof![noise(), any::<Vec<u8>>()],
    ) {
        prop_assert_eq!(boards(&bytes[..], 1, false), boards(&bytes[..], usize::MAX, false));
        prop_assert_eq!(sizes(&bytes[..], 1), sizes(&bytes[..], usize::MAX));
    }

    #[test]
    fn the_shortcut_accepts_no_damage(
        drawings in drawings(),
        spelling in spelling(),
        at: usize,
        byte: u8,
        cut in 0..3_usize,
        invert: bool,
    ) {
        let text: String = drawings.iter().map(|drawing| spelling.write(drawing)).collect();
        let mut bytes = text.into_bytes();
        let at = at % bytes.len();
        bytes.splice(at..at + cut.min(1), (cut < 2).then_some(byte));
        bytes.splice(0..0, *b"1\n1\n");
        bytes.extend([b'\n'; 8]);
        prop_assert_eq!(boards(&bytes[..], 1, invert), boards(&bytes[..], usize::MAX, invert));
    }

    #[test]
    fn the_shortcut_reads_json_lines_as_the_stages_do(
        drawings in drawings(),
        frame in select(&["@", r#"{"rows":@}"#, r#"{"id": 7, "name": "a, #1 (b)", "rows": @, "ok": true}"#][..]),
        form in 0..3,
        damage in proptest::option::of((any::<usize>(), select(&b"\"'[]{},:=# 01.xQa\\/\n"[..]))),
    ) {
        let line = |drawing: &Drawing| {
            let cells = |row| (0..drawing.size()).map(move |column| drawing.cell(row, column));
            let rows = 0..drawing.size();
            let rows = if form == 0 {
                format!("{:?}", rows.map(|row| cells(row).map(Cell::symbol).collect()).collect::<Vec<String>>())
            } else {
                let digit = |cell| u8::from(cell == Cell::Free);
                format!("{:?}", rows.map(|row| cells(row).map(digit).collect()).collect::<Vec<Vec<u8>>>())
            };
            frame.replace('@', &if form == 1 { rows.replace(' ', "") } else { rows }) + "\n"
        };
        let mut bytes = drawings.iter().map(line).collect::<String>().into_bytes();
        if let Some((at, byte)) = damage {
            let at = at % bytes.len();
            bytes[at] = byte;
        } else if drawings.iter().all(|drawing| drawing.size() > 2) {
            prop_assert_eq!(boards(&bytes[..], usize::MAX, false), (drawings, None));
        }
        bytes.splice(0..0, *b"1\n1\n");
        prop_assert_eq!(boards(&bytes[..], 1, false), boards(&bytes[..], usize::MAX, false));
    }

    #[test]
    fn the_shortcut_skips_only_what_the_stages_take_for_a_title(
        title in "(# )?([a-dqxXoOnN]{1,6}|true|False|na|row|[0-2]{1,2}|[.x#_]{1,5}|//)([ :,()]{0,2}([a-cxo]{1,4}|V?[0-3]|#1|[.#]{1,4})){0,5}",
        size in 1..=8_usize,
        has_size: bool,
    ) {
        let stated = if has_size { format!("{size}\n") } else { String::new() };
        let text = format!("1\n1\n{title}\n{stated}{}{}", (".".repeat(size) + "\n").repeat(size), "\n".repeat(8));
        let [slow, fast] = [1, usize::MAX].map(|chunk| boards(text.as_bytes(), chunk, false));
        prop_assert_eq!(slow, fast, "{}", text);
    }

    #[test]
    fn masks_read_back_and_the_shortcut_accepts_no_damage(
        masks in prop::collection::vec((1..=8_usize, any::<u64>(), 0..64, 0..4), 1..9),
        damage in proptest::option::of((any::<usize>(), any::<u8>())),
    ) {
        let line = |&(size, mask, shift, form): &(usize, u64, i32, i32)| match (form, mask >> shift) {
            (0, mask) => format!("{size} {mask}\n"),
            (1, mask) => format!("{size}, {mask:020}\r\n"),
            (2, mask) => format!("{size}\t{mask:#x}\n"),
            (_, mask) => format!("{size},{mask:#018X}\n"),
        };
        let mut text = masks.iter().map(line).collect::<String>().into_bytes();
        if let Some((at, byte)) = damage {
            text.insert(at % text.len(), if byte < 128 { byte } else { b'0' + byte % 10 });
        }
        text.extend([b'\n'; 32]);
        let [slow, fast] = [1, usize::MAX].map(|chunk| listed(&text, chunk, Some(Record::Mask)));
        let board = |&(size, mask, shift, _): &(usize, u64, i32, i32)| (&Drawing::from_mask(size, mask >> shift)).into();
        prop_assert!(damage.is_some() || fast == (masks.iter().map(board).collect(), None));
        prop_assert_eq!(slow, fast);
    }

    #[test]
    fn sizes_read_back(
        expected in prop::collection::vec((2..=16_u8, select(GAPS)), 1..40),
        encoding in 0..8_u8,
        chunk in 1..40_usize,
    ) {
        let text: String = expected.iter().map(|(size, gap)| format!("{size}{gap}")).collect();
        let expected: Vec<u8> = expected.iter().map(|&(size, _)| size).collect();
        let bytes = encode(&format!("Sample input\n{text}"), encoding);
        prop_assert_eq!(sizes(&bytes[..], chunk), (expected, None));
    }
}

#[test]
fn close_calls_among_boards_are_read_by_the_rules() {
    for (text, expected) in [
        ("1\n0\n0\n1\n1\n", &[1][..]),
        ("0 1\n1 1\n1 1\n1 0\n", &[2, 2]),
        ("01\n11\n", &[2]),
        ("2 1 1 1 1 1 0 3 1 1 1 1 1 1 1 1 1 0\n", &[2, 1, 3]),
        ("2\n1\n1\n1 1\n0\n", &[2]),
        ("[[[1,1],[1,0]],\n[[1]]]\n", &[2, 1]),
        ("['.Q.', '...', '..#']", &[3]),
        ("{{1, 1},\n {1, 0}};\n", &[2]),
        ("Two titles\nin a row\n..\n..\n", &[2]),
    ] {
        let (found, error) = boards(text.as_bytes(), usize::MAX, false);
        assert_eq!(
            (found.iter().map(|drawing| drawing.size()).collect(), error),
            (expected.to_vec(), None),
            "{text:?}"
        );
    }
    // A title in GBK, and no-break spaces in Latin-1.
    assert_eq!(
        boards(&b"\xC6\xE5\xC5\xCC\n1\xA01\n1\xA01\n"[..], 1, false),
        (vec![Drawing::open(2)], None)
    );
    assert_eq!(
        boards(&b"**\n#x\n2\n11\n11\n"[..], 1, true),
        (vec![Drawing::open(2); 2], None)
    );
}

#[test]
fn bad_boards_are_refused_with_the_line_and_the_cause() {
    for (text, before, error) in [
        ("17\n", 0, "in:1: expected a size from 1 to 16, found '17'"),
        ("2\n1 1\n1\n0\n", 0, "in:3: the row has 1 cell, expected 2"),
        (
            "2\n1 1\n1 1 1\n",
            0,
            "in:3: the row has 3 cells, expected 2",
        ),
        ("2\n1 1 1\n1 0\n", 0, "in:3: the board has too many cells"),
        (
            "3\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n",
            0,
            "in:4: the board has too many cells",
        ),
        (
            "2\n. . .\n. . .\n. . .\n",
            0,
            "in:3: the board has too many cells",
        ),
        (
            "2 1 1 1 1 0 1\n",
            1,
            "in:1: the board is complete, but more cells follow",
        ),
        (
            "2\n1 1\n\n",
            0,
            "in:2: the 2×2 board ends after 2 of its 4 cells",
        ),
        (
            "1 1\n1 .\n",
            0,
            "in:2: found '.': digits and grid symbols don't mix",
        ),
        (
            "..\n.B\n",
            0,
            "in:2: found 'B' in '.B': B and W are for pairs",
        ),
        ("2\n1,,1\n1,1\n", 0, "in:2: a cell is empty"),
        (
            "...\n...\n\n...\n",
            0,
            "in:2: the board breaks off after 2 rows of 3",
        ),
        ("2\nTitle\n1 1\n1 1\n", 0, "in:2: found 'T' in 'Title'"),
        (
            "..\n..\nThe end\n",
            1,
            "in:3: expected a board in or below 'The end'",
        ),
        ("1 1 ll 1\n1 1 1 1\n", 0, "in:1: found 'l' in 'll'"),
        (
            ".oo..\n.....\n.....\n.....\n.....\n.....\n",
            0,
            "in:1: '.oo..' is either a title or a mistyped row",
        ),
        ("x\n", 0, "in:1: a board of one cell needs its size"),
        (
            ".................\n",
            0,
            "in:1: the row has more than 16 cells",
        ),
        (
            "[[1,1],[1,1],[1,1],[1,1]]",
            0,
            "in:1: the list has more rows",
        ),
        ("[[[1,1]],[[1,1]]]", 0, "in:1: the 2×2 board ends after 2"),
        (
            "[[1,1],[1,1]",
            0,
            "in:1: the input ends before the list does",
        ),
        ("..\n.\u{1B}\n", 0, "in:2: found '\\u{1b}' in '.\\u{1b}'"),
        ("..\n..\n\0", 1, "in:3: found a NUL byte"),
    ] {
        let (found, said) = boards(text.as_bytes(), usize::MAX, false);
        assert!(
            found.len() == before && said.as_ref().is_some_and(|said| said.starts_with(error)),
            "{text:?}: {said:?}"
        );
    }
}

#[test]
fn close_calls_among_sizes_are_read_by_the_rules() {
    for (text, expected, error) in [
        (
            "2\n10\n2\n11\n3\n1 10\n2\n1\n1\n0\n",
            &[2, 10, 2, 11, 3, 1, 10, 2, 1, 1][..],
            "",
        ),
        ("3\n1 1\n08 1 0 7", &[3, 1, 1, 8, 1], ""),
        ("4\n2\n1 1\n1 1\n", &[4, 2], "in:3: this is a board"),
        ("3\n101\n", &[3], "in:2: this is a board"),
        ("4\n2 0 1 1 1\n", &[4, 2], "in:2: this is a board"),
        (
            "0011\n",
            &[],
            "in:1: expected a size from 1 to 16, found '0011'; to count",
        ),
        ("1o\n8\n", &[], "in:1: expected a size"),
        ("1 8 5 oops\n4\n", &[1, 8, 5], "in:1: expected a size"),
        ("8\nMore sizes\n4\n", &[8], "in:2: expected a size"),
        ("8,0\n", &[8], "in:1: sizes are separated by white space"),
    ] {
        let (found, said) = sizes(text.as_bytes(), usize::MAX);
        assert_eq!(found, expected, "{text:?}");
        assert!(
            said.as_ref()
                .map_or(error.is_empty(), |said| !error.is_empty()
                    && said.starts_with(error)),
            "{text:?}: {said:?}"
        );
    }
}

#[test]
fn a_line_may_be_longer_than_the_buffer() {
    let board = boards(&b"..#\n...\n#..\n"[..], 1, false).0[0];
    for (start, each, end) in [
        ("", "3 . . # . . . # . . ", ""),
        ("", "3\u{3000}110\u{3000}111\u{3000}011\u{3000}", ""),
        ("[", "[[1, 1, 0], [1, 1, 1], [0, 1, 1]], ", "]"),
        (
            "[",
            r##"{"name": "a, b", "rows": ["..#", "...", "#.."]},"##,
            "]",
        ),
    ] {
        let text = [start, &each.repeat(20_000), end].concat();
        let (found, error) = boards(text.as_bytes(), usize::MAX, false);
        assert!(
            found == vec![board; 20_000] && error.is_none(),
            "{each}: {error:?}"
        );
    }
    let text = "1\t12 1 1\u{A0}".repeat(50_000);
    assert!(sizes(text.as_bytes(), 999) == ([1, 12, 1, 1].repeat(50_000), None));
}

/// As `solve` reads them.
fn wide(text: &str, record: Option<Record>) -> Outcome<ListedBoard> {
    listed(text.as_bytes(), usize::MAX, record)
}

fn listed(bytes: &[u8], chunk: usize, record: Option<Record>) -> Outcome<ListedBoard> {
    let mut options = Options::default().up_to(10_000_000, "");
    (options.base, options.record) = (1, record);
    read(bytes, chunk, |text, boards| {
        boards_of(text, &options, |batch| {
            match batch {
                Batch::Wide(board) => boards.push(board.clone()),
                _ => boards.extend(batch.drawings().iter().map(ListedBoard::from)),
            }
            Ok(())
        })
    })
}

#[test]
fn grids_are_read_up_to_64() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for n in 17..=64 {
        let mut board = ListedBoard::open(n as usize);
        let cells = (0..n * n).map(|at| (at / n, at % n));
        board.blocked = cells.filter(|&(row, _)| row == 2 || rng.bool()).collect();
        for (size, symbols, gap, [open, close]) in [
            (format!("{n}\n"), ["1", "0"], " ", ["", "\n"]),
            (format!("{n} {n}\n"), ["1", "0"], "", ["", "\n"]),
            (format!("{n} "), ["1", "0"], " ", ["", " "]),
            (String::new(), [".", "#"], "", ["", "\n"]),
            (String::new(), ["1", "0"], ",", ["", "\n"]),
            (String::new(), ["1", "0"], ",", ["[", "]"]),
        ] {
            let cell = |at| symbols[usize::from(board.blocked.binary_search(&at).is_ok())];
            let row = |row| (0..n).map(|column| cell((row, column))).collect::<Vec<_>>();
            let rows = (0..n).map(|at| [open, &row(at).join(gap), close].concat());
            let text = size + &rows.collect::<String>() + "\n";
            assert_eq!(wide(&text.repeat(2), None), (vec![board.clone(); 2], None));
        }
    }
    for text in ["65\n".into(), format!("100\n{}\n", ".".repeat(100))] {
        assert!(wide(&text, None).1.unwrap().contains("64"), "{text}");
    }
}

#[test]
fn queens_are_read_as_columns_and_as_coordinates_on_one_long_line() {
    let mut board = ListedBoard::open(100_000);
    board.queens[0] = (0..50_000).map(|at| (2 * at, 99_999 - at)).collect();
    let queens = || board.queens[0].iter().map(|&(r, c)| [r + 1, c + 1]);
    let columns: Vec<u32> = queens().flat_map(|[_, column]| [column, 0]).collect();
    let (listed, cells) = (format!("{columns:?}"), queens().rev().collect::<Vec<_>>());
    let coordinates = Record::Coordinates(Cell::Queen);
    for (text, record) in [
        (listed.replace([',', '[', ']'], ""), Record::Columns),
        (listed, Record::Columns),
        (
            format!("{{\"queens\": {cells:?}, \"n\": 100000}}"),
            coordinates,
        ),
    ] {
        assert!(wide(&text, Some(record)) == (vec![board.clone()], None));
    }
}

#[test]
fn coordinates_are_read_or_refused_with_the_cause() {
    let holes = |text| wide(text, Some(Record::Coordinates(Cell::Blocked)));
    let mut board = ListedBoard::open(7);
    board.blocked = vec![(0, 3), (5, 1)];
    for text in [
        "7 2\n1 4\n6 2",
        "7 (6,2) (1,4) (6,2)",
        "# 2 holes\nsize(7).\nhole(1,4). hole(6,2).",
        "7\n1.0,4.000e+00\n6-2",
        "{\"n\": 7, \"count\": 2, \"holes\": [\n[1,\n4], [6, 2]]}",
    ] {
        assert_eq!(holes(text), (vec![board.clone()], None), "{text}");
    }
    for (text, error) in [
        (
            "7 3\n1 4\n6 2",
            "in:1: the number after the size counts 3 cells, but there are 2",
        ),
        ("7 2\n1 4\n6", "in:3: row 6 has no column"),
        ("7\n0 4", "in:2: row 0, column 4 is off the 7×7 board"),
        ("7\n1 8", "in:2: row 1, column 8 is off"),
        ("7\n1 -4", "in:2: expected a size, a row or a column"),
        ("7\n1.5 4", "in:2: expected a size, a row or a column"),
        ("[[1, 4]]", "in:1: expected a size outside"),
        ("n: 7\nid: 1\nseed: 2\n[[1, 4]]", "in:2: 1 stands outside"),
        ("10000001", "in:1: expected a size from 1 to 10,000,000"),
    ] {
        let said = holes(text).1.unwrap_or_default();
        assert!(said.starts_with(error), "{text}: {said}");
    }
}

#[test]
fn endless_input_that_yields_nothing_is_refused() {
    struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            buffer.fill_with(|| self.0.next().unwrap());
            Ok(buffer.len())
        }
    }
    for start in ["", "4\n", "4\n1 1", "[", "[[1,1],[1,1]", "{\n"] {
        for pattern in [
            "\n",
            "\r\n",
            " ",
            ",",
            "[",
            "\"",
            "\u{1A}",
            "y",
            "7",
            "Board 1\n",
            "word ",
            "# note\n",
            "#\n",
            "---\n",
            "a: 1,",
            "a: [b],",
            "[],",
            "\0",
        ] {
            let input = || start.as_bytes().chain(Endless(pattern.bytes().cycle()));
            for error in [
                boards(input(), usize::MAX, false).1,
                sizes(input(), usize::MAX).1,
            ] {
                assert!(
                    error.is_some_and(|error| error.len() < 200),
                    "{start:?} {pattern:?}"
                );
            }
        }
    }
}
