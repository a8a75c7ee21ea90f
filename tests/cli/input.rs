//! What the command reads, what it refuses, and the options that say what the input is.

use crate::common::oracle::Grid;
use crate::common::{
    self, fails, judge_text, lines, oracle, output, queentab, random_grid, with_given,
};
use fastrand::Rng;

/// It has 12 pairs.
const YARD: &str = "..#..\n.....\n.....\n.....\n...#.\n";
const YARD_LIST: &str = r#"["..#..", ".....", ".....", ".....", "...#."]"#;

fn open_rows(n: usize, separator: &str) -> String {
    (vec!["1"; n].join(separator) + "\n").repeat(n)
}

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// A board as it is saved from a page, a data frame or a program, with every choice at random.
fn saved(grid: &Grid, rng: &mut Rng) -> String {
    let n = grid.len();
    let symbols = [
        "1 0",
        "1 0",
        "1.0 0.0",
        "1.000e+00 0.000e+00",
        "TRUE false",
        "１ ０",
        "_ x",
        "· #",
        ". #",
        ". X",
    ];
    let (free, blocked) = pick(rng, &symbols).split_once(' ').unwrap();
    let quote = pick(rng, &["", "", "\""]);
    let cell = |&is_free: &bool| format!("{quote}{}{quote}", if is_free { free } else { blocked });
    let mut rows: Vec<Vec<String>> = grid
        .iter()
        .map(|row| row.iter().map(cell).collect())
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
    let layout = pick(
        rng,
        &[
            "rows", "rows", "table", "line", "named", "object", "printed",
        ],
    );
    let header = pick(rng, &["", "", "0", "1", "a", "A", "V"]);
    let has_header = matches!(layout, "rows" | "table") && !header.is_empty();
    if has_header {
        let (mut header, index) = (labels(header), pick(rng, &["", "0", "1", "n"]));
        if !index.is_empty() {
            rows.iter_mut()
                .zip(labels(index))
                .for_each(|(row, label)| row.insert(0, label));
            header.insert(0, pick(rng, &["", "row"]).into());
        }
        rows.insert(0, header);
    }
    let gaps = [
        ",", ";", "\t", " ", ", ", "  ", "\u{A0}", "\u{3000}", "，", "",
    ];
    let may_run_together = free.chars().count() == 1 && !has_header;
    let gap = pick(rng, &gaps[..gaps.len() - usize::from(!may_run_together)]);
    let padding = pick(rng, &["", "", " ", ",,", ";\"\""]);
    let listed = rows.iter().map(|row| format!("[{}],", row.join(", ")));
    let around = |first: &str, last: &str| {
        [first.into()]
            .into_iter()
            .chain(listed.clone())
            .chain([last.into()])
            .collect()
    };
    let mut lines: Vec<String> = match layout {
        "rows" => rows.iter().map(|row| row.join(gap) + padding).collect(),
        "table" => rows
            .iter()
            .map(|row| format!("| {} |", row.join(" | ")))
            .collect(),
        "line" => vec![format!("{n} {}", rows.concat().join(gap))],
        "printed" => listed.collect(),
        "named" => around(
            pick(
                rng,
                &["grid = [", "board: [", "int cells[n][n] = [", "vec!["],
            ),
            "]",
        ),
        _ => around(
            &format!(r#"{{"name": "a [1, 0] # yard", "n": {n}, "rows": ["#),
            r#"], "ok": true}"#,
        ),
    };
    if layout == "table" {
        lines.insert(1, "|:--".repeat(n) + "|");
    }
    let comment = pick(
        rng,
        &[
            "\n",
            "\n",
            "\n\n",
            "\n# x marks a hole\n",
            "\n// 8 8\n",
            " # a row\n",
            "\n% note\n",
            "\n# 1\n",
        ],
    );
    let comment = if layout == "table" { "\n" } else { comment };
    let is_one_line = matches!(layout, "named" | "object") && comment == "\n";
    let body = lines.join(if is_one_line { " " } else { comment });
    let size = pick(
        rng,
        &[
            "",
            "",
            "N",
            "N N",
            "NxN",
            "n=N",
            "n = N",
            "N # the size",
            "N;;;",
        ],
    );
    let size = size.replace('N', &n.to_string());
    let size = if layout == "line" { "" } else { &size };
    let titles = [
        "",
        "",
        "Ex 1",
        "## The yard",
        "Case #2:",
        "Hall of mirrors, no. 12",
        "样例输入",
        "8 queens [easy]",
        "Halls (101, 110)",
    ];
    let (title, fence, rule) = (
        pick(rng, &titles),
        pick(rng, &["", "```"]),
        pick(rng, &["", "---"]),
    );
    format!("{title}\n{fence}\n{size}\n{body}\n{fence}\n{rule}\n")
}

fn encoded(text: &str, kind: u8) -> Vec<u8> {
    let units = || "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
    match kind {
        0 => format!("\u{FEFF}{text}").into(),
        1 => units().flat_map(u16::to_le_bytes).collect(),
        2 => units().flat_map(u16::to_be_bytes).collect(),
        3 => format!("{text}\u{1A}").into(),
        4 => text.replace('\n', "\r\n").into(),
        5 => text.replace('\n', "\r").into(),
        _ => text.trim_end().into(),
    }
}

#[test]
fn boards_are_read_as_people_save_them() {
    let rng = &mut Rng::with_seed(1);
    for round in 0..140 {
        let grids: Vec<Grid> = (0..30)
            .map(|at| random_grid(rng, 3 + at % 14, 30))
            .collect();
        let grids: Vec<&Grid> = grids
            .iter()
            // A first board that is mostly blocked would be refused.
            .filter(|grid| {
                2 * grid.concat().iter().filter(|&&free| free).count() >= grid.len().pow(2)
            })
            .collect();
        let texts: Vec<String> = grids.iter().map(|grid| saved(grid, rng)).collect();
        let run = queentab("draw", encoded(&texts.concat(), round % 7))
            .output()
            .unwrap();
        let plain: String = grids.iter().map(|grid| judge_text(grid)).collect();
        if run.stdout != output("draw", &plain).as_bytes() || !run.stderr.is_empty() {
            for (text, grid) in texts.iter().zip(&grids) {
                let alone = queentab("draw", text.as_str()).output().unwrap();
                assert!(
                    alone.stdout == output("draw", &judge_text(grid)).as_bytes(),
                    "{text}{alone:?}"
                );
            }
            panic!("{}{}", texts.concat(), String::from_utf8_lossy(&run.stderr));
        }
    }
}

/// A board, with something beside it that changes what it means, or that could be misread.
fn disguised(grid: &Grid, rng: &mut Rng) -> (&'static str, String) {
    let n = grid.len();
    let cells = (0..n * n).map(|at| (at / n + 1, at % n + 1));
    let holes: Vec<(usize, usize)> = cells
        .filter(|&(row, column)| !grid[row - 1][column - 1])
        .collect();
    let each = |form: &str, between: &str| {
        let fill = |&(row, column): &(usize, usize)| {
            let square = format!("{}{}", char::from(b'`' + column as u8), n + 1 - row);
            form.replace('R', &row.to_string())
                .replace('C', &column.to_string())
                .replace('S', &square)
        };
        Vec::from_iter(holes.iter().map(fill)).join(between)
    };
    let opposite: Grid = grid
        .iter()
        .map(|row| row.iter().map(|free| !free).collect())
        .collect();
    let digits = |grid: &Grid| judge_text(grid).split_once('\n').unwrap().1.to_string();
    let listed = |grid: &Grid| {
        format!(
            "{:?}",
            Vec::from_iter(
                grid.iter()
                    .map(|row| Vec::from_iter(row.iter().map(|&cell| u8::from(cell))))
            )
        )
    };
    let open = oracle::grid(n, |_, _| true);
    let title = pick(
        rng,
        &[
            "",
            "Puzzle 12\n",
            "Puzzle 12 (NxN)\n",
            "Week 3 of 7\n",
            "# 5 holes\n",
            "12 puzzles\n",
        ],
    );
    let (options, text) = match rng.u8(..11) {
        0 => (
            "--input holes",
            format!(
                "N\n{}",
                each(
                    pick(rng, &["R C", "(R,C)", "S", "col C row R", "x=C y=R"]),
                    "\n"
                )
            ),
        ),
        1 => (
            "--input holes",
            format!(
                "N\n{}\n{}",
                pick(
                    rng,
                    &["col,row", "# column row", "x y", "c r", "columns,rows"]
                ),
                each("C R", "\n")
            ),
        ),
        2 => (
            "--input holes",
            format!(
                r#"{{"n": N, "holes": [{}]}}"#,
                each(
                    pick(rng, &[r#"{"col":C,"row":R}"#, r#"{"x":C,"y":R}"#, "[R,C]"]),
                    ","
                )
            ),
        ),
        3 => (
            "--input holes",
            format!(
                r#"{{"n": N, "row": [{}], "col": [{}]}}"#,
                each("R", ","),
                each("C", ",")
            ),
        ),
        4 => (
            "--input queens",
            format!(
                "N\n{}\n{}",
                pick(rng, &["holes", "Blocked:", "# holes"]),
                each("R C", "\n")
            ),
        ),
        5 => (
            "",
            format!(
                "{}\n{}",
                pick(
                    rng,
                    &[
                        "blocked",
                        "Blocked cells:",
                        "# 1 = blocked",
                        "holes",
                        "0 means free",
                        "1 - blocked",
                        "1 blocked, 0 free",
                        "1 represents a blocked cell",
                        "1s are occupied",
                        "Blocked cells, puzzle 1"
                    ]
                ),
                digits(&opposite)
            ),
        ),
        6 => (
            "",
            pick(
                rng,
                &[
                    r#"{"blocked": @}"#,
                    "holes = @",
                    "int blocked[N][N] = @",
                    r#"{"blockedCells": @}"#,
                    r#"{"is_blocked": @, "n": N}"#,
                ],
            )
            .replace('@', &listed(&opposite)),
        ),
        7 => (
            "",
            format!(
                r#"{{"rows": {}, "{}": [{}]}}"#,
                listed(&open),
                pick(rng, &["holes", "except"]),
                each("[R,C]", ",")
            ),
        ),
        8 => ("--invert", digits(&opposite)),
        9 => (
            "",
            format!(
                "{}\n{}",
                digits(grid)
                    .replace(' ', pick(rng, &["", " "]))
                    .replace('1', pick(rng, &["o", "-", "□", "é"]))
                    .replace('0', pick(rng, &["x", "#", "u"])),
                digits(&open)
            ),
        ),
        _ => (
            "--input masks",
            format!(
                "N {}",
                holes
                    .iter()
                    .map(|(row, column)| 1_u64 << ((row - 1) * n + column - 1))
                    .sum::<u64>()
            ),
        ),
    };
    (
        options,
        (title.to_string() + &text).replace('N', &n.to_string()),
    )
}

#[test]
fn a_board_under_any_disguise_gives_its_own_answers_or_a_refusal() {
    let (rng, mut read) = (&mut Rng::with_seed(2), 0);
    for _ in 0..600 {
        // The hole on row 2, column 1 is off the board in a mask with rows of 7 bits.
        let mut grid = random_grid(rng, 7, 8);
        grid[1][0] = false;
        let (options, text) = disguised(&grid, rng);
        let run = queentab(&format!("list {options}"), &*text)
            .output()
            .unwrap();
        let own = lines(oracle::solutions(&grid).iter().map(common::spaced));
        let is_refused = run.status.code() == Some(2)
            && run.stdout.is_empty()
            && run.stderr.starts_with(b"queentab: <stdin>:");
        assert!(
            is_refused || run.status.success() && run.stdout == own.as_bytes(),
            "{options}\n{text}\n{run:?}"
        );
        read += usize::from(!is_refused);
    }
    assert!(read > 20, "{read}");
}

#[test]
fn a_board_is_not_taken_for_sizes() {
    let cells = ["1"; 16].join(" ");
    for (input, before) in [
        (open_rows(2, " "), ""),
        (open_rows(16, "\t"), ""),
        (open_rows(4, ","), ""),
        (open_rows(4, ""), ""),
        ("0 1 1\n1 1 1\n1 1 1\n".into(), ""),
        ("1 1 0\n\n1 1 1\n\n1 1 1".into(), ""),
        (format!("8\n5\n{}", open_rows(3, " ")), "92\n10\n"),
        (format!("4 4\n{}", open_rows(4, " ")), "2\n2\n"),
        (format!("4 {cells}\n"), ""),
        (format!("4\n{cells}\n"), "2\n"),
        (format!("grid = {YARD_LIST}"), ""),
        (YARD.into(), ""),
    ] {
        fails(&mut queentab("count", input), 2, before, "--boards");
    }
    assert_eq!(output("count", "1 1 1\n4\n1 0"), "1\n1\n1\n2\n1\n");
}

#[test]
fn a_count_of_cases_is_not_taken_for_a_size() {
    let pairs = [0, 0, 0, 0, 2, 40, 12, 496, 3252, 48328, 205188];
    for count in [1, 2, 4, 6, 9, 10, 11, 16, 17] {
        for n in [3, 4, 5, 8, 10].into_iter().filter(|&n| n != count) {
            for (size, padding) in [
                (format!("{n}\n"), ""),
                (format!("{n} {n}\n"), ""),
                ("\n".into(), ""),
                ("".into(), ",,"),
            ] {
                let input = format!(
                    "{count}{padding}\n{}",
                    (size + &open_rows(n, " ")).repeat(count)
                );
                // A row of four below a 2 is a whole 2×2 board. The rows that are then left over show it.
                let run = queentab("pairs", &*input).assert().code(2);
                if count * count != n || input.contains(&format!("\n{n}")) {
                    assert!(
                        run.stdout("")
                            .get_output()
                            .stderr
                            .windows(7)
                            .any(|word| word == b"--cases"),
                        "{input}"
                    );
                }
                assert_eq!(
                    output("pairs --cases", &input),
                    lines(vec![pairs[n]; count])
                );
            }
        }
    }
}

#[test]
fn a_doubtful_number_or_encoding_is_refused() {
    fails(
        &mut queentab("solve --input sizes", "1.000"),
        2,
        "",
        "'1.000'",
    );
    fails(
        &mut queentab("pairs", &b"1\xA01\n1\xA01\n"[..]),
        2,
        "",
        "UTF-8",
    );
}

#[test]
fn a_title_is_skipped_whatever_it_says() {
    let digits = "1 1 0 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 0 1\n";
    for title in [
        "8 queens, week 3",
        "Board with 2 holes",
        "Board 3, 1 hole",
        "Board 5 x 5",
        "8 Queens 2024-01-05",
        "free=1 blocked=0",
        "# N x N queens",
        "1 = free, 0 = blocked",
        "Board(1)",
        "[Easy]",
        "Bob's yard\n====",
        "#\n# A yard\n#",
        "// blocked",
        "1 = blocked",
        "Board 1 (4 x 4)",
        "Board 2: (4 x 4)",
        "*** Board 1 ***",
        "Task 1: Queen placement",
        "Wall Street",
        "Test 1 1",
        "Name,Class,Date\nAda,7b,Monday\nBob,7b,Friday",
        "[1] Hall",
        "2026-10-05",
    ] {
        assert_eq!(
            output("pairs", &format!("{title}\n{digits}")),
            "12\n",
            "{title}"
        );
    }
    // A title in GBK.
    queentab("pairs", [b"\xC6\xE5\xC5\xCC\n", digits.as_bytes()].concat())
        .assert()
        .stdout("12\n")
        .stderr("");
    queentab("pairs", "# later\n")
        .assert()
        .success()
        .stderr("queentab: <stdin>:1: note: the input holds no board\n");
}

#[test]
fn lists_and_diagrams_are_read_as_programs_print_them() {
    let rows = "[[1,1,0,1,1],[1,1,1,1,1],[1,1,1,1,1],[1,1,1,1,1],[1,1,1,0,1]]";
    let ranks = lines(
        YARD.lines()
            .zip((1..=5).rev())
            .map(|(row, rank)| format!("{rank} {row}")),
    );
    for input in [
        format!("n = 5, grid = np.array({rows}, dtype=int)"),
        format!("let grid = {};", rows.replace('[', "vec![")),
        rows.replace(',', ". ").replace("]. ", "]\n"),
        format!("[{{\"url\":\"a://b\",\"size\":5,\"rows\":{YARD_LIST}}}]"),
        format!("{{\"boards\": [{YARD_LIST}]}}"),
        format!("  abcde\n{ranks}  abcde\n"),
        YARD_LIST.replace('"', ""),
        format!("5\n#\n{}", YARD.replace("...", "…")),
    ] {
        assert_eq!(output("pairs", &input), "12\n", "{input}");
    }
    let many = format!("[{}]", vec![rows; 20_000].join(", "));
    assert_eq!(output("pairs", &many), "12\n".repeat(20_000));
    let cut_short = format!("[{rows},\n{rows},\n[[1,1");
    fails(
        &mut queentab("pairs", cut_short),
        2,
        "12\n12\n",
        ":3: a bracket is not closed",
    );
}

#[test]
fn coordinates_are_read_in_the_order_that_they_name() {
    let grid = oracle::grid(7, |row, column| ![(0, 3), (5, 1)].contains(&(row, column)));
    for input in [
        "7 2\n1 4\n6 2",
        "7 (6,2) (1,4) (6,2)",
        "# 2 holes\nsize(7).\nhole(1,4). hole(6,2).",
        "Yard\n7x7\nrow,col\n1.0,4.000e+00\n6;2",
        "7\ncol,row\n4,1\n2,6",
        "Board size: 7\nBlocked cells: (1,4), (6,2)",
        "{\"n\": 7, \"count\": 2, \"holes\": [\n[1,\n4], [6, 2]]}",
        r#"{"cells": [{"col": 4, "row": 1}, {"col": 2, "row": 6}], "size": 7}"#,
    ] {
        let own = lines(oracle::solutions(&grid).iter().map(common::spaced));
        assert_eq!(output("list --input holes", input), own, "{input}");
    }
}

#[test]
fn a_file_of_sizes_is_open_boards() {
    assert_eq!(
        output("pairs --input sizes", "n\n4 9\n5\n0"),
        "2\n48328\n40\n"
    );
    let solved = output("solve --input sizes", "3\n100\n1000\n");
    assert_eq!(solved, output("solve 3 100 1000", ""));
}

#[test]
fn grids_are_read_up_to_128() {
    let rng = &mut Rng::with_seed(6);
    for n in [17, 64, 100, 110, 128] {
        let grid = random_grid(rng, n, 20);
        let holes = (0..n * n).filter(|at| !grid[at / n][at % n]);
        let holes = format!(
            "{n}\n{}",
            lines(holes.map(|at| format!("{} {}", at / n, at % n)))
        );
        let solved = output("solve --input holes --base 0", &holes);
        for text in [judge_text(&grid), common::grid_text(&grid, &[])] {
            assert_eq!(output("solve --base 0", &text), solved);
        }
    }
    fails(&mut queentab("solve", "129\n"), 2, "", "1 to 128");
}

#[test]
#[cfg(unix)]
fn endless_input_that_yields_nothing_is_refused() {
    for line in ["", "Board 1", "# note", "#", "-----+", "y"] {
        for command in ["count", "pairs", "pairs --input holes", "check"] {
            let script = format!("yes '{line}' | head -n 110000 | \"$0\" {command}")
                .replace("yes '", "yes -- '");
            let mut shell = assert_cmd::Command::new("sh");
            shell
                .args(["-c", &script, common::QUEENTAB])
                .assert()
                .code(2);
        }
    }
}

#[test]
fn a_count_of_cases_is_checked() {
    assert_eq!(
        output("count --cases", "Input\n3 4\n8 5\n0\n"),
        "2\n92\n10\n"
    );
    assert_eq!(output("count --cases", "0\n"), "");
    let many = format!("999\n{}", "8\n".repeat(1000));
    for (arguments, input, before, cause) in [
        (
            "count",
            "3\n4\n8\n",
            "2\n92\n",
            ":1: the count of cases is 3, but the input ends after 2",
        ),
        (
            "count",
            &many,
            &*"92\n".repeat(999),
            "is 999, but there are more",
        ),
        (
            "pairs",
            &format!("2\n{}", YARD.repeat(5)),
            "12\n12\n",
            "there are more",
        ),
        ("pairs", YARD, "", "expected a count of cases"),
        ("list", &format!("2\n{YARD}"), "", "ends after 1"),
    ] {
        fails(queentab(arguments, input).arg("--cases"), 2, before, cause);
    }
}

#[test]
fn marks_are_added_to_every_board() {
    let rng = &mut Rng::with_seed(3);
    let mut grids: Vec<_> = [8, 8, 8, 7, 9, 10].map(|n| random_grid(rng, n, 6)).into();
    for grid in &mut grids {
        (grid[0][2], grid[5][1]) = (true, true);
    }
    let input: String = grids.iter().map(judge_text).collect();
    // The square d1 is in the last row, whatever the size.
    for grid in &mut grids {
        grid.last_mut().unwrap()[3] = false;
    }
    let both = |grid| oracle::solutions(&with_given(&with_given(grid, 0, 2), 5, 1)).len();
    let pairs = |grid| oracle::count_pairs(&with_given(grid, 0, 2), &with_given(grid, 5, 1));
    assert!(grids.iter().map(both).sum::<usize>() > 0);
    for (arguments, expected) in [
        (
            "count --boards --queen 1,3 --queen 6,2",
            lines(grids.iter().map(both)),
        ),
        (
            "count --boards --queen 0,2 --queen=5,1 --base 0",
            lines(grids.iter().map(both)),
        ),
        (
            "pairs --black 1,3 --white 6,2",
            lines(grids.iter().map(pairs)),
        ),
    ] {
        assert_eq!(output(&format!("{arguments} --block d1"), &input), expected);
    }
    assert_eq!(output("count 8 - --queen A1", "5 8"), "4\n2\n4\n");
}

#[test]
fn bad_input_options_are_refused() {
    for (arguments, cause) in [
        ("count 8 --queen 9,1", "--queen 9,1 is off the 8×8 board"),
        ("count 8 --block a9", "off the 8×8 board"),
        ("count 8 --queen 0,1", "--base"),
        ("count 8 --queen 1", "ROW,COLUMN"),
        ("count 8 --black 1,1", "no option '--black'; see"),
        ("solve 8 --pairs --queen 1,1", "--black"),
        ("pairs 8 --black 1,1 --white a8", "cell of a given queen"),
        (
            "pairs --black 1,3",
            "<stdin>:1: --black 1,3 is a blocked cell",
        ),
        ("pairs --base 2", "one of 0, 1"),
        ("pairs --symbols open=o", "free=0,queen=1"),
        ("pairs --symbols free=o,blocked=o", "two meanings"),
        ("count --symbols free=o", "--boards"),
        ("pairs --input rows", "columns, masks"),
    ] {
        fails(&mut queentab(arguments, YARD), 2, "", cause);
    }
}

#[test]
fn two_slashes_comment_out_a_row_unless_they_are_cells() {
    let grid = ".#..\n// ####\n....\n//....\n....\n....\n";
    assert_eq!(output("count --boards", grid), "1\n");
    let slashes = "//./\n....\n....\n....\n";
    assert_eq!(output("count --boards --symbols blocked=/", slashes), "1\n");
}

#[test]
fn declared_symbols_stand_for_cells() {
    for [free, blocked, queen] in [
        ["0", "1", "2"],
        ["□", "■", "👑"],
        ["-", "%", "*"],
        ["o", "O", "k"],
    ] {
        for separator in ["", " ", ","] {
            let row = |row: &str| {
                let symbol = |cell| match cell {
                    '.' => free,
                    '#' => blocked,
                    _ => queen,
                };
                row.chars().map(symbol).collect::<Vec<_>>().join(separator)
            };
            let input = lines(["Q....", "#....", ".....", "...#.", "....."].map(row));
            let arguments =
                format!("list --symbols free={free},blocked={blocked} --symbols queen={queen}");
            assert_eq!(
                output(&arguments, &input),
                "1 3 5 2 4\n1 4 2 5 3\n",
                "{input}"
            );
        }
    }
    let ones = "0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";
    assert_eq!(output("list --symbols queen=1", ones), "2 4 1 3\n");
    fails(
        &mut queentab("list --symbols free=0", ones),
        2,
        "",
        "found '1'",
    );
    assert_eq!(
        output("list", "_ ♛ _ _\n· · · ·\n· · · ·\n· · ♕ ·\n"),
        "2 4 1 3\n"
    );
}

#[test]
fn a_board_may_be_one_line_of_columns_or_a_mask() {
    let columns = "a,b,c,d\n0 0 0 0\n[1, 0, 0, 0, 0]\n1 2 3 4\n0\n";
    assert_eq!(output("count --input columns", columns), "2\n2\n0\n1\n");
    assert_eq!(
        output("list --input columns --base 0 --format grid", "-1 3 -1 -1"),
        ".Q..\n...Q\nQ...\n..Q.\n"
    );
    let rng = &mut Rng::with_seed(4);
    let masks: Vec<u64> = (0..20).map(|_| common::random_mask(rng)).collect();
    let input = lines(masks.iter().map(|mask| format!("8 {mask}\n8,{mask:#x}")));
    let expected = lines(
        masks
            .iter()
            .flat_map(|&mask| [common::pairs_of_mask(8, mask); 2]),
    );
    assert_eq!(output("pairs --input masks", &input), expected);
    for (arguments, input, cause) in [
        ("count --input columns", "5 0 0 0", "found '5'"),
        ("count --input columns", "1 -1 -1 -1", "--base"),
        ("count --input columns", "2,,0,0,0", "blank"),
        ("pairs --input columns", "2 0 0 0", "--black"),
        ("pairs --input masks", "9 0", "1 to 8"),
        ("pairs --input masks", "8 00000000000000ff\n8 0", "with 0x"),
        ("pairs --input masks", "8 abcdef0123456789\n8 0", "with 0x"),
        ("pairs --input masks", "8 0x1ffffffffffffffff", "64 bits"),
    ] {
        fails(&mut queentab(arguments, input), 2, "", cause);
    }
}

#[test]
fn classes_are_counted_under_each_boards_own_symmetries() {
    assert_eq!(
        output("count --unique", "1 4 5 6 8 10 8 12"),
        lines([1, 1, 2, 1, 12, 92, 12, 1787])
    );
    let rng = &mut Rng::with_seed(5);
    let grids = common::GROUPS.map(|group| common::symmetric_grid(rng, 8, 5, group));
    let classes = |grid: &oracle::Grid| {
        let cells = || (0..64).map(|at| (at / 8, at % 8));
        let image = |symmetry: usize, (row, column)| common::images(8, row, column)[symmetry];
        let keeps = |&symmetry: &usize| {
            cells().all(|cell| {
                let (row, column) = image(symmetry, cell);
                grid[row][column] == grid[cell.0][cell.1]
            })
        };
        let least = |columns: &oracle::Columns| {
            let turned = |symmetry| -> std::collections::BTreeSet<_> {
                columns
                    .iter()
                    .copied()
                    .enumerate()
                    .map(|cell| image(symmetry, cell))
                    .collect()
            };
            (0..8).filter(keeps).map(turned).min()
        };
        oracle::solutions(grid)
            .iter()
            .map(least)
            .collect::<std::collections::BTreeSet<_>>()
            .len()
    };
    let input: String = grids.iter().map(judge_text).collect();
    assert_eq!(
        output("count --unique --boards", &input),
        lines(grids.iter().map(classes))
    );
    // The four solutions with a queen in the corner are mirror images in twos.
    assert_eq!(output("count --unique 8 --queen 1,1", ""), "2\n");
}
