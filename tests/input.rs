//! What the command refuses, what it notes, and the options that say what the input is.

mod common;

use common::{fails, judge_text, lines, oracle, output, queentab, random_grid, with_given};
use fastrand::Rng;

/// It has 12 pairs.
const YARD: &str = "..#..\n.....\n.....\n.....\n...#.\n";
const YARD_LIST: &str = r#"["..#..", ".....", ".....", ".....", "...#."]"#;

fn open_rows(n: usize, separator: &str) -> String {
    (vec!["1"; n].join(separator) + "\n").repeat(n)
}

/// A run must succeed with `answers`, and one note that starts as `note` does.
#[track_caller]
fn notes(arguments: &str, input: &str, answers: &str, note: &str) {
    let run = queentab(arguments, input)
        .assert()
        .success()
        .stdout(answers.to_owned());
    let said = String::from_utf8(run.get_output().stderr.clone()).unwrap();
    let is_the_note = said.starts_with(&format!("queentab: <stdin>:{note}"));
    assert!(is_the_note && said.lines().count() == 1, "{said:?}");
}

#[test]
fn a_board_is_not_taken_for_sizes() {
    let cells = |separator| ["1"; 16].join(separator);
    for (input, before) in [
        (open_rows(2, " "), ""),
        (open_rows(16, "\t"), ""),
        (open_rows(4, ","), ""),
        (open_rows(4, ""), ""),
        ("0 1 1\n1 1 1\n1 1 1\n".into(), ""),
        ("1 1 0\n\n1 1 1\n\n1 1 1".into(), ""),
        (format!("8\n5\n{}", open_rows(3, " ")), "92\n10\n"),
        (format!("4 4\n{}", open_rows(4, " ")), "2\n2\n"),
        (format!("4 {}\n", cells(" ")), "2\n"),
        (format!("4\n{}\n", cells(" ")), "2\n"),
        (format!("4\n{}\n", cells("\n")), "2\n"),
        (format!("grid = {YARD_LIST}"), ""),
    ] {
        fails(&mut queentab("count", input), 2, before, "--boards");
    }
    assert_eq!(
        output("count", "1 1 1\n1 1 1\n4\n"),
        "1\n".repeat(6) + "2\n"
    );
}

#[test]
fn a_count_of_cases_is_not_taken_for_a_size() {
    let pairs = [0, 0, 0, 0, 2, 40, 12, 496, 3252, 48328, 205188];
    for count in [1, 2, 4, 6, 9, 10, 11, 16, 17, 100] {
        for n in [3, 4, 5, 8, 10].into_iter().filter(|&n| n != count) {
            for (size, padding) in [(format!("{n}\n"), ""), ("\n".into(), ""), ("".into(), ",,")] {
                let boards = (size + &open_rows(n, " ")).repeat(count);
                let input = format!("{count}{padding}\n{boards}");
                // 100 is a row of three cells too, so only the last rows are left over.
                // Nine 3×3 boards with nothing between them are also a 9×9 one with wrapped rows.
                if count == 9 && n == 3 && !padding.is_empty()
                    || count == 16 && n == 4 && !padding.is_empty()
                {
                    let run = queentab("draw", &*input).assert().success();
                    assert!(run.get_output().stderr.ends_with(b"add --cases\n"));
                } else if (count, n) != (100, 3) {
                    fails(&mut queentab("pairs", &*input), 2, "", "--cases");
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
fn what_could_give_a_wrong_number_is_refused() {
    let short_first = format!("4\n1 1 1\n{}0\n", "1 1 1 1\n".repeat(3));
    for (input, cause) in [
        (&*short_first, ":2: the row has 3 cells, expected 4"),
        (
            ",,x,x\n,,,\n,,,\nx,x,,\n",
            ":1: this looks like a sheet whose free cells are blank",
        ),
        ("x\t\t\tx\n\t\t\t\n\t\t\t\nx\t\t\tx\n", "are blank"),
        ("{\"n\": 7, \"holes\": [[1, 0], [0, 1]]}", "--input holes"),
        ("[[1, 3], [2, 5], [4, 4]]", "--input holes"),
        ("4\n,x,,\n,,,\n,,,\n,,,x\n", "are blank"),
        (",A,B,C\n1,,x,\n2,,,\n3,x,,\n", "are blank"),
        ("|   | Q |   |\n|---|---|---|\n|   |   |   |\n", "are blank"),
        ("7\n", "give it as an operand: queentab count 7"),
        ("7\n0\n", "operand"),
        ("7\n8\n", "operand"),
        ("■□\n□■\n", "--symbols"),
        ("oooo\noxoo\noooo\noooo\n", "--symbols"),
        ("n=65\n", "found '65'"),
        ("A,B,C\n1,1\n1,1\n", ":2: the row has 2 cells, expected 3"),
        (
            "A,B,C\n1,1,1,1\n1,1,1,1\n1,1,1,1\n",
            "does not number the rows",
        ),
        ("board: ['.l.', '...', '...']\n...\n...\n...\n", "found 'l'"),
        ("{\"rows\": [[2, 1], [1, 1]]}\n..\n..\n", "found '2'"),
        ("1,NaN,1\n1,1,1\n1,1,1\n1,1,1\n", "found 'N' in 'NaN'"),
        ("1,1\n#N/A,1\n1,1\n", ":2: found '#' in '#N/A'"),
    ] {
        fails(&mut queentab("count --boards", input), 2, "", cause);
    }
    let ones = ",1,,\n,,,1\n1,,,\n,,1,\n";
    fails(
        &mut queentab("list --symbols queen=1", ones),
        2,
        "",
        "are blank",
    );
    let two_lists = format!(r#"{{"rows": {YARD_LIST}, "queens": [[0, 1], [1, 0]]}}"#);
    fails(&mut queentab("pairs", two_lists), 2, "12\n", "second list");
    fails(
        &mut queentab("count", "n\nNaN\n8\n"),
        2,
        "",
        ":2: expected a size",
    );
    fails(
        &mut queentab("count", "1. 7\n2. 5\n"),
        2,
        "",
        "numbered line",
    );
    fails(&mut queentab("count", "8\nTRUE\n"), 2, "92\n", "'TRUE'");
    fails(
        &mut queentab("count --input columns", "1. 0 0 0 0"),
        2,
        "",
        "numbered line",
    );
}

#[test]
fn what_could_have_been_a_board_or_a_queen_is_noted() {
    for field in [
        r#"["b4"]"#,
        r#"[{"r": 0, "c": 1}]"#,
        r#"{"r": 0, "c": 1}"#,
        "[1, 2]",
    ] {
        for object in [
            format!(r#"{{"rows": {YARD_LIST}, "queens": {field}}}"#),
            format!(r#"{{"queens": {field}, "rows": {YARD_LIST}}}"#),
        ] {
            notes("pairs", &object, "12\n", "1: note: a field of the object");
        }
    }
    for (above, note) in [
        (
            "oxoo\noooo\noooo\noooo\n\n",
            "3: note: these lines are left out",
        ),
        ("o o\no o\n", "2: note: these lines are left out"),
        ("{\"board\": \"4x4\"}\n", "1: note: a line with brackets"),
        ("Halls (101, 110)\n", "1: note: a line with brackets"),
        ("{ draft\n", "1: note: a line with brackets"),
        ("[[1]] Board\n", "1: note: a line with brackets"),
        ("Board [[1]]\n", "1: note: a line with brackets"),
        ("NaN 8\n", "1: note: 'NaN 8' is left out"),
        ("Yard\nTrue\n", "2: note: 'True' is left out"),
    ] {
        notes("pairs", &format!("{above}{YARD}"), "12\n", note);
    }
    notes(
        "pairs",
        "[[1, 0], [0, 1]]",
        "0\n",
        "1: note: this is read as a 2×2",
    );
    notes(
        "pairs",
        &"0  0  0\n".repeat(3),
        "0\n",
        "1: note: no cell is free",
    );
    let wrapped = format!("4\n{}", "1 1\n".repeat(8));
    notes("pairs", &wrapped, "2\n", "1: note: the rows below 4");
    notes(
        "count",
        "NaN 8\n7\n",
        "40\n",
        "1: note: 'NaN 8' is left out",
    );
    notes("count", "True\n7\n", "40\n", "1: note: 'True' is left out");
    notes("pairs", &format!("null\n{YARD}"), "12\n", "1: note: 'null'");
    notes(
        "pairs --input masks",
        "about 8,129\n4,0",
        "2\n",
        "1: note: a line with words",
    );
    let holed = oracle::grid(5, |row, column| ![(0, 0), (1, 2)].contains(&(row, column)));
    notes(
        "count --input holes",
        "5\n1 1\nNaN 2\nNaN 3\n",
        &lines([oracle::solutions(&holed).len()]),
        "3: note: the line ends",
    );
}

#[test]
fn what_is_left_out_is_noted_once() {
    notes(
        "count",
        "8\n0\n\n7\n7\n",
        "92\n",
        "4: note: the text from here on",
    );
    notes("count", "8 0 7", "92\n", "1: note: ");
    notes("pairs", &format!("{YARD}0\n{YARD}"), "12\n", "7: note: ");
    notes(
        "count",
        "Sizes\n8 queens\n9 too\n4\n",
        "2\n",
        "2: note: '8 queens'",
    );
    notes("count", "", "", "1: note: the input holds no size");
    notes(
        "pairs",
        "# later\n\n",
        "",
        "1: note: the input holds no board",
    );
    notes(
        "pairs --input masks",
        "4 0\n4 0x10\n4 0x20\n",
        "2\n2\n2\n",
        "2: note: bits off",
    );
    let object = format!("{{\"rows\": {YARD_LIST}, \"queens\": [2, 0, 0, 0, 0]}}\n");
    notes(
        "pairs",
        &object.repeat(2),
        "12\n12\n",
        "1: note: a field of the object",
    );
    assert_eq!(
        output("count", "Since 1850\n```\n8\n0\n```\n# done\n"),
        "92\n"
    );
}

#[test]
fn sizes_are_read_as_people_save_them() {
    for input in [
        "n\n4\n8\n",
        "x\n4.0\n8.000e+00",
        "4 # few\n# or\n8 // many\n",
        "n=4\n---\n8x8\n",
        "| n |\n|---|\n| 4 |\n| 8 |\n",
    ] {
        assert_eq!(output("count", input), "2\n92\n", "{input}");
    }
}

#[test]
fn lists_and_diagrams_are_read_as_programs_print_them() {
    let rows = "[[1,1,0,1,1],[1,1,1,1,1],[1,1,1,1,1],[1,1,1,1,1],[1,1,1,0,1]]";
    let ranks: String = YARD
        .lines()
        .zip((1..=5).rev())
        .map(|(row, rank)| format!("{rank} {row}\n"))
        .collect();
    for input in [
        format!("n = 5, grid = np.array({rows}, dtype=int)"),
        format!("let grid = {};", rows.replace('[', "vec![")),
        rows.replace(',', ". ").replace("]. ", "]\n"),
        format!("[{{\"url\":\"a://b\",\"size\":5,\"rows\":{YARD_LIST}}}]"),
        format!("  abcde\n{ranks}  abcde\n"),
        format!("#\n# A yard\n#\n5\n#\n{}", YARD.replace('\n', " # a row\n")),
        format!("Board(1)\n{}", YARD.replace("...", "…")),
    ] {
        assert_eq!(output("pairs", &input), "12\n", "{input}");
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
        ("count --input columns", "2,,0,0,0", "0 for no queen"),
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
fn words_that_contradict_the_form_of_coordinates_get_a_note() {
    // Of the two solutions of size 4, one has a queen on row 1, column 2.
    for (form, input, note) in [
        ("holes", "4\na1 d2", "2: note: letters mean nothing"),
        ("holes", "4\ncol,row\n1,2", "2: note: names mean nothing"),
        ("queens", "4\n{x: 1, y: 2}", "2: note: names mean nothing"),
        ("holes", "4\nqueens = [[1, 2]]", "2: note: all the cells"),
        ("queens", "4\nHoles: 1 2", "2: note: all the cells"),
    ] {
        notes(&format!("count --input {form}"), input, "1\n", note);
    }
    assert_eq!(output("count --input holes", "4\nrow,col\n1,2"), "1\n");
}

#[test]
fn a_size_that_reads_as_a_first_row_gets_a_hint() {
    fails(&mut queentab("solve", "1000"), 2, "", "as an operand");
}

#[test]
fn a_line_that_ends_in_half_a_cell_gets_a_note() {
    let arguments = "count --input holes";
    for input in ["4\n1,\n2,\n", "4\n1\n2 1 1\n", "4\n[[1],\n[2, 1], [1]]"] {
        notes(arguments, input, "1\n", "2: note: the line ends with half");
    }
    let indented = "{\n\"n\": 4,\n\"holes\": [\n[\n1,\n2\n]\n]\n}";
    assert_eq!(output(arguments, indented), "1\n");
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

#[test]
#[cfg(unix)]
fn the_manuals_numpy_recipe_counts_pairs() {
    use assert_cmd::Command;
    let Some(python) = common::python_with_numpy() else {
        return;
    };
    let (_, below) = include_str!("../docs/input.md")
        .split_once("```python")
        .unwrap();
    let bin = std::path::Path::new(common::QUEENTAB).parent().unwrap();
    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    let [open, cornered] = [0, 0x8100_0000_0000_0081].map(|mask| common::pairs_of_mask(8, mask));
    Command::new(python)
        .args(["-c", below.split("```").next().unwrap()])
        .env("PATH", path)
        .assert()
        .stdout(format!("[{open} {cornered}]\n"));
}
